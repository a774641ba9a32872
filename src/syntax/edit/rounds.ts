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
import { Editor } from "./editor.ts";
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
  editor: Editor;
  tasks: [Task, ...Task[]];
}

export function editRound(codebase: Codebase, writer: Writer, work: Work<Declaration>): Round {
  const { groups, waiting } = groupByDeclaration(codebase, work);
  for (const { editor, tasks } of groups) carryOut(editor, writer, tasks);
  const editors = groups.map(({ editor }) => editor).filter(({ edits }) => edits.length > 0);
  return { changed: applyEditors(codebase, editors), waiting };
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
    const option = group && optionOf(group.editor, task);
    if (!group) groups.set(declaration.call.node, { editor: new Editor(codebase, declaration), tasks: [task] });
    else if (option && option === optionOf(group.editor, group.tasks[0])) group.tasks.push(task);
    else waiting.push(intent);
  }
  return { groups: [...groups.values()], waiting };
}

/** Splices the editors into their files, each import and helper once, and parses again to confirm. */
function applyEditors(codebase: Codebase, editors: Editor[]): SourceFile[] {
  const files = new Map<string, { declaration: Declaration; shared: [string, TextEdit][]; edits: TextEdit[] }>();
  const provided = new Set<string>();
  for (const editor of editors) {
    const file = remember(files, editor.declaration.path, () => ({
      declaration: editor.declaration,
      shared: [],
      edits: [],
    }));
    file.edits.push(...editor.edits);
    file.shared.push(...[...editor.shared].filter(([key]) => !provided.has(key)));
    for (const key of editor.shared.keys()) provided.add(key);
  }

  return Array.from(files, ([path, { declaration, shared, edits }]) => {
    const inOrder = shared.toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, edit]) => edit);
    const text = applyEdits(declaration.text, [...inOrder, ...edits]);
    if ((codebase.parse(text)?.errors ?? Number.POSITIVE_INFINITY) > declaration.source.errors)
      refuse(`the edit would leave a syntax error in ${code(path)}`);
    return { path, text };
  });
}
