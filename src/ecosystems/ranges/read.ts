import { satisfies as satisfiesPep440, valid as validPep440, validRange } from "@renovatebot/pep440";
import Range from "semver/classes/range.js";
import validSemver from "semver/functions/valid.js";
import type { Ecosystem } from "../../model/versions.ts";
import { compareVersions } from "../../text/version.ts";

interface Bound {
  version: string;
  inclusive: boolean;
}

/** An end that is absent is open. */
interface Interval {
  low?: Bound;
  high?: Bound;
}

const MAX_RANGE_LENGTH = 256;

/** Undefined when the range is not one of versions (a URL, a path, a tag), or the version cannot be read. */
export function satisfies(ecosystem: Ecosystem, version: string, range: string): boolean | undefined {
  const intervals = intervalsOf(ecosystem, range);
  if (!intervals || version.length > MAX_RANGE_LENGTH || !/^v?\d/.test(version)) return undefined;
  if (ecosystem === "npm") {
    const exact = validSemver(version.replace(/^v?\d+(?:\.\d+)?$/, padded));
    return exact ? semverRange(range).test(exact) : undefined;
  }
  if (ecosystem === "pypi") {
    if (!validPep440(version)) return undefined;
    return pep440Alternatives(range).some((specifier) => satisfiesPep440(version, specifier, { prereleases: true }));
  }
  // Go, NuGet and Gradle take a newer version than a plain one when another package needs it.
  if (ecosystem !== "plugin" && isPlain(range)) return compareVersions(version, range) >= 0;
  return intervals.some((interval) => holds(interval, version));
}

/** The version at which a range starts; undefined when it has no lower end or cannot be read. */
export function lowestAllowed(ecosystem: Ecosystem, range: string): string | undefined {
  const low = boundsOf(ecosystem, range)?.low;
  if (!low || low.inclusive) return low?.version;
  return padded(low.version).replace(/\d{1,20}$/, (last) => String(Number(last) + 1));
}

/** The outer ends of what a range asks for. A plain version asks for itself alone. */
export function boundsOf(ecosystem: Ecosystem, range: string): Interval | undefined {
  const intervals = intervalsOf(ecosystem, range);
  if (!intervals) return undefined;
  const lows = intervals.map(({ low }) => low);
  const highs = intervals.map(({ high }) => high);
  return {
    low: lows.includes(undefined) ? undefined : ordered(lows)[0],
    high: highs.includes(undefined) ? undefined : ordered(highs).at(-1),
  };
}

export function holds({ low, high }: Interval, version: string): boolean {
  const fromLow = low ? compareVersions(version, low.version) : 1;
  const toHigh = high ? compareVersions(high.version, version) : 1;
  return (fromLow > 0 || (fromLow === 0 && !!low?.inclusive)) && (toHigh > 0 || (toHigh === 0 && !!high?.inclusive));
}

export function isPin(ecosystem: Ecosystem, range: string): boolean {
  const { low, high } = boundsOf(ecosystem, range) ?? {};
  return !!low && !!high && compareVersions(low.version, high.version) === 0;
}

/** `3.21` as `3.21.0`. */
export function padded(version: string): string {
  return /^v?\d+(?:\.\d+)?$/.test(version) ? padded(`${version}.0`) : version;
}

/** The first version that differs in one of the leading numbers: `3.21.4` with 1 gives `4.0.0`. */
export function nextAfter(version: string, leading: number): string {
  const numbers = version.split(".", leading).map((part) => Number.parseInt(part, 10));
  return padded(numbers.map((number, index) => (index === numbers.length - 1 ? number + 1 : number)).join("."));
}

function intervalsOf(ecosystem: Ecosystem, range: string): Interval[] | undefined {
  if (range.length > MAX_RANGE_LENGTH) return undefined;
  if (ecosystem === "npm") return semverIntervals(range);
  if (ecosystem === "pypi") return pep440Intervals(range);
  return bracketIntervals(range.replaceAll(" ", ""));
}

function semverRange(range: string): Range {
  return new Range(range === "latest" ? "*" : range, { includePrerelease: true });
}

