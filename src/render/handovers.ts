import type { Prose } from "../model/diagnosis.ts";
import { groupBy } from "../model/groups.ts";
import type { Report } from "../model/report.ts";
import { clip, code, list, plural } from "../text/prose.ts";

const MAX_LISTED = 10;

/** A sentence for each pair of stacks of which one deletes a live object that the other creates, imports or reads. */
export function handoversIn(reports: Report[], nameOf: (report: Report) => string): Prose[] {
  const creators = new Map(reports.flatMap((report) => (report.objects?.created ?? []).map((id) => [id, report])));
  const sentences = reports.flatMap((owner) => {
    const byCreator = groupBy(owner.objects?.deleted ?? [], ({ ids }) =>
      ids.map((id) => creators.get(id)).find((creator) => creator && creator !== owner),
    );
    return [...byCreator].map(([creator, objects]) => {
      const labels = objects.map(({ label }) => clip(label, 200));
      const [from, to] = [owner, creator].map((report) => code(clip(nameOf(report), 100)));
      return `${from} deletes ${list(labels, 3)}, which ${to} now declares.`;
    });
  });
  const rest = sentences.length - MAX_LISTED;
  return [...sentences.slice(0, MAX_LISTED), ...(rest > 0 ? [`And ${plural(rest, "more such pair")} of stacks.`] : [])];
}

export const HANDOVER_ADVICE: Prose =
  "If the new owner deploys first, it either fails, or takes the object and the old owner's `up` then deletes it. If it deploys second, the object is created again. To move it whole, first deploy `retainOnDelete` in the old stack. Then remove it there, and `import` it in the new one.";
