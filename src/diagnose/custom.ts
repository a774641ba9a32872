import type { CustomRule } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Rule } from "../rules/rule.ts";
import { subjectOf } from "../rules/shared/message.ts";
import type { Groups } from "../rules/shared/patterns.ts";
import { clip, code } from "../text/prose.ts";

const MAX_GROUP = 200;
const PLACEHOLDER = /\$\{(\w{1,50})\}/g;
const SPAN_OR_PLACEHOLDER = /(`[^`]{0,500}`)|\$\{(\w{1,50})\}/g;

/** A team's own rule. It comes before the built-in ones, since a team knows its own failures best. */
export function fromCustom(custom: CustomRule): Rule {
  return {
    id: custom.id,
    summary: custom.headline ?? custom.cause,
    doc: custom.cause,
    links: custom.link ? [custom.link] : [],
    whenPassing: custom.severity,
    explain(message) {
      const groups = custom.match(message.text);
      if (!groups) return undefined;
      return {
        headline: fill(custom.headline ?? `Your team's rule ${code(custom.id)} matches`, groups),
        cause: fill(custom.cause, groups),
        steps: custom.steps.map((step) => ({ text: fill(step, groups) })),
        subjects: subjectOf(message),
        severity: custom.severity,
      };
    },
  };
}

/** Puts each group in place of its `${name}`, always inside a code span, since it is text from a log. */
function fill(template: string, groups: Groups): Prose {
  const value = (name: string): string | undefined =>
    Object.hasOwn(groups, name) ? clip(groups[name] ?? "", MAX_GROUP) : undefined;
  return template.replace(SPAN_OR_PLACEHOLDER, (whole, span: string | undefined, name: string) => {
    if (span) return code(span.slice(1, -1).replace(PLACEHOLDER, (own, inner: string) => value(inner) ?? own));
    const filled = value(name);
    return filled === undefined ? whole : code(filled);
  });
}
