import { code } from "../../text/prose.ts";
import { isPackagedComponent } from "../locate/resource-types.ts";
import { argumentAt, entryOf, type Fields, folded, isNothing, positional, unwrap } from "../read/reader.ts";
import type { Node } from "../read/tree.ts";
import { refuse } from "../refusal.ts";
import type { Draft } from "./draft.ts";

/** How a language with one options object spells it. */
export interface OptionsSpelling {
  /** Adds to options that are written out, if that loses nothing. */
  extend(fields: Fields): boolean;
  /** New options that hold only the addition. */
  fresh(): string;
  /** The function that merges two sets of options, joining their lists. */
  merge(): string;
  /** The arguments that pass options where there were none, given how many places before them are empty. */
  pass(options: string, gap: number): string[];
}

export function requireOptions({ declaration }: Draft): void {
  if (declaration.signature.options !== -1) return;
  const maker = code(declaration.call.callee.join("."));
  refuse(
    declaration.own
      ? `the component ${maker} has no parameter that it passes on as its resource options`
      : `it is not clear how this call of ${maker} would take resource options`,
  );
}

/** Adds to a resource's options, whether they are absent, written out, spread or held in a variable. */
export function addToOptions(draft: Draft, spelling: OptionsSpelling): void {
  requireOptions(draft);
  const { call, signature } = draft.declaration;
  const { reader } = draft.codebase;
  const options = argumentAt(call, signature, signature.options);
  if (
    call.args.some(
      ({ spread, value }) => spread && (!options || (value.start < options.start && options.field !== "value")),
    )
  )
    refuse("the constructor's arguments are spread from a variable, which may hold its options");
  if (!options) {
    draft.append(call.list, spelling.pass(spelling.fresh(), signature.options - positional(call).length));
  } else if (isNothing(options)) {
    draft.replace(options, spelling.fresh());
  } else {
    const fields = reader.fieldsOf(unwrap(reader, lastMerged(unwrap(reader, options))));
    if (!fields || !spelling.extend(fields)) draft.wrap(options, `${spelling.merge()}(`, `, ${spelling.fresh()})`);
  }
}

/** The last argument of a call that merges options; any other node is itself. */
function lastMerged(node: Node): Node {
  const list = node.get("arguments");
  const last =
    list && /merge(?:Options)?$/i.test(node.text.slice(0, list.start - node.start)) ? list.children.at(-1) : undefined;
  return (last?.type === "argument" ? last.children.at(-1) : last) ?? node;
}

/** Adds items to the list under a key, or adds the key. False where a spread or a variable may hold other items. */
export function extendList(draft: Draft, fields: Fields, key: string, items: string[], addKey: () => void): boolean {
  const { reader } = draft.codebase;
  const entry = entryOf(fields, key);
  const later = fields.entries.slice(entry ? fields.entries.indexOf(entry) : 0);
  const list = entry && reader.listOf(unwrap(reader, entry.value));
  if (later.some((other) => other.key === undefined) || (entry && !list)) return false;
  if (list) draft.append(list, items);
  else addKey();
  return true;
}

function withoutComments(node: Node): string {
  let [text, position] = ["", node.start];
  const visit = (inner: Node): void => {
    if (inner.isComment) {
      text += node.text.slice(position - node.start, inner.start - node.start);
      position = inner.end;
    } else inner.tokens.forEach(visit);
  };
  visit(node);
  return text + node.text.slice(position - node.start);
}

/** Code without its layout, commas and choice of quotes, as a formatter may have left it. */
function essence(text: string): string {
  const tokens = text.match(/(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|\w+|[^\s,;]/g) ?? [];
  return `\n${tokens.map((token) => (token.length > 1 && /^["'`]/.test(token) ? `"${token.slice(1, -1)}` : token)).join("\n")}\n`;
}

/** The items that are not yet under a key, in some expressions or in the variables that they use. */
export function missingItems({ source }: Draft, roots: Node[], key: string, items: string[]): string[] {
  const after = (node: Node): Node | undefined => node.parent?.children[node.parent.children.indexOf(node) + 1];
  const values = source.variables
    .reach(roots)
    .filter((node) => node.children.length === 0 && folded(node.text) === folded(key))
    .map((node) => (node.type.startsWith("shorthand") ? node : (after(node) ?? after(node.parent ?? node) ?? node)))
    .flatMap((value) => [value, source.variables.follow(value)]);
  const present = values.map((value) => essence(withoutComments(value))).join("");
  return [...new Set(items)].filter((item) => !present.includes(essence(item)));
}

/** The class of a declaration's options, in the languages that tell a component's from a custom resource's. */
export function optionsClass({ declaration, source }: Draft): string {
  const { call, signature, own, type } = declaration;
  const options = argumentAt(call, signature, signature.options);
  const named =
    options &&
    /^(?:new )?[\w.]{0,80}?((?:Custom|Component)ResourceOptions)/.exec(source.variables.follow(options).text);
  return named?.[1] ?? (own || isPackagedComponent(type) ? "ComponentResourceOptions" : "CustomResourceOptions");
}
