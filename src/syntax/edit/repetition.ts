import { memoize } from "../memo.ts";
import type { Codebase } from "../read/codebase.ts";
import { nameOf, parametersOf } from "../read/functions.ts";
import type { Node } from "../read/tree.ts";

/** Callbacks that run once. */
const ONCE = /^(?:apply(?:t|value)?|then|run(?:async)?)$/i;

const callSites = new WeakMap<Codebase, Map<string, Node[]>>();

/** Whether a name is called, or passed as an argument. */
function isUse(name: Node): boolean {
  // A callee may be the last part of `a.b.name`.
  const nearby = name.ancestors().slice(0, 3);
  return nearby.some((around) => {
    const list = around.get("arguments");
    return list !== undefined && (name.end <= list.start ? list.start - name.end < 2 : name.parent === list);
  });
}

function usesOf(codebase: Codebase, name: string): Node[] {
  const byName = memoize(callSites, codebase, () => new Map<string, Node[]>());
  return memoize(byName, name, () =>
    codebase
      .mentioning([name], "all")
      .flatMap(({ source }) => source.root.descendants())
      .filter((node) => node.children.length === 0 && node.text === name && isUse(node)),
  );
}

/** The last word of the callee that takes a list of arguments. */
function calleeOf(list: Node): string {
  const call = list.parent;
  return (
    call?.text
      .slice(0, list.start - call.start)
      .split(/\W/)
      .at(-1) ?? ""
  );
}

/** A function with no name runs as often as the call that it is passed to decides. */
function isRepeatedCallback(callback: Node): boolean {
  const list = [callback.parent, callback.parent?.parent].find((around) => around?.field === "arguments");
  return list ? !ONCE.test(calleeOf(list)) : parametersOf(callback).length > 0;
}

/** Whether code may run more than once: in a loop, or in a function or component that is used more than once. */
export function isRepeated(codebase: Codebase, node: Node, seen: string[] = []): boolean {
  const { loops, functions } = codebase.reader;
  for (const around of node.ancestors()) {
    if (loops.includes(around.type)) return true;
    if (!functions.includes(around.type)) continue;
    const name = nameOf(around);
    if (name === undefined) {
      if (isRepeatedCallback(around)) return true;
      continue;
    }
    const [use, ...more] = usesOf(codebase, name);
    if (more.length > 0 || seen.includes(name)) return true;
    // What nothing here calls is the entry point, unless it has parameters that other code must fill.
    if (!use) return parametersOf(around).some((parameter) => !/^(?:ctx|context|args)$/.test(parameter));
    if (use.parent?.field === "arguments" && !ONCE.test(calleeOf(use.parent))) return true;
    return isRepeated(codebase, use, [...seen, name]);
  }
  return false;
}
