import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../model/groups.ts";
import type { AliasIntent, Target } from "../../model/intent.ts";
import { parseUrn } from "../../pulumi/urn.ts";
import { code } from "../../text/prose.ts";
import { placesOfWord, splitAtWord } from "../../text/words.ts";
import { optionArguments } from "../read/reader.ts";
import { constantOf, formerTemplate, isKnown, type Template, templateOf, withHoles } from "../read/template.ts";
import { isRepeatable } from "../read/variables.ts";
import { refuse } from "../refusal.ts";
import type { Editor } from "./editor.ts";
import { missingItems } from "./missing-items.ts";
import { hasSiblings, refuseForSiblings } from "./siblings.ts";
import type { Writer } from "./writer.ts";

function formerNameOf({ alias }: AliasIntent): string | undefined {
  return "urn" in alias ? parseUrn(alias.urn)?.name : alias.name;
}

/** A name as every stack spells it. It refuses one that would be right in this stack alone. */
function inEveryStack(
  editor: Editor,
  writer: Writer,
  { origins }: AliasIntent,
  which: "name" | "formerName",
  template: Template,
): Template {
  const { stack, perStack = [] } = origins?.[which] ?? {};
  const written = perStack.find((value) =>
    template.some((part) => isKnown(part) && placesOfWord(part, value).length > 0),
  );
  if (written !== undefined) refuse(`${code(written)} in its name may differ from stack to stack`);
  if (stack === undefined) return template;
  const withStack = (text: string): Template =>
    splitAtWord(text, stack).flatMap((part, index) => (index === 0 ? [part] : [{ code: writer.stack(editor) }, part]));
  return templateOf(...template.flatMap((part) => (isKnown(part) ? withStack(part) : [part])));
}

/** The alias as code, given its former name. */
function aliasCode(editor: Editor, writer: Writer, intent: AliasIntent, former: Template | undefined): string {
  const { alias, target } = intent;
  const name = (): Template | undefined => former && inEveryStack(editor, writer, intent, "formerName", former);
  if (!("urn" in alias)) {
    const keepsName = alias.name === target.name && (alias.type ?? alias.noParent);
    return writer.alias(editor, { ...alias, name: keepsName ? undefined : name() });
  }
  const { parentTypes, type } = parseUrn(alias.urn) ?? refuse(`${code(alias.urn)} is not a URN`);
  const [stack, project] = [{ code: writer.stack(editor) }, { code: writer.project(editor) }];
  const types = [...parentTypes, type].join("$");
  return writer.alias(editor, {
    urn: templateOf("urn:pulumi:", stack, "::", project, `::${types}::`, ...(name() ?? [])),
  });
}

/** For the transform that gives a component's child its alias: the child's name, and the alias. Both are code. */
export function childAlias(editor: Editor, writer: Writer, intent: AliasIntent): { name: string; alias: string } {
  const former = formerNameOf(intent);
  return {
    name: writer.text(editor, inEveryStack(editor, writer, intent, "name", [intent.target.name ?? ""])),
    alias: aliasCode(editor, writer, intent, former === undefined ? undefined : [former]),
  };
}

/** The former name in the terms of the declaration's own, such as `logs-${region}`. */
function derivedName({ declaration }: Editor, intent: AliasIntent): Template | undefined {
  const [name, former] = [intent.target.name, formerNameOf(intent)];
  if (name === undefined || former === undefined || constantOf(declaration.name) !== undefined) return undefined;
  return formerTemplate(declaration.name, name, former);
}

/** The former name of one resource. It keeps those expressions of the present name whose values `keeps` accepts. */
function ownFormerName(editor: Editor, intent: AliasIntent, keeps: (value: string) => boolean): Template | undefined {
  const former = formerNameOf(intent);
  if (former === undefined) return undefined;
  if (intent.origins?.formerName.literal) return [former];
  return withHoles(editor.declaration.name, intent.target.name ?? "", former, keeps);
}

function identityOf({ type, name, parents = [] }: Target): string {
  return JSON.stringify([type, name, parents.map((parent) => parent.type)]);
}

