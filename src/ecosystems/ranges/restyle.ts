import type { Ecosystem } from "../../model/versions.ts";
import { compareVersions, isBefore, majorOf } from "../../text/version.ts";
import type { Manager, Wanted } from "../managers/manager.ts";
import { boundsOf, clausesOf, holds, isPin, lowestAllowed, nextAfter, padded } from "./read.ts";

export function meets(version: string, wanted: Wanted): boolean {
  if ("atLeast" in wanted) return !isBefore(version, wanted.atLeast);
  return "below" in wanted ? isBefore(version, wanted.below) : compareVersions(version, wanted.exactly) === 0;
}

/** Whether a range leaves room for a wanted version. */
export function allowsSome(ecosystem: Ecosystem, range: string, wanted: Wanted): boolean {
  const bounds = boundsOf(ecosystem, range) ?? {};
  if ("atLeast" in wanted) return holds({ high: bounds.high }, wanted.atLeast);
  if ("below" in wanted) return !bounds.low || isBefore(bounds.low.version, wanted.below);
  return holds(bounds, wanted.exactly);
}

/** Whether a range allows exactly one version. */
export function allowsOnly(ecosystem: Ecosystem, range: string, wanted: Wanted): boolean {
  const high = boundsOf(ecosystem, range)?.high;
  if ("below" in wanted) return !!high && !holds({ high }, wanted.below);
  const lowest = lowestAllowed(ecosystem, range);
  return !!lowest && meets(lowest, wanted) && ("atLeast" in wanted || isPin(ecosystem, range));
}

/** What a range asks for, as a pin, or as a floor and a ceiling. */
export function limitsOf(ecosystem: Ecosystem, range: string): Wanted[] {
  const lowest = lowestAllowed(ecosystem, range);
  if (lowest && isPin(ecosystem, range)) return [{ exactly: lowest }];
  const high = boundsOf(ecosystem, range)?.high;
  const limits: Wanted[] = [];
  if (lowest && isBefore("0", lowest)) limits.push({ atLeast: lowest });
  if (high) limits.push({ below: high.inclusive ? nextAfter(padded(high.version), 3) : high.version });
  return limits;
}

/**
 * A range that allows only what is wanted, in the style of the one it replaces. `highest` is the last release under a
 * wanted ceiling; undefined comes back when it is needed and not known.
 */
export function restyle(ecosystem: Ecosystem, range: string, wanted: Wanted, highest?: string): string | undefined {
  if ("exactly" in wanted) return pinned(ecosystem, range, wanted.exactly);
  if ("atLeast" in wanted) return raised(ecosystem, range, wanted.atLeast);
  const usable = allowsSome(ecosystem, range, wanted);
  const moved = highest && !usable ? raised(ecosystem, range, highest) : undefined;
  if (moved && allowsOnly(ecosystem, moved, wanted)) return moved;
  const low = usable ? lowestAllowed(ecosystem, range) : undefined;
  if (hasOperators(ecosystem)) {
    const excluded = clausesOf(range).filter((clause) => clause.startsWith("!="));
    const ceiling = `<${ecosystem === "npm" ? padded(wanted.below) : wanted.below}`;
    return [...(low ? [`>=${low}`] : []), ...excluded, ceiling].join(separatorOf(ecosystem, range));
  }
  // NuGet takes the lowest version of a range, so one with no floor would go back to the first release.
  if (ecosystem === "maven" || (ecosystem === "nuget" && low)) return `${low ? `[${low}` : "("},${wanted.below})`;
  return highest && pinned(ecosystem, range, highest);
}

/** The range of a dependency that was not declared before. */
export function newRange({ ecosystem, newStyle }: Manager, wanted: Wanted, release?: string): string | undefined {
  if (newStyle === "pin" && release) return pinned(ecosystem, "", release);
  return restyle(ecosystem, newStyle === "caret" && "atLeast" in wanted ? "^0" : "", wanted, release);
}

function hasOperators(ecosystem: Ecosystem): boolean {
  return ecosystem === "npm" || ecosystem === "pypi";
}

function separatorOf(ecosystem: Ecosystem, range: string): string {
  return ecosystem === "npm" ? " " : (/, ?/.exec(range)?.[0] ?? ",");
}

function pinned(ecosystem: Ecosystem, range: string, version: string): string {
  const spelt = ecosystem === "npm" || ecosystem === "go" ? padded(version) : version;
  // A pin keeps what stands around its version: `==`, `v`, NuGet's brackets or Gradle's `!!`.
  const [, before, after] = /^([[=v ]*)\d[\w.+-]*(\]|!!)?$/.exec(range) ?? [];
  if (before !== undefined) return `${before}${spelt}${after ?? ""}`;
  if (ecosystem === "go") return `v${spelt}`;
  // Poetry's own forms of a range are pinned by a bare version.
  return ecosystem === "pypi" && !/^(?:[~^]? *\d|\*)/.test(range) ? `==${spelt}` : spelt;
}

function raised(ecosystem: Ecosystem, range: string, version: string): string {
  if (isPin(ecosystem, range) || (!hasOperators(ecosystem) && range === "")) return pinned(ecosystem, range, version);
  const { high } = boundsOf(ecosystem, range) ?? {};
  // An upper bound that excludes the wanted version moves to the next breaking release.
  const ceiling =
    high && !holds({ high }, version)
      ? { version: nextAfter(version, majorOf(version) === 0 ? 2 : 1), inclusive: false }
      : high;
  if (!hasOperators(ecosystem)) {
    return `[${version}${separatorOf(ecosystem, range)}${ceiling?.version ?? ""}${ceiling?.inclusive ? "]" : ")"}`;
  }
  const floor = ecosystem === "npm" ? padded(version) : version;
  const [, operator, old = ""] = /^((?:\^|~=?|>=) *)v?(\d[\w.+-]*)$/.exec(range) ?? [];
  if (operator?.startsWith("~=")) return compatible(operator, old, floor);
  if (operator) return operator + floor;
  const wildcard = /^\d+(\.\d+)?(?:\.[x*])*$/i.exec(range);
  if (wildcard) return (wildcard[1] ? "~" : "^") + floor;
  const clauses = clausesOf(range);
  const excluded = clauses.filter((clause) => clause.startsWith("!=") && isBefore(floor, clause.slice(2)));
  const upper = ceiling ? [`${ceiling.inclusive ? "<=" : "<"}${ceiling.version}`] : [];
  // `pip freeze` and Poetry write the ceiling first.
  const all = clauses[0]?.startsWith("<") ? [...upper, `>=${floor}`] : [`>=${floor}`, ...upper];
  return [...all, ...excluded].join(separatorOf(ecosystem, range));
}

/** The length of the version after `~=` sets the ceiling, so it has to stay as long as it was. */
function compatible(operator: string, old: string, floor: string): string {
  const cut = padded(floor).split(".", old.split(".").length).join(".");
  return isBefore(cut, floor) ? `${operator}${cut},>=${floor}` : operator + cut;
}
