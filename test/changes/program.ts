// A small Pulumi program as data. Its strings may hold `${stack}` and the other variables of the rendered program.
import type { KindName } from "./kinds.ts";

export type Cloud = "kubernetes" | "aws";
export type Language = "python" | "typescript";

export interface Resource {
  /** What the author means by it. No change alters this, so it pairs the resources of the base and the head. */
  key: string;
  kind: KindName;
  /** The logical name. */
  name: string;
  /** What its contents are made from. */
  word: string;
  /** The word in the live object's name. Without it, Pulumi makes a name up. */
  fixedName?: string;
  /** The key of what it attaches to. */
  owner?: string;
  place: "top" | "component" | "group";
  /** The older of its kind's two types. */
  oldType?: boolean;
  /** An input that can be updated has changed. */
  updated?: boolean;
  /** An input that forces a replacement has changed. */
  replaced?: boolean;
  /** The cloud refuses to delete it: deletion protection, or no `forceDestroy`. */
  guarded?: boolean;
  /** The author knows that its data goes. */
  dataGivenUp?: boolean;
  /** Made by someone else, before the first deployment. */
  preexisting?: boolean;
  form?: "import" | "get" | "manifest";
  options: {
    retainOnDelete?: boolean;
    deleteBeforeReplace?: boolean;
    replaceOnChanges?: string[];
    alias?: { name?: string; noParent?: boolean };
  };
}

export interface Program {
  cloud: Cloud;
  language: Language;
  /** Keeps its live objects apart from those of other programs. */
  prefix: string;
  resources: Resource[];
  /** The parent of the resources whose place is `component`. Their names may hold `${name}`. */
  component: { type: string; name: string; alias?: string };
  /** How the resources whose place is `group` are declared: in a loop, named by index or item, or by a function. */
  group: "index" | "item" | "function";
  provider?: { name: string; reconfigured?: boolean };
  /** Whether objects name their Namespace by its output, or by a string and `dependsOn`. */
  namespaceByOutput: boolean;
}

export function groupOf(program: Program): Resource[] {
  return program.resources.filter((resource) => resource.place === "group");
}

export function namespaceOf(program: Program): string {
  return `${program.prefix}-\${stack}`;
}

export function objectName(program: Program, { kind, fixedName }: Resource): string | undefined {
  if (fixedName === undefined) return undefined;
  if (kind === "Namespace") return namespaceOf(program);
  const inNamespace = program.cloud === "kubernetes" && kind !== "ClusterRole";
  return inNamespace ? fixedName : `${program.prefix}-${fixedName}-\${stack}`;
}

export function logicalName(program: Program, resource: Resource): string {
  if (resource.place === "group" && program.group !== "function") {
    return `team-${program.group === "index" ? groupOf(program).indexOf(resource) : resource.word}`;
  }
  return resource.name.replace("${name}", program.component.name);
}

export function inStack(text: string, stack: string): string {
  return text.replaceAll("${stack}", stack);
}
