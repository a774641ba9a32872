import { type Group, groupBy } from "../../model/groups.ts";
import type { PlanEntry, PropertyChange } from "../../model/report.ts";
import { OPERATIONS } from "../../pulumi/changes.ts";
import { isDangerous } from "./totals.ts";

/** A change that this many resources have is told once for all of them, whatever else they change. */
const MIN_SHARING = 3;
/** Of the blocks that change the same paths to other values, those past this many come last, and so are cut first. */
const MOST_OF_A_KIND = 10;

/** Resources with one operation, and changes that each of them has. */
export interface Block {
  entries: Group<PlanEntry>;
  changes: PropertyChange[];
}

export function countOf(entries: PlanEntry[]): number {
  return entries.reduce((sum, { alike = 0 }) => sum + 1 + alike, 0);
}

/** Each change once: deletes and replacements first, and then what is rare before what is common. */
export function blocksOf(entries: PlanEntry[]): Block[] {
  const blocks = [...groupBy(entries, ({ op }) => op).values()].flatMap(blocksOfOperation);
  const frequency = new Map<string, number>();
  for (const block of blocks)
    frequency.set(pathsOf(block), (frequency.get(pathsOf(block)) ?? 0) + countOf(block.entries));
  const ranked = blocks.map((block) => {
    const [first] = block.entries;
    const operation = isDangerous(first) ? OPERATIONS.indexOf(first.op) : OPERATIONS.length;
    // A new resource can break less than a changed one.
    return { block, rank: operation + Number(first.op === "create"), common: frequency.get(pathsOf(block)) ?? 0 };
  });
  const sorted = ranked
    .sort((a, b) => a.rank - b.rank || a.common - b.common || countOf(a.block.entries) - countOf(b.block.entries))
    .map(({ block }) => block);
  const harmless = sorted.filter((block) => !isDangerous(block.entries[0]));
  const repeats = new Set([...groupBy(harmless, pathsOf).values()].flatMap((kind) => kind.slice(MOST_OF_A_KIND)));
  return [...sorted.filter((block) => !repeats.has(block)), ...repeats];
}

function pathsOf({ entries, changes }: Block): string {
  return `${entries[0].op} ${changes.map(({ path }) => path).join()}`;
}

function blocksOfOperation(entries: Group<PlanEntry>): Block[] {
  // A new resource's inputs are read together.
  const pairs = entries[0].op === "create" ? [] : entries.flatMap(pairsOf);
  const common = [...groupBy(pairs, ({ change }) => JSON.stringify(change)).values()].filter(
    (holders) => countOf([...new Set(holders.map(({ entry }) => entry))]) >= MIN_SHARING,
  );
  const shared = [...groupBy(common, (holders) => holders.map(({ index }) => index).join()).values()].map(
    (group): Block => ({
      entries: [...new Set(group[0].map(({ entry }) => entry))] as Group<PlanEntry>,
      changes: group.map(([{ change }]) => change),
    }),
  );
  const told = new Set(common.flat().map(({ change }) => change));
  const ownChanges = (entry: PlanEntry): PropertyChange[] => entry.changes?.filter((change) => !told.has(change)) ?? [];
  const rest = entries.filter((entry) => !entry.changes?.length || ownChanges(entry).length > 0);
  const own = groupBy(rest, (entry) => JSON.stringify([entry.type, ownChanges(entry)]));
  return [...[...own.values()].map((group) => ({ entries: group, changes: ownChanges(group[0]) })), ...shared];
}

function pairsOf(entry: PlanEntry, index: number): { entry: PlanEntry; index: number; change: PropertyChange }[] {
  return entry.changes?.map((change) => ({ entry, index, change })) ?? [];
}
