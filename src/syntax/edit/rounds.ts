import { applyEdits, type TextEdit } from "../../edits/edit.ts";
import type { ProgramIntent } from "../../model/intent.ts";
import type { SourceFile } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import type { Found } from "../locate/choose.ts";
import type { Declaration } from "../locate/declarations.ts";
import { remember } from "../memo.ts";
import type { Codebase } from "../read/codebase.ts";
import type { Node } from "../read/tree.ts";
import { refuse } from "../refusal.ts";
import { Draft } from "./draft.ts";
import { carryOut, optionOf, type Task } from "./intents.ts";
import type { Writer } from "./writer.ts";

/** What one parse of a program allows: each declaration is edited once, and the other intents wait. */
export interface Round {
  changed: SourceFile[];
  waiting: ProgramIntent[];
}

/** Each intent with the declaration that it is for. */
export type Work<T> = [ProgramIntent, Found<T>][];

/** The tasks that are done together on one declaration. */
interface Group {
  draft: Draft;
  tasks: [Task, ...Task[]];
}

export function editRound(codebase: Codebase, writer: Writer, work: Work<Declaration>): Round {
  const { groups, waiting } = groupByDeclaration(codebase, work);
  for (const { draft, tasks } of groups) carryOut(draft, writer, tasks);
  const drafts = groups.map(({ draft }) => draft).filter(({ edits }) => edits.length > 0);
  return { changed: applyDrafts(codebase, drafts), waiting };
}

function groupByDeclaration(
  codebase: Codebase,
  work: Work<Declaration>,
): { groups: Group[]; waiting: ProgramIntent[] } {
  const groups = new Map<Node, Group>();
  const waiting: ProgramIntent[] = [];
  for (const [intent, { declaration, ancestor }] of work) {
    const task = { intent, ancestor };
    const group = groups.get(declaration.call.node);
    const option = group && optionOf(group.draft, task);
    if (!group) groups.set(declaration.call.node, { draft: new Draft(codebase, declaration), tasks: [task] });
    else if (option && option === optionOf(group.draft, group.tasks[0])) group.tasks.push(task);
    else waiting.push(intent);
  }
  return { groups: [...groups.values()], waiting };
}

/** Splices the drafts into their files, each import and helper once, and parses again to confirm. */
function applyDrafts(codebase: Codebase, drafts: Draft[]): SourceFile[] {
  const files = new Map<string, { declaration: Declaration; shared: [string, TextEdit][]; edits: TextEdit[] }>();
  const provided = new Set<string>();
  for (const draft of drafts) {
    const file = remember(files, draft.declaration.path, () => ({
      declaration: draft.declaration,
      shared: [],
      edits: [],
    }));
    file.edits.push(...draft.edits);
    file.shared.push(...[...draft.shared].filter(([key]) => !provided.has(key)));
    for (const key of draft.shared.keys()) provided.add(key);
  }

  return Array.from(files, ([path, { declaration, shared, edits }]) => {
    const inOrder = shared.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, edit]) => edit);
    const text = applyEdits(declaration.text, [...inOrder, ...edits]);
    if ((codebase.parse(text)?.errors ?? Number.POSITIVE_INFINITY) > declaration.source.errors)
      refuse(`the edit would leave a syntax error in ${code(path)}`);
    return { path, text };
  });
}
