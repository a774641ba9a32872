import type { Node } from "./tree.ts";

export function classAround(node: Node): Node | undefined {
  return node.ancestors().find(({ type }) => /^(?:abstract_)?class(?:_declaration|_definition)?$/.test(type));
}

function isConstructor(callable: Node): boolean {
  return (
    callable.type === "constructor_declaration" || /^(?:constructor|__init__)$/.test(callable.get("name")?.text ?? "")
  );
}

/** The name that a function is called by: its own, its variable's, or for a constructor its class's. */
export function nameOf(callable: Node): string | undefined {
  if (isConstructor(callable)) return classAround(callable)?.get("name")?.text;
  const variable = callable.parent?.type === "variable_declarator" ? callable.parent : undefined;
  return (callable.get("name") ?? variable?.get("name"))?.text;
}

/** The parameters' names, without Python's `self` and its `*` and `/` markers. */
export function parametersOf(callable: Node): string[] {
  const list = callable.get("parameters") ?? callable.get("parameter");
  if (!list) return [];
  // A lambda's only parameter may have no brackets.
  const parameters = list.tokens.length === 0 ? [list] : list.children;
  return parameters
    .flatMap((parameter) => {
      const names = parameter.children.filter(({ field }) => field === "name" || field === "pattern");
      return names.length > 0 ? names : [parameter.children[0] ?? parameter];
    })
    .map(({ text }) => text)
    .filter((name) => /^[^*/]/.test(name) && name !== "self" && name !== "__self__");
}
