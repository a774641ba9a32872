import type { Target } from "../../model/intent.ts";
import { isUnder } from "../../text/files.ts";
import { describe } from "../locate/choose.ts";
import { constantOf } from "../read/template.ts";
import { refuse } from "../refusal.ts";
import type { Editor } from "./editor.ts";
import { isRepeated } from "./repetition.ts";

/** Whether the declaration may make more than one resource. Other projects may call a function outside this one. */
export function hasSiblings({ codebase, declaration: { name, call, path } }: Editor): boolean {
  if (constantOf(name) !== undefined) return false;
  const inFunction = call.node.ancestors().some(({ type }) => codebase.reader.functions.includes(type));
  const inProject = [codebase.project.directory, codebase.project.programDirectory].some((own) => isUnder(own, path));
  return (inFunction && !inProject) || isRepeated(codebase, call.node);
}

export function refuseForSiblings(target: Target, what: string): never {
  return refuse(`the code that declares ${describe(target)} makes other resources too, and ${what}`);
}
