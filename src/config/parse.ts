import { posix } from "node:path";
import { safeParse } from "valibot";
import { CONFIG_PATH, type Config, type CustomRule } from "../model/config.ts";
import { InputError } from "../model/errors.ts";
import type { YamlPath } from "../model/intent.ts";
import type { JsonObject } from "../model/source.ts";
import { readYaml, type YamlDocument } from "../parse/yaml.ts";
import { compileRule, TOO_LARGE } from "./custom-rule.ts";
import { pathFromRoot } from "./paths.ts";
import { didYouMean, type Problem, problemsOf, quoted } from "./problems.ts";
import { configSchema, customId, MAX_CONFIG_LENGTH, type Settings } from "./schema.ts";

const MAX_SHOWN_PROBLEMS = 10;
const RESERVED_MATRIX_KEYS = ["work-dir", "stack-name"];

/** Throws an InputError with a `path:line: ...` line for each mistake. */
export function parseConfig(text: string, ruleIds: string[], path = CONFIG_PATH): Config {
  if (text.length > MAX_CONFIG_LENGTH)
    throw new InputError(`${path}:1: It is larger than ${MAX_CONFIG_LENGTH / 1024} KB.`);
  const yaml = readYaml(text);
  if (!yaml.ok) throw new InputError(`${path}:${yaml.line}: It cannot be read as YAML: ${yaml.problem}.`);
  const [document, second] = yaml.value.filter(({ value }) => value !== null);
  if (second)
    throw refusal(path, second, [{ path: [], text: "A second YAML document starts here. Remove the `---` above." }]);

  const parsed = safeParse(configSchema, document?.value ?? {});
  if (!parsed.success) throw refusal(path, document, problemsOf(parsed.issues));
  const settings = parsed.output;
  const { rules, problems } = customRules(settings);
  const known = [...ruleIds, ...(settings.rules ?? []).map(({ id }) => customId(id))];
  problems.push(...unknownRules(settings, known), ...stackProblems(settings));
  if (problems.length > 0) throw refusal(path, document, problems);
  return withDefaults(settings, rules);
}

function refusal(file: string, document: YamlDocument | undefined, problems: Problem[]): InputError {
  const lineOf = (path: YamlPath): number =>
    document?.lineOf(path) ?? (path.length > 0 ? lineOf(path.slice(0, -1)) : 1);
  const lines = problems
    .slice(0, MAX_SHOWN_PROBLEMS)
    .map(({ path, text }) => ({ line: lineOf(path), text }))
    .sort((a, b) => a.line - b.line);
  return new InputError(lines.map(({ line, text }) => `${file}:${line}: ${text}`).join("\n"));
}

function customRules(settings: Settings): { rules: CustomRule[]; problems: Problem[] } {
  const rules: CustomRule[] = [];
  const problems: Problem[] = [];
  for (const [index, entry] of (settings.rules ?? []).entries()) {
    const rule = compileRule(entry);
    if (Array.isArray(rule))
      problems.push(...rule.map(({ path, text }) => ({ path: ["rules", index, ...path], text })));
    else if (rules.some(({ id }) => id === rule.id))
      problems.push({ path: ["rules", index, "id"], text: `An earlier rule is also named ${quoted(rule.id)}.` });
    else rules.push(rule);
    // Finding that out can take a second for each pattern.
    if (problems.at(-1)?.text === TOO_LARGE) break;
  }
  return { rules, problems };
}

function unknownRules({ ignore, severity }: Settings, known: string[]): Problem[] {
  const uses = [
    ...(ignore ?? []).map(({ rule }, index) => ({ id: rule, path: ["ignore", index, "rule"] })),
    ...Object.keys(severity ?? {}).map((id) => ({ id, path: ["severity", id] })),
  ];
  return uses
    .filter(({ id }) => !known.includes(id))
    .map(({ id, path }) => {
      const [namesake, another] = known.filter((candidate) => posix.basename(candidate) === posix.basename(id));
      const hint = namesake && !another ? `Did you mean ${quoted(namesake)}?` : didYouMean(id, known);
      return { path, text: `There is no rule ${quoted(id)}. ${hint ?? "`preview-doctor rules` lists them."}` };
    });
}

function stackProblems({ discover }: Settings): Problem[] {
  return (discover?.stacks ?? []).flatMap(({ directory, matrix }, index) => {
    const path = ["discover", "stacks", index];
    const problems = RESERVED_MATRIX_KEYS.filter((key) => key in (matrix ?? {})).map((key) => ({
      path: [...path, "matrix", key],
      text: `${quoted(key)} is set from \`directory\` and \`stack\`, and cannot be overridden.`,
    }));
    if (/^\.\.(?:\/|$)/.test(pathFromRoot(directory)))
      problems.push({
        path: [...path, "directory"],
        text: "`directory` starts at the repository's root, and cannot leave it.",
      });
    return problems;
  });
}

/** `DIRECTORY` or `DIRECTORY:STACK`. */
function stackSelector(glob: string): string {
  const [directory = "", ...stack] = glob.split(":");
  return [pathFromRoot(directory), ...stack].join(":");
}

function withDefaults({ ignore, guard, severity, discover, verify }: Settings, rules: CustomRule[]): Config {
  const globs = (patterns: string[] | null | undefined): string[] => (patterns ?? []).map(pathFromRoot);
  return {
    ignore: (ignore ?? []).map(({ rule, subject, stack, reason }) => ({
      rule,
      subject: subject?.toString(),
      stack: stack?.toString(),
      reason: reason.trim(),
    })),
    guard: (guard ?? []).map(({ stack, type, steps }) => ({
      stack: stack?.toString(),
      type,
      steps: steps ?? ["delete", "replace"],
    })),
    severity: severity ?? {},
    rules,
    discover: {
      include: (discover?.include ?? []).map(stackSelector),
      exclude: (discover?.exclude ?? []).map(stackSelector),
      watch: globs(discover?.watch),
      stacks: (discover?.stacks ?? []).map(({ directory, stack, watch, matrix }) => ({
        directory: pathFromRoot(directory),
        stack: String(stack),
        watch: globs(watch),
        matrix: (matrix ?? {}) as JsonObject,
      })),
    },
    verify: { exclude: globs(verify?.exclude) },
  };
}
