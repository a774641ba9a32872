import type { CustomRule } from "../model/config.ts";
import { clip, code } from "../text/prose.ts";
import type { Rule } from "./rule.ts";
import { subjectOf } from "./shared/message.ts";

const MAX_GROUP = 200;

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
      const fill = (template: string): string =>
        template.replace(/(`[^`]{0,500}`)|\$\{(\w{1,50})\}/g, (whole, span?: string, name?: string) => {
          const value = (key: string): string => clip(groups[key] ?? "", MAX_GROUP);
          if (span) return code(span.slice(1, -1).replace(/\$\{(\w{1,50})\}/g, (_, key: string) => value(key)));
          return name !== undefined && Object.hasOwn(groups, name) ? code(value(name)) : whole;
        });
      return {
        headline: fill(custom.headline ?? `Your team's rule ${code(custom.id)} matches`),
        cause: fill(custom.cause),
        steps: custom.steps.map((step) => ({ text: fill(step) })),
        subjects: subjectOf(message),
        severity: custom.severity,
      };
    },
  };
}
