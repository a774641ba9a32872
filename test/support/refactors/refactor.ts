import type { Move } from "../../../src/forecast/move.ts";
import type { Evidence } from "../../../src/model/evidence.ts";
import { known } from "../../../src/model/fact.ts";
import type { Step } from "../../../src/model/run.ts";
import type { Language } from "../../../src/model/source.ts";
import { aliasRemedies } from "../../../src/rules/shared/plan/alias.ts";
import { editProgram } from "../../../src/syntax/program.ts";
import { filesOf, projectIn } from "../../unit/syntax/support.ts";

export interface Refactor {
  title: string;
  /** ⟦This⟧ is only in the base, ⟪this⟫ only in the pull request, and «this» is what the patch adds. */
  text: string;
  /**
   * The resources of the stack `dev`: `old > new`, `> created` or `unchanged`. Each is a path such as
   * `Site=web | Secret=key`, and a name alone is a ConfigMap's.
   */
  plan: string[];
  /** Why the patch is left for review. */
  doubt?: string;
}

export const STACK_FILES = {
  "Pulumi.dev.yaml": "config:\n  shop:tier: small\n  shop:team: payments\n",
  "Pulumi.prod.yaml": "config:\n  shop:tier: large\n  shop:team: payments\n",
};

export const baseOf = (text: string) => text.replace(/«[^»]*»|⟪[^⟫]*⟫|[⟦⟧]/g, "");
export const patchedOf = (text: string) => text.replace(/⟦[^⟧]*⟧|[⟪⟫«»]/g, "");
export const headOf = (text: string) => patchedOf(text.replace(/«[^»]*»/g, ""));

function typeOf(kind: string) {
  if (kind === "Chart") return "kubernetes:helm.sh/v4:Chart";
  if (kind.startsWith("Bucket")) return `aws:s3/b${kind.slice(1)}:${kind}`;
  return ["ConfigMap", "Secret"].includes(kind) ? `kubernetes:core/v1:${kind}` : `shop:index:${kind}`;
}

/** The states of a resource's ancestors, and then its own. */
function lineageOf(path: string) {
  const states = [];
  for (const part of path.split(" | ")) {
    const [name, kind = "ConfigMap"] = part.split("=").reverse();
    const [type, parent] = [typeOf(kind), states.at(-1)];
    const types = [...(parent?.types ?? []), type];
    const urn = `urn:pulumi:dev::shop::${types.join("$")}::${name}`;
    states.push({ urn, type, types, name, parent: parent?.urn, custom: !/^shop:|Chart$/.test(type) });
  }
  return states;
}

export function planOf(lines: string[]): { steps: Step[]; moves: Move[] } {
  const pairs = lines.map((line) => {
    const [before, after = before] = line.split(/ ?> /);
    return [before ? lineageOf(before) : [], lineageOf(after)];
  });
  const steps = new Map();
  for (const [side, key] of ["old", "new"].entries())
    for (const state of pairs.flatMap((pair) => pair[side])) {
      const step = { ...steps.get(state.urn), urn: state.urn, type: state.type, name: state.name, [key]: state };
      steps.set(state.urn, { ...step, op: step.new ? (step.old ? "same" : "create") : "delete" });
    }
  const moves = pairs.map((pair) => pair.map((states) => steps.get(states.at(-1)?.urn)));
  return {
    steps: [...steps.values()],
    moves: moves.flatMap(([from, to]) => (from && from !== to ? { from, to } : [])),
  };
}

/** The first remedy that can be made into an edit, and the files that it changes. */
export async function patchFor(language: Language, texts: Record<string, string>, plan: string[]) {
  const { steps, moves } = planOf(plan);
  const heads = Object.entries(texts).map(([path, text]) => [path, headOf(text)]);
  const [files, project] = [filesOf({ ...STACK_FILES, ...Object.fromEntries(heads) }), projectIn(language)];
  const changed = Object.entries(texts).map(([path, text]) => ({ path, before: baseOf(text) }));
  const evidence = {
    run: { stack: "dev", config: {}, plan: known({ steps, complete: true, detail: "states" }, "test") },
    files: known(files, "test"),
    project: known(project, "test"),
    change: known({ files: changed, bumps: [] }, "test"),
  } as Evidence;
  const reasons = [];
  for (const remedy of aliasRemedies(evidence, moves)) {
    const edited = await editProgram(files, project, ...remedy.intents);
    if (edited.ok) return { ...remedy, files: Object.fromEntries(edited.value.map(({ path, text }) => [path, text])) };
    reasons.push(edited.reason);
  }
  throw new Error(`No patch: ${reasons.join("; ")}`);
}
