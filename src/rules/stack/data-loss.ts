import { providerOf, rendersToDirectory } from "../../forecast/kubernetes/provider.ts";
import { destroys, replaceKeysOf, settledSteps, shortType } from "../../forecast/steps.ts";
import type { Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { type Group, groupBy } from "../../model/groups.ts";
import type { Step } from "../../model/run.ts";
import { packageOf } from "../../pulumi/urn.ts";
import { code, list, plural } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { aliasAdvice, aliasRemedies, describeMove } from "../shared/plan/alias.ts";
import { findRenames, type Rename } from "../shared/plan/renames.ts";
import { becauseChanged, targetIn } from "../shared/plan/steps.ts";
import { bumpFacts } from "../shared/repository/change.ts";
import { factsFor, namesOf } from "../shared/wording.ts";
import { type Store, storeOf } from "./data-loss/stateful-types.ts";

const LOST: Record<Store, Prose> = {
  database: "A database's data goes with it",
  bucket: "A bucket's contents go with it",
  volume: "A volume's data goes with it",
  key: "Whatever a key encrypts cannot be read without it",
  cluster: "Everything that runs in a cluster goes with it",
};

export default {
  id: "stack/data-loss",
  summary: "The plan deletes or replaces a database, bucket, volume, key or cluster",
  doc: `A new resource of these types does not have what the old one held. The rule knows the usual ones of AWS, Google Cloud, Azure and a
few other providers, and the databases of some Kubernetes operators.

| The plan | Severity |
|---|---|
| Deletes one and creates it again under a new name or parent: both have the same cloud name or the same logical name, or the pull request renames it | Error, with the alias |
| Deletes one and creates another of its type, with nothing to prove a rename | Warning, with an alias for review |
| Deletes or replaces one | Warning, with the properties that force the replacement |

Resources with \`retainOnDelete\` are not reported, and neither is the partial plan of a failed preview. To make such a plan fail
outright, set \`protect\` on the resource.`,
  patch: "Adds an alias, when the resource was only renamed",
  links: ["https://www.pulumi.com/docs/iac/concepts/options/aliases/"],
  yieldsTo: [
    "kubernetes/kubeconfig-unknown",
    "kubernetes/provider-replaced",
    "kubernetes/api-version-conflict",
    "kubernetes/object-renamed",
    "stack/protected-resource",
  ],
  inspect(evidence) {
    const losses = settledSteps(evidence).filter(
      (step) => destroys(step) && storeOf(step.type) && !rendersToDirectory(providerOf(evidence, step, "old")),
    );
    const renames = findRenames(
      evidence,
      losses.filter(({ op }) => op === "delete"),
    );
    return [...groupBy(losses, ({ type }) => storeOf(type))].flatMap(([store, steps]) => {
      const renamed = groupBy(
        steps.flatMap((step) => renames.get(step) ?? []),
        ({ certain }) => certain,
      );
      const others = groupBy(steps, (step) => (renames.has(step) ? undefined : step.op));
      return [
        ...[...renamed.values()].map((group) => diagnoseRename(evidence, group, store)),
        ...[...others.values()].map((group) => diagnoseLoss(evidence, group, store)),
      ];
    });
  },
} satisfies Rule;

function describe(steps: Group<Step>, store: Store): Prose {
  return steps.length === 1 ? `the ${store} ${code(steps[0].name)}` : plural(steps.length, store);
}

/** The settings in the state that decide whether the provider goes through with a delete. */
function safeguardsOf({ old }: Step): Prose[] {
  const { deletionProtection, forceDestroy, skipFinalSnapshot } = old?.inputs ?? {};
  return [
    ...(deletionProtection === true ? ["`deletionProtection` is on, so `up` will fail at the delete."] : []),
    ...(forceDestroy === true ? ["`forceDestroy` is on, so it is deleted even if it is not empty."] : []),
    ...(skipFinalSnapshot === true ? ["`skipFinalSnapshot` is on, so no snapshot is kept."] : []),
  ];
}

function common(evidence: Evidence, steps: Group<Step>): Pick<Diagnosis, "subjects" | "facts"> {
  const describeStep = (step: Step): Prose =>
    [`${code(step.name)} (${code(step.type)}) is ${step.op}d${becauseChanged([step])}.`, ...safeguardsOf(step)].join(
      " ",
    );
  return {
    subjects: steps.map(({ type, name }) => `${shortType(type)}/${name}`),
    facts: [...bumpFacts(evidence, packageOf(steps[0].type)), ...factsFor(steps, describeStep)],
  };
}

function diagnoseRename(evidence: Evidence, renames: Group<Rename>, store: Store): Diagnosis {
  const [first, ...rest] = renames;
  const steps: Group<Step> = [first.from, ...rest.map(({ from }) => from)];
  const what = describe(steps, store);
  return {
    ...common(evidence, steps),
    headline: first.certain
      ? `A rename deletes ${what}`
      : `The plan deletes ${what} and creates ${rest.length === 0 ? code(first.to.name) : "as many"}`,
    cause: first.certain
      ? `${describeMove(evidence, first)}, so Pulumi creates a new ${store} and deletes the one that it has. ${LOST[store]}.`
      : `${code(first.from.name)} and ${code(first.to.name)} are of one type, which is how a rename looks; the plan cannot tell it from a new ${store} that is meant to start empty. ${LOST[store]}.`,
    steps: [
      aliasAdvice(evidence, renames),
      { text: `If you do want a new ${store}, add it in one change and remove the old one in a later change.` },
    ],
    remedies: aliasRemedies(evidence, renames, first.certain ? "safe" : "review"),
    at: targetIn(evidence, first.to),
    severity: first.certain ? "error" : "warning",
    outlook: `\`pulumi up\` will delete ${what}`,
  };
}

function diagnoseLoss(evidence: Evidence, steps: Group<Step>, store: Store): Diagnosis {
  const [first] = steps;
  const what = describe(steps, store);
  const names = namesOf(steps);
  const replaced = first.op === "replace";
  const keys = list([...new Set(steps.flatMap(replaceKeysOf))].map(code), 4);
  const reason = replaced
    ? `Pulumi replaces ${names}${becauseChanged(steps)}: it makes a new ${store} and deletes the old one.`
    : `The program no longer declares ${names}.`;
  const keep = replaced
    ? `If it must stay, take back the change${keys ? ` to ${keys}` : ""}, or list ${keys ? "that" : "the property"} under \`ignoreChanges\`.`
    : "If it must stay, declare it again; if it was only renamed, give the new resource an alias. To have Pulumi forget it, first deploy it with `retainOnDelete`, and remove it in a later change.";
  return {
    ...common(evidence, steps),
    headline: `The plan ${first.op}s ${what}`,
    cause: [reason, `${LOST[store]}.`, ...(steps.length === 1 ? safeguardsOf(first).slice(0, 1) : [])].join(" "),
    steps: [
      { text: keep },
      { text: "If this is intended, make sure before you merge that what it holds is backed up or no longer needed." },
    ],
    at: replaced ? targetIn(evidence, first) : undefined,
    severity: "warning",
    outlook: `\`pulumi up\` will ${first.op} ${what}`,
  };
}
