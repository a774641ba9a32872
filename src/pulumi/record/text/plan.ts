import type { ResourceName, Step } from "../../../model/run.ts";
import { parseUrn, type Urn } from "../../urn.ts";
import { detached, indentOf } from "../lines.ts";
import { MAX_STEPS } from "../partial-run.ts";
import { ownerOf, type Row } from "./rows.ts";

/** `    +-aws:s3/bucket:Bucket: (create-replacement)`: the margin with its mark, the operation, and its suffix. */
const DIFF_HEADING =
  /^( {0,200}(?:[-+~=<>]{1,2} ?)?)[A-Za-z][\w:./-]{0,300}: \((same|create|update|delete|replace|read|import|refresh|discard|remove)(-[a-z-]{1,30})?\)/;
const DIFF_OPS = ["same", "create", "update", "delete", "replace", "read", "import"] as const;
const MAX_DIFFS = 100;

interface Entry {
  /** Where its type starts, which is where the marks of its own properties stand. */
  column: number;
  op?: Step["op"];
  deletesOriginal?: boolean;
  step?: Step;
}

/** The plan as a text log draws it: in rows, in a tree, or as `--diff` does. It has names, and no states. */
export class TextPlan {
  /** The first URN that was listed, which names the project and the stack. */
  urn: Urn | undefined;
  overflowed = false;
  readonly #steps = new Map<string, Step>();
  #lastRow: Row | undefined;
  #ancestors: { column: number; resource: ResourceName }[] = [];
  /** The `--diff` entry that is being read. */
  #entry: Entry | undefined;

  row(row: Row): void {
    const last = this.#lastRow;
    this.#lastRow = row;
    if (last && repeats(row, last)) return;
    const resource = { type: row.type, name: row.name };
    const parent = this.#parentAt(row.treeColumn ?? -1, resource);
    // A resource that failed before it was planned has a row with no operation.
    if (!row.op || (row.op === "same" && (row.failed || row.text !== ""))) return;
    const step = this.#add(resource, parent, row.op, row);
    for (const property of row.diffs) addDiff(step, property);
  }

  /** Whether the line belongs to the listing of `--diff`. */
  diffLine(line: string): boolean {
    const heading = line.includes(": (") ? DIFF_HEADING.exec(line) : null;
    const entry = this.#entry;
    const indent = indentOf(line);
    if (heading) {
      const [, margin = "", word, suffix] = heading;
      const op = suffix && word !== "read" ? "replace" : DIFF_OPS.find((known) => known === word);
      this.#entry = { column: margin.length, op, deletesOriginal: suffix === "-replaced" };
    } else if (line.startsWith("--outputs:--", indent)) this.#entry = { column: Math.max(2, indent - 2) };
    else if (entry && indent >= Math.max(2, entry.column)) this.#detail(entry, line.slice(indent), indent);
    else if (line.trim() !== "") this.#entry = undefined;
    return this.#entry !== undefined;
  }

  endEntry(): void {
    this.#entry = undefined;
  }

  all(): Step[] {
    // The original of an aliased replacement is deleted under its old name, which is no resource any more.
    const steps = [...this.#steps.values()].filter((step) => step.op !== "other" || !step.deleteBeforeReplace);
    const deleted = new Set(steps.filter(({ op }) => op === "delete").map(identityOf));
    return steps.filter((step) => step.op !== "same" || !deleted.has(identityOf(step)));
  }

  #detail(entry: Entry, content: string, indent: number): void {
    const urn = content.startsWith("[urn=")
      ? parseUrn(detached(content.trimEnd().slice("[urn=".length, -1)))
      : undefined;
    if (urn && entry.op && !entry.step) {
      this.urn ??= urn;
      const resource = { type: urn.type, name: urn.name, urn: urn.urn };
      const above = this.#parentAt(entry.column, resource);
      const parent = above?.type === urn.parentTypes.at(-1) ? above : undefined;
      entry.step = this.#add(resource, parent, entry.op, entry);
    } else if (entry.step && (entry.op === "update" || entry.op === "replace") && !entry.deletesOriginal) {
      const property = indent === entry.column ? /^[-+~] (\w{1,200}) *:/.exec(content)?.[1] : undefined;
      addDiff(entry.step, content.startsWith("[provider: ") ? "provider" : property);
    }
  }

  /** Places a resource in the tree, and gives the one that it hangs from unless that is the stack. */
  #parentAt(column: number, resource: ResourceName): ResourceName | undefined {
    this.#ancestors = this.#ancestors.filter((ancestor) => ancestor.column < column);
    const parent = this.#ancestors.at(-1)?.resource;
    if (column >= 0) this.#ancestors.push({ column, resource });
    return parent && ownerOf(parent) && { ...parent };
  }

  /** One name can be both created and deleted, when the log leaves out the part of the type that changed. */
  #add(resource: ResourceName, parent: ResourceName | undefined, op: Step["op"], { deletesOriginal = false }): Step {
    const key = `${op === "delete"} ${identityOf({ ...resource, parent })}`;
    const known = this.#steps.get(key);
    const step: Step = known ?? {
      ...resource,
      type: detached(resource.type),
      name: detached(resource.name),
      ...(parent && { parent }),
      op: "same",
      diffs: [],
      replaceKeys: [],
      deleteBeforeReplace: false,
    };
    // A replacement has several rows. The first says whether the original goes first.
    if (step.op === "same") step.deleteBeforeReplace = deletesOriginal;
    if (step.op === "same" || step.op === "other") step.op = deletesOriginal ? "other" : op;
    if (known) return step;
    if (this.#steps.size < MAX_STEPS) this.#steps.set(detached(key), step);
    else this.overflowed = true;
    return step;
  }
}

/** Each line that a program prints comes with its resource's row again. */
function repeats(row: Row, last: Row): boolean {
  if (!row.text || !last.text || row.treeColumn) return false;
  return row.name === last.name && row.type === last.type && row.op === last.op;
}

function identityOf({ urn, type, name, parent }: ResourceName & { parent?: ResourceName }): string {
  return urn ?? `${type} ${name} ${parent?.type} ${parent?.name}`;
}

function addDiff(step: Step, property: string | undefined): void {
  if (property && step.diffs.length < MAX_DIFFS && !step.diffs.includes(property)) step.diffs.push(detached(property));
}
