import { apiVersionOf, isLoader, isRemoteLoader } from "../../../forecast/kubernetes/objects.ts";
import { changesParent, followsParent, type Move, parentTypesOf } from "../../../forecast/move.ts";
import { ancestorsOf, parentOf } from "../../../forecast/steps.ts";
import type { Advice, Prose, Remedy, Safety } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import type { Group } from "../../../model/groups.ts";
import type { Alias } from "../../../model/intent.ts";
import type { Step } from "../../../model/run.ts";
import { kindOf } from "../../../pulumi/urn.ts";
import { code, list } from "../../../text/prose.ts";
import { namesOf } from "../wording.ts";
import { targetIn } from "./steps.ts";

/** Past this, a patch of one alias for each resource is too long to review. */
const MAX_ALIASES = 50;

/** The one alias that holds all that changed. Undefined where a log shows too little of the old identity. */
function aliasFor(evidence: Evidence, move: Move): Alias | undefined {
  const { from, to } = move;
  const alias = {
    ...(from.name !== to.name && { name: from.name }),
    ...(from.type !== to.type && { type: from.type }),
  };
  if (alias.type && !from.urn && !apiVersionOf(from.type)) return undefined;
  if (!changesParent(evidence, move)) return alias.name || alias.type ? alias : undefined;
  if (parentTypesOf(evidence, from).length === 0) return { ...alias, noParent: true };
  return from.urn ? { urn: from.urn } : undefined;
}

/** The outermost component whose own move accounts for this one: one alias there keeps all of its children. */
function outermostMove(evidence: Evidence, move: Move): Move {
  const [froms, tos] = [ancestorsOf(evidence, move.from), ancestorsOf(evidence, move.to)];
  let outermost = move;
  for (const [index, from] of froms.entries()) {
    const to = tos[index];
    if (from.op !== "delete" || to?.op !== "create" || from.type !== to.type) break;
    if (!followsParent(outermost, { from, to })) break;
    outermost = { from, to };
  }
  return outermost;
}

function outermostMoves(evidence: Evidence, moves: Move[]): Move[] {
  // The children of a component that runs in the provider do not inherit its alias.
  const inherits = ({ to }: Move): boolean => !ancestorsOf(evidence, to).some(({ type }) => isRemoteLoader(type));
  const outermost = moves.map((move) => (inherits(move) ? outermostMove(evidence, move) : move));
  return [...new Map(outermost.map((move) => [move.to, move])).values()];
}

/** A log that draws no tree does not show whose child an object is; only its `namespace/name` shows that it is one. */
function isStrayChild(evidence: Evidence, step: Step): boolean {
  return !step.urn && step.type.startsWith("kubernetes:") && step.name.includes("/") && !parentOf(evidence, step);
}

/** An alias on each moved component, and failing that on each resource. */
export function aliasRemedies(evidence: Evidence, moves: Move[], safety: Safety = "safe"): Remedy[] {
  const outermost = outermostMoves(evidence, moves);
  const choices = outermost.some(({ to }, index) => to !== moves[index]?.to) ? [outermost, moves] : [moves];
  return choices.flatMap((choice): Remedy[] => {
    if (choice.length > MAX_ALIASES || choice.some(({ to }) => isStrayChild(evidence, to))) return [];
    const intents = choice.flatMap((move) => {
      const alias = aliasFor(evidence, move);
      return alias ? [{ kind: "add-alias" as const, target: targetIn(evidence, move.to), alias }] : [];
    });
    const names = namesOf(choice.map(({ to }) => to));
    const title = `Give ${names} an alias to ${choice.length === 1 ? "its" : "their"} old identity.`;
    return intents.length === choice.length ? [{ title, intents, safety }] : [];
  });
}

export function aliasAdvice(evidence: Evidence, moves: Group<Move>): Advice {
  const [move = moves[0], ...others] = outermostMoves(evidence, moves);
  const loader = ancestorsOf(evidence, move.to).find(({ type }) => isLoader(type));
  const owner = loader ? `${kindOf(loader.type)} ${code(loader.name)}` : "the chart or manifest that makes it";
  const where = loader || isStrayChild(evidence, move.to) ? `, through a transform on ${owner}` : "";
  const rest = others.length > 0 ? ` Do likewise for the other${others.length === 1 ? "" : ` ${others.length}`}.` : "";
  return {
    text: `Give ${code(move.to.name)} an alias ${describeAlias(aliasFor(evidence, move))}${where}. Pulumi then keeps the resource that it has.${rest}`,
  };
}

function describeAlias(alias: Alias | undefined): Prose {
  if (!alias) return `to its old URN, which ${code("pulumi stack --show-urns")} prints`;
  if ("urn" in alias) return `to its old URN, ${code(alias.urn)}`;
  const parts = [
    ...(alias.name ? [`the name ${code(alias.name)}`] : []),
    ...(alias.type ? [`the type ${code(alias.type)}`] : []),
    ...(alias.noParent ? ["no parent"] : []),
  ];
  return `with ${list(parts)}${parts.length > 1 ? " (one alias, since aliases do not combine)" : ""}`;
}

/** "its name changed from `a` to `b`", of the component where that is what moved. */
export function describeMove(evidence: Evidence, move: Move): Prose {
  const outermost = outermostMove(evidence, move);
  const { from, to } = outermost;
  const place = (step: Step): Prose => {
    const parent = parentOf(evidence, step);
    return parent ? `${code(parent.name)} (${code(parent.type)})` : "the top level";
  };
  const changes = [
    ...(from.name !== to.name ? [`was renamed from ${code(from.name)} to ${code(to.name)}`] : []),
    ...(changesParent(evidence, outermost) ? [`moved from ${place(from)} to ${place(to)}`] : []),
    ...(from.type !== to.type ? [`changed its type from ${code(from.type)} to ${code(to.type)}`] : []),
  ];
  const subject = outermost === move ? "The resource" : `Its ${kindOf(to.type)} component`;
  return `${subject} ${list(changes) || "has a parent of another type"}`;
}
