import type { Evidence } from "../../model/evidence.ts";
import { groupBy } from "../../model/groups.ts";
import { stringAt } from "../../model/source.ts";
import type { Identity } from "../identity.ts";
import { haveEqualInputs } from "../inputs.ts";
import type { Ledger } from "../ledger.ts";
import type { Pair } from "../pairs.ts";
import type { Collision } from "../replay.ts";
import { parentOf } from "../steps.ts";
import { isRelease } from "./objects.ts";

/** Charts shorten long names, so only the start of a release's name is looked for in its objects' names. */
const RELEASE_NAME_START = 20;

/** Helm leaves such an object in the cluster when it uninstalls. The claim has the annotation if it comes from the same chart. */
export function isKeptByHelm({ listed }: Identity, { step }: Identity): boolean {
  return listed === true && stringAt(step.new?.inputs, "metadata", "annotations", "helm.sh/resource-policy") === "keep";
}

/** A create of an object that a release has, while that release is upgraded: most likely the object leaves the chart. */
export function takenFromUpgrades(ledger: Ledger): Collision[] {
  return ledger.upgraded.flatMap((object) => {
    const claim = ledger.claimsOn(object).find((other) => other.step.op === "create" && !isKeptByHelm(object, other));
    if (!claim) return [];
    const parties = { from: object.step, to: claim.step, object, claim };
    const because = "Helm deletes each object that its chart no longer makes";
    return [{ ...parties, result: "either", because, certainty: "possible", races: false, failures: [] }];
  });
}

/** A preview does not list the objects of a new release. These are the cases in which the deployed ones tell what they are. */
export function helmCollisions(
  evidence: Evidence,
  ledger: Ledger,
  pairs: Pair[],
): { object: Identity; claim: Identity; via: Identity }[] {
  const listed = groupBy(ledger.listed, ({ step }) => step);
  // The same chart under a new release name makes again each object that is not named after the release.
  const reinstalled = pairs.flatMap(({ object, claim }) => {
    const start = object.names.name?.slice(0, RELEASE_NAME_START);
    const fixed = start && listed.get(object.step)?.find(({ names }) => !names.name?.includes(start));
    return fixed && haveEqualInputs(object, claim) ? [{ object, claim, via: fixed }] : [];
  });

  // A Chart's name is its release name, so a Release of that name makes the same objects.
  const installed = groupBy(ledger.declared, ({ step, names }) =>
    step.op === "create" && isRelease(step.type) ? names.name : undefined,
  );
  const takenOver = (installed.size > 0 ? ledger.released : []).flatMap((object) => {
    const chart = parentOf(evidence, object.step);
    const releases = chart?.op === "delete" && chart.type.endsWith(":Chart") ? installed.get(chart.name) : undefined;
    const claim = releases?.find(
      (release) => ledger.compare(object, release) === "same" && release.names.namespace === object.names.namespace,
    );
    return claim ? [{ object, claim, via: object }] : [];
  });
  return [...reinstalled, ...takenOver];
}
