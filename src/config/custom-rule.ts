import { RE2JS } from "re2js";
import type { CustomRule } from "../model/config.ts";
import { messageOf } from "../model/errors.ts";
import { didYouMean, type Problem, quoted } from "./problems.ts";
import { customId, MAX_PATTERN_PROGRAM, type RuleSettings } from "./schema.ts";

export const TOO_LARGE =
  "The pattern is too large once its repeats are written out. Use `+` or `*` in place of large counts.";

/** RE2 runs in linear time, whatever the pattern. The problems' paths start at the rule. */
export function compileRule(settings: RuleSettings): CustomRule | Problem[] {
  const pattern = compile(settings.pattern);
  if (typeof pattern === "string") return [{ path: ["pattern"], text: pattern }];
  const numbers = Array.from({ length: pattern.groupCount() + 1 }, (_, number) => number);
  const groups = [...numbers, ...Object.keys(pattern.namedGroups())];
  const problems = unknownPlaceholders(settings, groups.map(String));
  if (problems.length > 0) return problems;
  const { headline, cause, link, severity } = settings;
  return {
    id: customId(settings.id),
    headline,
    cause,
    link,
    severity,
    steps: settings.steps ?? [],
    match(text) {
      // `test` keeps an automaton from one text to the next, and is far faster than finding the groups.
      const matcher = pattern.matcher(text);
      if (!pattern.test(text) || !matcher.find()) return undefined;
      return Object.fromEntries(groups.map((group) => [group, matcher.group(group) ?? ""]));
    },
  };
}

/** The pattern, or what is wrong with it. */
function compile(source: string): RE2JS | string {
  try {
    // A block scalar ends in a line break that nobody means to match.
    const pattern = RE2JS.compile(source.replace(/\n$/, ""), RE2JS.MULTILINE);
    if (pattern.programSize() > MAX_PATTERN_PROGRAM) return TOO_LARGE;
    return pattern.matcher("").find() ? "The pattern matches empty text, so it would explain every message." : pattern;
  } catch (error) {
    const hint = /\(\?<?[=!]|\\[1-9]/.test(source) ? " RE2 has no look-around and no back-references." : "";
    return `The pattern is not valid: ${messageOf(error).replace("error parsing regexp: ", "")}.${hint}`;
  }
}

/** A name in capitals is left alone: it is a shell variable in a command. */
function unknownPlaceholders({ headline = "", cause, steps }: RuleSettings, groups: string[]): Problem[] {
  const templates: Problem[] = [
    { path: ["headline"], text: headline },
    { path: ["cause"], text: cause },
    ...(steps ?? []).map((text, index) => ({ path: ["steps", index], text })),
  ];
  return templates.flatMap(({ path, text }) =>
    [...text.matchAll(/\$\{(\w{1,50})\}/g)]
      .filter(([, name = ""]) => !groups.includes(name) && !/^[A-Z][A-Z\d_]*$/.test(name))
      .map(([, name = ""]) => {
        const hint = /^\d/.test(name) ? undefined : didYouMean(name, groups);
        return { path, text: `The pattern has no group ${quoted(name)}.${hint ? ` ${hint}` : ""}` };
      }),
  );
}
