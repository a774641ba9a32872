import { posix } from "node:path";
import { isObject, type Json, type JsonObject, stringAt, valueAt } from "../../model/source.ts";
import { readYaml } from "../../parse/yaml.ts";
import { ANY_SECRET, type Assignment, EXPRESSION } from "./expressions.ts";
import { scriptAssignments } from "./scripts.ts";

/** The job that is running. */
export interface RunningJob {
  /** The file that the event started. The job itself may be in a reusable workflow, which the runner does not name. */
  workflow: string;
  id?: string;
  /** `owner/name`. */
  repository?: string;
}

export interface WorkflowAssignment extends Assignment {
  inAnotherJob: boolean;
}

/** GitHub allows a run 50 reusable workflows. */
const MAX_FILES = 200;

/** All that a workflow sets, also through the reusable workflows and composite actions of its own repository. */
export function workflowAssignments(job: RunningJob, read: (path: string) => string | undefined): WorkflowAssignment[] {
  const all: WorkflowAssignment[] = [];
  const seen = new Set<string>();

  function readFile(paths: string[], inAnotherJob: boolean): void {
    const key = `${paths[0]} ${inAnotherJob}`;
    if (seen.has(key) || seen.size >= MAX_FILES) return;
    seen.add(key);
    const yaml = readYaml(paths.reduce<string | undefined>((text, path) => text ?? read(path), undefined) ?? "");
    const file = yaml.ok ? yaml.value[0]?.value : undefined;
    readNode(file, inAnotherJob);
    readNode(valueAt(file, "runs"), inAnotherJob);
    for (const [id, value] of entriesOf(valueAt(file, "jobs")))
      readNode(value, id !== job.id && valueAt(value, "uses") === undefined);
  }

  /** A workflow, a job or a step. They spell `env`, `with` and `uses` alike. */
  function readNode(node: Json | undefined, inAnotherJob: boolean): void {
    if (!isObject(node)) return;
    for (const assignment of assignmentsOf(node)) all.push({ ...assignment, inAnotherJob });
    for (const step of Array.isArray(node.steps) ? node.steps : []) readNode(step, inAnotherJob);
    const used = localPath(stringAt(node, "uses") ?? "", job.repository);
    if (used === undefined) return;
    readFile(
      /\.ya?ml$/.test(used) ? [used] : ["yml", "yaml"].map((end) => posix.join(used, `action.${end}`)),
      inAnotherJob,
    );
  }

  readFile([job.workflow], false);
  return all;
}

function assignmentsOf(node: JsonObject): Assignment[] {
  const declared = valueAt(node, "on", "workflow_call", "inputs") ?? node.inputs;
  const defaults = entriesOf(declared).map(([name, input]): [string, Json] => [name, valueAt(input, "default") ?? ""]);
  const variables = [...entriesOf(node.env), ...entriesOf(valueAt(node, "container", "env"))];
  const inputs = [...entriesOf(node.with), ...entriesOf(node.secrets), ...defaults];
  const as = (kind: Assignment["kind"], entries: [string, Json][]): Assignment[] =>
    entries.map(([name, value]) => ({ kind, name, template: templateOf(value) }));
  return [
    ...as("env", variables),
    ...as("inputs", inputs),
    ...as("env", fetchedSecrets(node)),
    ...[...variables, ...inputs].flatMap(([, value]) => configMapAssignments(templateOf(value))),
    ...scriptAssignments(stringAt(node, "run") ?? stringAt(node, "with", "script") ?? ""),
  ];
}

/** The actions of Vault and of AWS Secrets Manager list the variables that they export, as in `ci/db pin | DB_PIN`. */
function fetchedSecrets(step: JsonObject): [string, Json][] {
  const list = stringAt(step, "with", "secrets") ?? stringAt(step, "with", "secret-ids") ?? "";
  const names = list.replace(EXPRESSION, "").match(/\b[A-Z][A-Z\d_]{2,100}\b/g) ?? [];
  return names.map((name) => [name, ANY_SECRET]);
}

/** The keys of a `config-map`, which may reach the action through an input or a variable of any name. */
function configMapAssignments(template: string): Assignment[] {
  if (!/\bvalue["']?:/.test(template)) return [];
  // The text is YAML only once the runner has filled in its expressions.
  const expressions: string[] = [];
  const yaml = readYaml(
    template.replace(EXPRESSION, (expression) => `EXPRESSION_${expressions.push(expression) - 1}_`),
  );
  return entriesOf(yaml.ok ? yaml.value[0]?.value : undefined).map(([name, entry]) => ({
    kind: "config",
    name,
    template: templateOf(valueAt(entry, "value")).replace(/EXPRESSION_(\d+)_/g, (_, index) => expressions[index] ?? ""),
  }));
}

/** Where a `uses` points, if that is in this repository. */
function localPath(uses: string, repository: string | undefined): string | undefined {
  if (uses.startsWith("./")) return posix.normalize(uses);
  const [, owner, path] = /^([^/]+\/[^/@]+)([^@]*)@/.exec(uses) ?? [];
  return owner && owner.toLowerCase() === repository?.toLowerCase() ? posix.normalize(`.${path}`) : undefined;
}

function entriesOf(value: Json | undefined): [string, Json][] {
  return isObject(value) ? Object.entries(value) : [];
}

function templateOf(value: Json | undefined): string {
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "").trim();
}
