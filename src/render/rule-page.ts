import type { Rule } from "../rules/rule.ts";

/** A rule's page. Its text is this project's own, so nothing in it is escaped. */
export function renderRulePage(rule: Rule): string {
  const facts = [
    `**Patch:** ${rule.patch ?? "none; it gives written steps"}`.replace(/\.?$/, "."),
    ...(rule.general ? ["**General:** any other rule that explains the same message wins."] : []),
    ...(rule.whenPassing ? [`**On a passing run:** its usual severity is \`${rule.whenPassing}\`.`] : []),
  ];
  const links = rule.links.length > 0 ? [`## Upstream\n\n${rule.links.map((url) => `- ${url}`).join("\n")}`] : [];
  return `${[`# \`${rule.id}\``, rule.summary.replace(/\.?$/, "."), rule.doc.trim(), facts.map((fact) => `- ${fact}`).join("\n"), ...links].join("\n\n")}\n`;
}
