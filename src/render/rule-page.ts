import type { Rule } from "../rules/rule.ts";

/** A rule's page. Its text is this project's own, so nothing in it is escaped. */
export function renderRulePage(rule: Rule): string {
  const facts = [`**Patch:** ${withFullStop(rule.patch ?? "none; it gives written steps")}`];
  if (rule.general) facts.push("**General:** any other rule that explains the same message wins.");
  if (rule.whenPassing) facts.push(`**On a passing run:** its usual severity is \`${rule.whenPassing}\`.`);
  const parts = [`# \`${rule.id}\``, withFullStop(rule.summary), rule.doc.trim(), bullets(facts)];
  if (rule.links.length > 0) parts.push("## Upstream", bullets(rule.links));
  return `${parts.join("\n\n")}\n`;
}

function withFullStop(text: string): string {
  return text.endsWith(".") ? text : `${text}.`;
}

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}
