import type { ProgramIntent } from "../../model/intent.ts";
import type { SourceFile } from "../../model/source.ts";
import { applyEdits, type TextEdit } from "../../text/edit.ts";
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

export function editRound(codebase: Codebase, writer: Writer, work: [ProgramIntent, Found<Declaration>][]): Round {
  const groups = new Map<Node, { draft: Draft; tasks: [Task, ...Task[]] }>();
  const waiting: ProgramIntent[] = [];
  for (const [intent, { declaration, ancestor }] of work) {
    const task = { intent, ancestor };
    const group = groups.get(declaration.call.node);
    const option = group && optionOf(group.draft, task);
    if (!group) groups.set(declaration.call.node, { draft: new Draft(codebase, declaration), tasks: [task] });
    else if (option && option === optionOf(group.draft, group.tasks[0])) group.tasks.push(task);
    else waiting.push(intent);
  }

  const files = new Map<string, { declaration: Declaration; shared: [string, TextEdit][]; edits: TextEdit[] }>();
  const provided = new Set<string>();
  for (const { draft, tasks } of groups.values()) {
    carryOut(draft, writer, tasks);
    if (draft.edits.length === 0) continue;
    const file = remember(files, draft.declaration.path, () => ({
      declaration: draft.declaration,
      shared: [],
      edits: [],
    }));
    file.edits.push(...draft.edits);
    file.shared.push(...[...draft.shared].filter(([key]) => !provided.has(key)));
    for (const key of draft.shared.keys()) provided.add(key);
  }

  const changed = Array.from(files, ([path, { declaration, shared, edits }]) => {
    const inOrder = shared.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, edit]) => edit);
    const text = applyEdits(declaration.text, [...inOrder, ...edits]);
    if ((codebase.parse(text)?.errors ?? Number.POSITIVE_INFINITY) > declaration.source.errors)
      refuse(`the edit would leave a syntax error in ${code(path)}`);
    return { path, text };
  });
  return { changed, waiting };
}
