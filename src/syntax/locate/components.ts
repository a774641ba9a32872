import { remember } from "../memo.ts";
import type { Codebase, ParsedFile, Reach } from "../read/codebase.ts";
import { type Call, positional, type Reader, type Signature } from "../read/reader.ts";
import { fullNames, type Source } from "../read/source.ts";
import { constantOf } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import { isFromPulumi } from "./resource-types.ts";

/** Callbacks that run once. */
const ONCE = /^(?:apply(?:t|value)?|then|run(?:async)?)$/i;

/** A component resource that the user wrote. */
export interface Component {
  type: string;
  /** The name that it is made by: its class's, or in Go its function's without `New`. */
  maker: string;
  signature: Signature;
  /** Its class or function. */
  body: Node;
}

const components = new WeakMap<Source, Component[]>();

function classAround(node: Node): Node | undefined {
  return node.ancestors().find(({ type }) => /^(?:abstract_)?class(?:_declaration|_definition)?$/.test(type));
}

function isConstructor(routine: Node): boolean {
  return (
    routine.type === "constructor_declaration" || /^(?:constructor|__init__)$/.test(routine.get("name")?.text ?? "")
  );
}

function nameOf(routine: Node): string | undefined {
  if (isConstructor(routine)) return classAround(routine)?.get("name")?.text;
  return (
    routine.get("name") ?? (routine.parent?.type === "variable_declarator" ? routine.parent.get("name") : undefined)
  )?.text;
}

function parametersOf(routine: Node): string[] {
  const list = routine.get("parameters") ?? routine.get("parameter");
  return (list?.children.length === 0 && list.tokens.length === 0 ? [list] : (list?.children ?? []))
    .flatMap((parameter) => {
      const names = parameter.children.filter(({ field }) => field === "name" || field === "pattern");
      return names.length > 0 ? names : [parameter.children[0] ?? parameter];
    })
    .map(({ text }) => text)
    .filter((name) => /^[^*/]/.test(name) && name !== "self" && name !== "__self__");
}

export function componentsIn(reader: Reader, source: Source): Component[] {
  return remember(components, source, () =>
    source.registrations.flatMap((call) => {
      const [token, name, ...rest] = positional(call);
      const routine = call.node.ancestors().find(({ type }) => reader.functions.includes(type));
      const type = token && constantOf(source.variables.evaluate(token));
      const maker = routine && nameOf(routine);
      if (!routine || !maker || !type?.includes(":")) return [];
      const parameters = parametersOf(routine);
      const passed = [
        ...rest,
        ...call.args.filter(({ keyword, spread }) => keyword || spread).map(({ value }) => value),
      ];
      const words = source.variables.reach(passed).map(({ text, children }) => (children.length === 0 ? text : ""));
      const options = parameters.findLastIndex((parameter) => /opt/i.test(parameter) && words.includes(parameter));
      const signature = { parameters, name: parameters.indexOf(name?.text ?? ""), options };
      const body = classAround(routine) ?? routine;
      return [
        { type, maker: reader.grammar === "go" ? maker.replace(/^[Nn]ew(?=[A-Z])/, "") : maker, signature, body },
      ];
    }),
  );
}

/** The calls that make one of the user's own classes. */
export function callsTo(codebase: Codebase, maker: string, reach: Reach): { file: ParsedFile; call: Call }[] {
  return codebase
    .mentioning([maker], reach)
    .flatMap((file) =>
      file.source.constructors
        .filter(({ callee }) =>
          fullNames(file.source, callee).some(
            (path) => (path.at(-1) === maker || callee.at(-1) === maker) && !isFromPulumi(path),
          ),
        )
        .map((call) => ({ file, call })),
    );
}

const callSites = new WeakMap<Codebase, Map<string, Node[]>>();

/** Every place where a name is called or handed on. */
function usesOf(codebase: Codebase, name: string): Node[] {
  const isUse = (node: Node): boolean =>
    node.children.length === 0 &&
    node.text === name &&
    node
      .ancestors()
      .slice(0, 3)
      .some((around) => {
        const list = around.get("arguments");
        return list !== undefined && (node.end <= list.start ? list.start - node.end < 2 : node.parent === list);
      });
  return remember(
    remember(callSites, codebase, () => new Map()),
    name,
    () => codebase.mentioning([name], "all").flatMap(({ source }) => source.root.descendants().filter(isUse)),
  );
}

/** Whether code may run more than once: in a loop, or in a function or component that is used more than once. */
export function isRepeated(codebase: Codebase, node: Node, seen: string[] = []): boolean {
  const { loops, functions } = codebase.reader;
  for (const around of node.ancestors()) {
    if (loops.includes(around.type)) return true;
    if (!functions.includes(around.type)) continue;
    const name = nameOf(around);
    if (name === undefined) {
      const list = around
        .ancestors()
        .slice(0, 2)
        .find(({ field }) => field === "arguments");
      const words = list?.parent?.text.slice(0, list.start - list.parent.start).split(/\W/);
      if (words ? !ONCE.test(words.at(-1) ?? "") : parametersOf(around).length > 0) return true;
      continue;
    }
    const [use, ...more] = usesOf(codebase, name);
    if (more.length > 0 || seen.includes(name)) return true;
    if (!use) return parametersOf(around).some((parameter) => !/^(?:ctx|context|args)$/.test(parameter));
    const handedTo =
      use.parent?.field === "arguments" ? use.parent.parent?.text.split("(")[0]?.split(".").at(-1) : undefined;
    return (handedTo !== undefined && !ONCE.test(handedTo)) || isRepeated(codebase, use, [...seen, name]);
  }
  return false;
}
