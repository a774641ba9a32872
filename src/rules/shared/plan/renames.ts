import { isPlain, objectIn, pathOf } from "../../../forecast/kubernetes/objects.ts";
import { providerOf } from "../../../forecast/kubernetes/provider.ts";
import { followsParent, type Move } from "../../../forecast/move.ts";
import { parentOf, shortType, stepsOf } from "../../../forecast/steps.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { groupBy } from "../../../model/groups.ts";
import type { Step } from "../../../model/run.ts";
import { type JsonObject, stringAt } from "../../../model/source.ts";
import { kindOf, parseUrn, providerUrn } from "../../../pulumi/urn.ts";
import { fileThatReplaces } from "../repository/change.ts";

/** A delete and a create that are one resource. When it is not `certain`, they are only the sole pair of their type. */
export interface Rename extends Move {
  certain: boolean;
}

/** The inputs that say where a name is unique. */
const SCOPES = [
  "project",
  "location",
  "region",
  "instance",
  "resourceGroupName",
  "serverName",
  "serverId",
  "accountName",
  "datasetId",
];

function ownName(type: string, inputs: JsonObject | undefined): string | undefined {
  const kind = kindOf(type).replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  const keys = ["bucket", "identifier", `${kind}Identifier`, `${kind}Name`, `${kind}Id`, "name"];
  return keys.map((key) => inputs?.[key]).find(isPlain);
}

/** The name that a resource has in its cloud or cluster, with where that name holds. */
function physicalKey(evidence: Evidence, step: Step): string | undefined {
  const side = step.op === "delete" ? "old" : "new";
  const state = step[side];
  if (step.type.startsWith("kubernetes:")) {
    const object = objectIn(step.type, state);
    return object && JSON.stringify([object.kind, pathOf(object), providerOf(evidence, step, side)?.cluster]);
  }
  const name = ownName(step.type, state?.inputs);
  return name && JSON.stringify([typeKey(step), name, SCOPES.map((key) => stringAt(state?.inputs, key))]);
}

/** A type, with the provider that reaches it: one name under two providers is two resources. */
function typeKey(step: Step): string {
  const provider = parseUrn(providerUrn((step.new ?? step.old)?.provider ?? ""))?.name ?? "";
  return `${shortType(step.type)} ${provider.replace(/^default_.*/s, "default")}`;
}

/** Whether both have a name that the user chose, and the names differ. Pulumi's own names start with the logical one. */
function namesDiffer({ from, to }: Move): boolean {
  const [before, after] = [from, to].map((step) => {
    const state = step.new ?? step.old;
    const name = objectIn(step.type, state)?.name ?? ownName(step.type, state?.inputs);
    const suffix = name?.toLowerCase().startsWith(step.name.toLowerCase()) ? name.slice(step.name.length) : "";
    return /^-?[0-9a-f]{7,8}$/.test(suffix) ? undefined : name;
  });
  return before !== undefined && after !== undefined && before !== after;
}

/** The creates that stand for some deleted resources, by the deleted one. */
export function findRenames(evidence: Evidence, deletes: Step[]): Map<Step, Rename> {
  const creates = deletes.length > 0 ? stepsOf(evidence).filter(({ op }) => op === "create") : [];
  const byPhysicalKey = groupBy(creates, (step) => physicalKey(evidence, step));
  const byName = groupBy(creates, (step) => `${typeKey(step)} ${step.name}`);
  const [createdTypes, deletedTypes] = [groupBy(creates, typeKey), groupBy(deletes, typeKey)];
  const renames = new Map<Step, Rename>();
  const taken = new Set<Step>();
  for (const from of deletes) {
    const [only, ...others] = createdTypes.get(typeKey(from)) ?? [];
    const sole = others.length === 0 && deletedTypes.get(typeKey(from))?.length === 1 ? only : undefined;
    const same = byPhysicalKey.get(physicalKey(evidence, from) ?? "") ?? byName.get(`${typeKey(from)} ${from.name}`);
    const to = same?.[0] ?? sole;
    if (!to || taken.has(to) || namesDiffer({ from, to })) continue;
    taken.add(to);
    renames.set(from, { from, to, certain: same !== undefined || isEvident(evidence, { from, to }) });
  }
  return renames;
}

/** Whether the pull request renames the resource, or the component whose name it carries. */
function isEvident(evidence: Evidence, move: Move): boolean {
  const [from, to] = [parentOf(evidence, move.from), parentOf(evidence, move.to)];
  const renamed = from && to && from.name !== to.name && followsParent(move, { from, to }) ? { from, to } : move;
  return fileThatReplaces(evidence, renamed.from.name, renamed.to.name) !== undefined;
}
