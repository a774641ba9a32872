import type { Project } from "../../../model/evidence.ts";
import type { ResourceName } from "../../../model/run.ts";
import { type Files, type Language, stringAt, valueAt } from "../../../model/source.ts";
import { kindOf } from "../../../pulumi/urn.ts";
import { isUnder } from "../../../text/files.ts";
import { readYaml } from "../../../text/yaml.ts";

const SOURCES: Record<Exclude<Language, "yaml">, RegExp> = {
  typescript: /\.[cm]?[jt]s$/,
  python: /\.py$/,
  go: /\.go$/,
  csharp: /\.cs$/,
  java: /\.java$/,
};
const CALL =
  /\b(?:New)?(Chart|Release)\(\s{0,200}(?:ctx,\s{0,200})?(?:(?:resource|release)_name ?= ?)?["'`]([^"'`\n]{1,200})["'`]/g;
const TOKEN = /"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?|(?:\/\/|#)[^\n]*|[()]|[^"'()/#]+|./gs;
const LONGEST_CALL = 20_000;
const MOST_FILES = 2000;

/** A call's arguments after the name, without comments; undefined when its end is not found. */
function argumentsAt(text: string, start: number): string | undefined {
  let depth = 1;
  let result = "";
  for (const [token] of text.slice(start, start + LONGEST_CALL).matchAll(TOKEN)) {
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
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

function floatingInYaml<T extends ResourceName>(files: Files, project: Project, charts: T[]): T[] {
  const program = readYaml(files.read(project.file) ?? "");
  if (!program.ok) return [];
  return charts.filter(({ name }) => {
    const inputs = valueAt(program.value[0]?.value, "resources", name, "properties");
    const chart = stringAt(inputs, "chart") ?? "";
    const remote = chart.startsWith("oci://") || stringAt(inputs, "repositoryOpts", "repo") !== undefined;
    return remote && valueAt(inputs, "version") === undefined && !isExact(chart) && !chart.includes("${");
  });
}

/**
 * Those of the charts whose declaration plainly names a repository and no version. It reads the text and loads no
 * grammar, since it runs on green previews; arguments that come from elsewhere count as pinned.
 */
export function floatingCharts<T extends ResourceName>(files: Files, project: Project, charts: T[]): T[] {
  const { language } = project;
  if (!language || charts.length === 0) return [];
  if (language === "yaml") return floatingInYaml(files, project, charts);
  const floats = new Map(
    charts.map((chart): [string, boolean | undefined] => [`${kindOf(chart.type)} ${chart.name}`, undefined]),
  );
  const paths = files.paths().filter((path) => SOURCES[language].test(path) && isUnder(project.programDirectory, path));
  for (const path of paths.slice(0, MOST_FILES)) {
    const text = files.read(path) ?? "";
    for (const { 0: opening, 1: kind, 2: name, index } of text.matchAll(CALL)) {
      const key = `${kind} ${name}`;
      if (!floats.has(key)) continue;
      // With two declarations of one name, there is no telling which of them ran.
      floats.set(key, floats.get(key) === undefined && callFloats(argumentsAt(text, index + opening.length) ?? ""));
      if (!floats.get(key)) floats.delete(key);
    }
  }
  return charts.filter((chart) => floats.get(`${kindOf(chart.type)} ${chart.name}`));
}
