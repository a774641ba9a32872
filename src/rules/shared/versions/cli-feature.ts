import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Message } from "../../../model/run.ts";
import { isBefore } from "../../../text/version.ts";
import { firstMatch } from "../patterns.ts";
import { CLI } from "./components.ts";
import { versionOf } from "./in-use.ts";
import { floorOf } from "./lookup.ts";

/** An SDK's claim that the CLI lacks a feature. */
interface FeatureClaim {
  feature: string;
  since?: string;
  /** The CLI that ran is new enough, so the claim is wrong. */
  refuted: boolean;
}

const CLAIM =
  /(?:Pulumi CLI(?: version)?|installed version of the CLI) does not support (?<feature>[^.\n]{1,80})(?:\.|$)/m;

export function featureClaim(message: Message, evidence: Evidence): FeatureClaim | undefined {
  const claimed = firstMatch(message.text, CLAIM)?.feature;
  if (!claimed) return undefined;
  const cli = versionOf(evidence, CLI);
  const has = (since: string | undefined): boolean => cli !== undefined && since !== undefined && !isBefore(cli, since);
  // The Node SDK says "transforms" for invoke transforms too.
  const ambiguous = claimed === "transforms" && knownValue(evidence.project)?.language === "typescript";
  const feature = ambiguous && has(floorOf(CLI, claimed)?.fixed) ? "invoke transforms" : claimed;
  const since = floorOf(CLI, feature)?.fixed;
  return { feature, since, refuted: has(since) };
}
