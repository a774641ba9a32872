import { diffArrays } from "diff";

/** Past this many insertions and removals, two sequences count as wholly different. */
const MAX_EDITS = 300;

/** A run of items that gives way to another. Either may be empty. */
export interface Hunk<T> {
  oldStart: number;
  newStart: number;
  removed: T[];
  added: T[];
}

/** The least that turns one sequence into the other. Items with the same key are equal. */
export function hunksOf<T>(before: T[], after: T[], keyOf: (item: T) => string): Hunk<T>[] {
  const parts = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ oldStart: 0, newStart: 0, removed: before, added: after }];
  const hunks: Hunk<T>[] = [];
  let [oldStart, newStart] = [0, 0];
  let open: Hunk<T> | undefined;
  for (const { added, removed, count } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) {
      open = { oldStart, newStart, removed: [], added: [] };
      hunks.push(open);
    }
    if (open && removed) open.removed = open.removed.concat(before.slice(oldStart, oldStart + count));
    if (open && added) open.added = open.added.concat(after.slice(newStart, newStart + count));
    if (!added) oldStart += count;
    if (!removed) newStart += count;
  }
  return hunks;
}
