import { hash } from "node:crypto";
import { forecastOf } from "../forecast/forecast.ts";
import type { Identity } from "../forecast/identity.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Report } from "../model/report.ts";
import { liveLabelOf } from "../rules/shared/plan/objects.ts";
import { compareText } from "../text/prose.ts";

/** The report lists this many deleted objects at most, and as many created ones. */
const MAX_OBJECTS = 2000;

/** What `publish` needs to see that an object passes from one stack to another. */
export function objectsOf(evidence: Evidence): Report["objects"] {
  const { removals, stranded, emptied, arrivals } = forecastOf(evidence);
  const deleted = [...removals, ...emptied].map(({ object }) => object).concat(stranded.map((one) => one.container));
  return {
    deleted: deleted
      .filter(({ step }) => step.op === "delete")
      .slice(0, MAX_OBJECTS)
      .map((object) => ({ label: liveLabelOf(object), ids: idsOf(object) }))
      .filter(({ ids }) => ids.length > 0)
      .sort((a, b) => compareText(a.label, b.label)),
    created: arrivals.slice(0, MAX_OBJECTS).flatMap(idsOf).sort(),
  };
}

/** Two stacks give an object the same id only if their plans show that it is in the same cluster or account. */
function idsOf({ place: { address, details }, keys, uid, step, side, kind }: Identity): string[] {
  const state = step[side];
  const isPlaced = state && address && Object.values(details).every(Boolean);
  const names = isPlaced ? [...keys, ...(state.id && !keys.length ? [`${kind} ${state.id}`] : [])] : [];
  const ids = [...names.map((name) => [address, details, name]), ...(uid ? [uid] : [])];
  return ids.map((id) => hash("sha256", JSON.stringify(id)).slice(0, 16));
}
