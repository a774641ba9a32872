import { InputError } from "../../model/errors.ts";
import { renderRulePage } from "../../render/rule-page.ts";
import { RULES } from "../../rules/catalog.generated.ts";
import type { Rule } from "../../rules/rule.ts";
import { closest } from "../../text/closest.ts";
import { table } from "../../text/markdown.ts";
import type { Call } from "../arguments.ts";
import { print, printJson } from "../output.ts";

export function rulesCommand({ operand, format }: Call): number {
  if (operand === undefined) printList(format);
  else if (format === "json") printJson(entryOf(ruleNamed(operand)));
  else print(renderRulePage(ruleNamed(operand)));
  return 0;
}

/** The family may be left out. */
function ruleNamed(name: string): Rule {
  const rule = RULES.find(({ id }) => id === name || id.endsWith(`/${name}`));
  if (rule) return rule;
  const ids = RULES.map(({ id }) => id);
  const meant = closest(name, ids);
  const hint = meant ? `Did you mean \`${meant}\`?` : "`preview-doctor rules` lists them.";
  throw new InputError(`There is no rule \`${name}\`. ${hint}`);
}

function printList(format: Call["format"]): void {
  const rules = RULES.toSorted((a, b) => a.id.localeCompare(b.id));
  if (format === "json") {
    printJson(rules.map(entryOf));
  } else if (format === "markdown") {
    const rows = rules.map(({ id, summary }) => [`\`${id}\``, summary]);
    print(`${table(["Rule", "Cause"], rows)}\n`);
  } else {
    const width = Math.max(...rules.map(({ id }) => id.length));
    print(rules.map(({ id, summary }) => `${id.padEnd(width)}  ${summary}\n`).join(""));
  }
}

function entryOf({ id, summary, doc, patch, links }: Rule): object {
  return { id, summary, doc, patch: patch ?? null, links };
}
