import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import { isBefore } from "../../../text/version.ts";
import type { Component } from "./components.ts";
import { versionOf } from "./in-use.ts";
import { KNOWN_VERSIONS, type KnownVersion } from "./known-versions.ts";

export function affects({ from, fixed, through }: KnownVersion, version: string): boolean {
  if (from && isBefore(version, from)) return false;
  if (fixed && !isBefore(version, fixed)) return false;
  return !through || !isBefore(through, version);
}

export function shows({ symptoms }: KnownVersion, text: string): boolean {
  return symptoms?.every((symptom) => symptom.test(text)) ?? false;
}

/** The row that says which release brought a feature. */
export function floorOf(component: Component, feature: string): KnownVersion | undefined {
  return KNOWN_VERSIONS.find((row) => row.component === component && row.feature === feature);
}

/** The first Python SDK whose pinned `grpcio` installs on a version of Python. */
export function sdkFloorForPython(python: string): string | undefined {
  return KNOWN_VERSIONS.findLast(({ runtime }) => runtime?.from && !isBefore(python, runtime.from))?.fixed;
}

/** The rows of one kind that a passing project is exposed to. */
export function exposures(evidence: Evidence, kind: KnownVersion["kind"]): KnownVersion[] {
  if (evidence.run.outcome !== "passed") return [];
  return KNOWN_VERSIONS.filter((row) => {
    if (row.kind !== kind || !row.warns) return false;
    const version = versionOf(evidence, row.component);
    const language = knownValue(evidence.project)?.language;
    return version !== undefined && affects(row, version) && (row.language ?? language) === language;
  });
}
