import type { Evidence } from "../../../model/evidence.ts";
import { groupBy } from "../../../model/groups.ts";
import type { Step } from "../../../model/run.ts";
import { type Language, stringAt, valueAt } from "../../../model/source.ts";
import { kindOf } from "../../../pulumi/urn.ts";
import { checkoutOf, programPaths } from "../../shared/repository/checkout.ts";
import { projectFileOf } from "../../shared/repository/project-file.ts";
import type { SettingsFile } from "../../shared/repository/settings.ts";

const SOURCES: Record<Exclude<Language, "yaml">, RegExp> = {
  typescript: /\.[cm]?[jt]s$/,
  python: /\.py$/,
  go: /\.go$/,
  csharp: /\.cs$/,
  java: /\.java$/,
};
/** The start of a declaration in any of those languages, up to its logical name. */
const CALL =
  /\b(?:New)?(Chart|Release)\(\s{0,200}(?:ctx,\s{0,200})?(?:(?:resource|release)_name ?= ?)?["'`]([^"'`\n]{1,200})["'`]/g;
/** A string, a comment, a parenthesis, or other text. */
const TOKEN = /"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?|(?:\/\/|#)[^\n]*|[()]|[^"'()/#]+|./gs;
const LONGEST_CALL = 20_000;
const MOST_FILES = 2000;

/** A call's arguments after the name, without comments; undefined when its end is not found. */
function argumentsAt(text: string, start: number): string | undefined {
  let depth = 1;
  let result = "";
  for (const [token] of text.slice(start, start + LONGEST_CALL).matchAll(TOKEN)) {
    if (token === "(") depth++;
    if (token === ")") depth--;
    if (depth === 0) return result;
    if (!token.startsWith("//") && !token.startsWith("#")) result += token;
  }
  return undefined;
}

/** Whether a chart's own address names one build: an archive, a tag or a digest. */
function isExact(address: string): boolean {
  return /\.tgz\b|oci:\/\/[^\s/"']{1,260}\/[^\s"':@]{1,500}[:@]/.test(address);
}

function callFloats(text: string): boolean {
  const elsewhere = /version|\.\.\.|\*\*|\bpath\b/i.test(text);
  const remote =
    /oci:\/\/|\brepo["']?\s{0,20}[:=(]/i.test(text.replace(/\bvalues\b.*/is, "")) ||
    /(?:repository|fetch)_?opts/i.test(text);
  return remote && /\bchart["']?\s{0,20}[:=(]/i.test(text) && !elsewhere && !isExact(text);
}

function floatingInYaml(program: SettingsFile | undefined, charts: Step[]): Step[] {
  return charts.filter(({ name }) => {
    const inputs = valueAt(program?.value, "resources", name, "properties");
    const chart = stringAt(inputs, "chart") ?? "";
    const remote = chart.startsWith("oci://") || stringAt(inputs, "repositoryOpts", "repo") !== undefined;
    return remote && valueAt(inputs, "version") === undefined && !isExact(chart) && !chart.includes("${");
  });
}

/**
 * Those of the charts whose declaration plainly names a repository and no version. It reads the text and loads no
 * grammar, since it runs on green previews; arguments that come from elsewhere count as pinned.
 */
export function floatingCharts(evidence: Evidence, charts: Step[]): Step[] {
  const checkout = checkoutOf(evidence);
  const language = checkout?.project.language;
  if (!checkout || !language || charts.length === 0) return [];
  if (language === "yaml") return floatingInYaml(projectFileOf(evidence), charts);
  const calls = programPaths(checkout, SOURCES[language])
    .slice(0, MOST_FILES)
    .flatMap((path) => [...(checkout.files.read(path) ?? "").matchAll(CALL)]);
  const callsByChart = groupBy(calls, ([, kind, name]) => `${kind} ${name}`);
  return charts.filter(({ type, name }) => {
    const [call, another] = callsByChart.get(`${kindOf(type)} ${name}`) ?? [];
    // With two declarations of one name, it is not known which of them ran.
    return call && !another && callFloats(argumentsAt(call.input, call.index + call[0].length) ?? "");
  });
}
