import type { Evidence } from "../model/evidence.ts";
import type { Step } from "../model/run.ts";
import { parseUrn } from "../pulumi/urn.ts";
import { ancestorsOf } from "./steps.ts";

/** One resource that the plan deletes under its old identity and creates under its new one. */
export interface Move {
  from: Step;
  to: Step;
}

export function parentTypesOf(evidence: Evidence, step: Step): string[] {
  const fromUrn = parseUrn(step.urn ?? "")?.parentTypes;
  return (
    fromUrn ??
    ancestorsOf(evidence, step)
      .map(({ type }) => type)
      .reverse()
  );
}

/** A URN holds the types of a resource's ancestors, and not their names. */
export function changesParent(evidence: Evidence, { from, to }: Move): boolean {
  return parentTypesOf(evidence, from).join("$") !== parentTypesOf(evidence, to).join("$");
}

/** Whether the engine derives a child's old URN from an alias on its parent. */
export function followsParent(child: Move, { from, to }: Move): boolean {
  const inherited = child.to.name.startsWith(to.name) ? from.name + child.to.name.slice(to.name.length) : child.to.name;
  return child.from.type === child.to.type && child.from.name === inherited;
}