/** Whether the declaration may make a resource of the plan that none of the intents is for. */
function makesOthers({ declaration }: Editor, intents: AliasIntent[]): boolean {
  const moved = new Set(intents.map(({ target }) => identityOf(target)));
  return [...new Set(intents.map(({ peers = [] }) => peers))].some((peers) =>
    peers.some((peer) => declaration.mayMake(peer) && !moved.has(identityOf(peer))),
  );
}

/** Whether one alias, in the terms of the declaration's name, is right for all that the declaration makes. */
function movedAlike(editor: Editor, intents: [AliasIntent, ...AliasIntent[]]): boolean {
  const [first, second] = intents;
  // A name that was written out was one caller's own.
  if (!second && formerNameOf(first) !== undefined && first.origins?.formerName.literal) return false;
  const changes = intents.map((intent) => {
    const { alias } = intent;
    const name = derivedName(editor, intent);
    if (!name && formerNameOf(intent) !== undefined) return undefined;
    return "urn" in alias ? { ...parseUrn(alias.urn), urn: undefined, name } : { ...alias, name };
  });
  return changes.every((change) => change && isDeepStrictEqual(change, changes[0])) && !makesOthers(editor, intents);
}

/** Adds aliases that each apply to one name, so that the declaration's other resources get none. */
function addAliasesByName(editor: Editor, writer: Writer, intents: [AliasIntent, ...AliasIntent[]]): void {
  const { name: template, nameArgument: argument, call, signature } = editor.declaration;
  if (!argument || !isRepeatable(argument) || intents.some(({ target }) => target.name === undefined))
    refuseForSiblings(intents[0].target, "their names cannot be told apart there");
  const all = intents.map((intent) => {
    const name = intent.target.name ?? "";
    const { stack, perStack = [] } = intent.origins?.name ?? {};
    const varies = (value: string): boolean => value === stack || perStack.includes(value);
    const kept = withHoles(template, name, name, varies);
    // With every expression kept, the condition would hold for each resource.
    const wanted = isDeepStrictEqual(kept, template) ? [name] : kept;
    return {
      name: writer.text(editor, inEveryStack(editor, writer, intent, "name", wanted)),
      alias: aliasCode(editor, writer, intent, ownFormerName(editor, intent, varies)),
    };
  });
  const written = optionArguments(editor.codebase.reader, call, signature);
  const missing = all.filter(({ name, alias }) => missingItems(editor, written, "aliases", [name, alias]).length > 0);
  const cases = Array.from(
    groupBy(missing, ({ name }) => name),
    ([name, group]) => ({ name, aliases: [...new Set(group.map(({ alias }) => alias))] }),
  );
  if (cases.length === 0) return;
  writer.setOption(editor, "aliases", writer.aliasesByName(editor, argument, cases));
}

/** Gives each of a declaration's moved resources its alias, and the others none. */
export function addAliases(
  editor: Editor,
  writer: Writer,
  intents: [AliasIntent, ...AliasIntent[]],
  addItems: (items: string[]) => void,
): void {
  const { declaration } = editor;
  const isComputed = constantOf(declaration.name) === undefined;
  const makesSeveral = intents.some(({ target }) => target.name !== intents[0].target.name);
  if (!isComputed || !(makesSeveral || hasSiblings(editor))) {
    const nameOf = (intent: AliasIntent): Template | undefined =>
      (intent.origins?.formerName.literal ? undefined : derivedName(editor, intent)) ??
      ownFormerName(editor, intent, () => true);
    addItems(intents.map((intent) => aliasCode(editor, writer, intent, nameOf(intent))));
    return;
  }
  for (const { alias, target } of intents) {
    const formerType = "urn" in alias ? parseUrn(alias.urn)?.type : (alias.type ?? target.type);
    if (declaration.isTypeComputed && formerType !== target.type)
      refuseForSiblings(target, "they may be of other types");
  }
  if (movedAlike(editor, intents)) addItems([aliasCode(editor, writer, intents[0], derivedName(editor, intents[0]))]);
  else addAliasesByName(editor, writer, intents);
}