function semverIntervals(range: string): Interval[] | undefined {
  try {
    return semverRange(range).set.map((all) => intersection(all.map(({ value }) => value.replace(/-0$/, ""))));
  } catch {
    return undefined;
  }
}

function pep440Intervals(range: string): Interval[] | undefined {
  const alternatives = pep440Alternatives(range);
  if (!alternatives.every((specifier) => validRange(specifier))) return undefined;
  return alternatives.map((specifier) => intersection(specifier.split(",").flatMap(asComparisons)));
}

/** Poetry's `^`, `~`, `*`, `||` and bare versions in PEP 440's terms, with which none of them clashes. */
function pep440Alternatives(range: string): string[] {
  return range.split(/\|\|?/).map((alternative) => clausesOf(alternative).flatMap(fromPoetry).join(","));
}

/** Each operator with its version, without spaces. */
export function clausesOf(range: string): string[] {
  return range
    .replace(/([<>=~^]) +/g, "$1")
    .split(/[\s,]+/)
    .filter(Boolean);
}

function fromPoetry(clause: string): string[] {
  const [, operator, version] = /^([~^=]?)(\d.*)$/.exec(clause) ?? [];
  if (!version) return clause === "*" ? [] : [clause];
  if (operator === "~") return [`>=${version}`, `<${nextAfter(version, 2)}`];
  if (operator !== "^") return [`==${version}`];
  const firstNonZero = version.split(".").findIndex((part) => part !== "0");
  return [`>=${version}`, `<${nextAfter(version, firstNonZero + 1 || 3)}`];
}

function asComparisons(clause: string): string[] {
  const prefix = /^==(.+)\.\*$/.exec(clause)?.[1];
  if (prefix) return [`>=${padded(prefix)}`, `<${nextAfter(prefix, 3)}`];
  if (!clause.startsWith("~=")) return [clause];
  const version = clause.slice(2);
  return [`>=${version}`, `<${nextAfter(version, version.split(".").length - 1)}`];
}

function intersection(comparisons: string[]): Interval {
  const bounds = (operators: RegExp): Bound[] =>
    comparisons.flatMap((comparison) => {
      const [, operator = "", version] = /^([<>=]*)v?(\d.*)$/.exec(comparison) ?? [];
      return version && operators.test(operator) ? [{ version, inclusive: !/^[<>]$/.test(operator) }] : [];
    });
  return { low: ordered(bounds(/^>?=*$/)).at(-1), high: ordered(bounds(/^<?=*$/))[0] };
}

function ordered(bounds: (Bound | undefined)[]): Bound[] {
  return bounds.filter((bound) => bound !== undefined).sort((a, b) => compareVersions(a.version, b.version));
}

function isPlain(range: string): boolean {
  return /^v?\d[\w.+-]*$/.test(range) && !range.endsWith("+");
}

/** NuGet's, Maven's and Gradle's forms: `1.2`, `[1.2]`, `[1.0,2.0)`, `1.*` and `1.+`. */
function bracketIntervals(range: string): Interval[] | undefined {
  if (/^(?:[*+]|\*-\*|latest\.\w+|LATEST|RELEASE)?$/.test(range)) return [{}];
  const prefix = /^(\d+(?:\.\d+)*)\.[*+](?:-\*)?$/.exec(range)?.[1];
  if (prefix) return [intersection(asComparisons(`==${prefix}.*`))];
  const exact = /^\[([^,]+)\]$/.exec(range)?.[1] ?? range.replace(/!!$/, "");
  if (isPlain(exact)) return [intersection([exact])];
  const intervals = range.split(/(?<=[\])]),/).map((part) => {
    const [, open, low, high, close] = /^([[(\]])(\d[^,]*)?,(\d[^,]*)?([\])[])$/.exec(part) ?? [];
    const lower = `${open === "[" ? ">=" : ">"}${low?.replaceAll("*", "0") ?? ""}`;
    return open ? intersection([lower, `${close === "]" ? "<=" : "<"}${high ?? ""}`]) : undefined;
  });
  return intervals.every((interval) => interval !== undefined) ? intervals : undefined;
}
