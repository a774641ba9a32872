import type { Evidence } from "../../model/evidence.ts";
import { type ResourceState, SECRET_VALUE, type Step, UNKNOWN_VALUE } from "../../model/run.ts";
import { type Json, stringAt, valueAt } from "../../model/source.ts";
import { kindOf } from "../../pulumi/urn.ts";
import { parentOf } from "../steps.ts";

export const PROVIDER_TYPE = "pulumi:providers:kubernetes";

/** What a resource's type token says of its objects. Old CLIs print a type without its version. */
interface ObjectType {
  /** Empty for the core group. */
  group: string;
  version?: string;
  kind: string;
}

/** An object in a cluster, or a Helm release. */
export interface LiveObject {
  kind: string;
  name: string;
  namespace?: string;
}

/** A ConfigFile, ConfigGroup, Chart or Directory: a component whose children come from manifests. */
export function isLoader(type: string): boolean {
  return /^kubernetes:(?:yaml|helm\.sh|kustomize)(?:\/v\d)?:(?:ConfigFile|ConfigGroup|Chart|Directory)$/.test(type);
}

/** Whether a loader makes a step's object. In a log that draws no tree, only a `namespace/name` shows that. */
export function isLoaderChild(evidence: Evidence, step: Step): boolean {
  return step.name.includes("/") || isLoader(parentOf(evidence, step)?.type ?? "");
}

/** A `yaml/v2`, `helm/v4` or `kustomize/v2` loader, which runs in the provider and not in the program. */
export function isRemoteLoader(type: string): boolean {
  return isLoader(type) && /(?:yaml|kustomize)\/v2:|\/v4:/.test(type);
}

export function isRelease(type: string): boolean {
  return /^kubernetes:helm\.sh(?:\/v\d)?:Release$/.test(type);
}

/** Undefined for a loader, and for another provider's type. */
export function objectTypeOf(type: string): ObjectType | undefined {
  const [provider, module, kind] = type.split(":");
  if (provider !== "kubernetes" || !module || !kind || isLoader(type)) return undefined;
  if (/^v\d\w{0,12}$/.test(module)) return { group: "", version: module, kind };
  const [group = "", version] = module.split("/");
  return { group: group === "core" ? "" : group, version, kind };
}

/** `apps/v1`, or `v1` for the core group. */
export function apiVersionOf(type: string): string | undefined {
  const { group, version } = objectTypeOf(type) ?? {};
  return version && (group ? `${group}/${version}` : version);
}

/** Whether a step's resource owns a whole object or release. A Patch owns only some fields of another's. */
export function ownsObject(step: Step): boolean {
  const state = step.new ?? step.old;
  const kind = objectTypeOf(step.type)?.kind;
  if (kind === undefined || state?.custom === false) return false;
  return !kind.endsWith("Patch") || stringAt(state?.inputs, "kind") === kind;
}

/** Undefined when the plan hides the name or the namespace, or leaves them to `up`. */
export function objectIn(type: string, state: ResourceState | undefined): LiveObject | undefined {
  const path = isRelease(type) ? [] : ["metadata"];
  // The outputs are the live object, in which the server has filled in or dropped the namespace.
  const values = isPlain(valueAt(state?.outputs, ...path, "name")) ? state?.outputs : state?.inputs;
  const field = (key: string): Json | undefined => valueAt(values, ...path, key);
  const [name, namespace] = [field("name"), field("namespace")];
  if (!isPlain(name) || (namespace && !isPlain(namespace))) return undefined;
  return { kind: kindOf(type), name, namespace: isPlain(namespace) ? namespace : undefined };
}

export function isPlain(value: Json | undefined): value is string {
  return typeof value === "string" && value !== "" && value !== UNKNOWN_VALUE && value !== SECRET_VALUE;
}

/** A step's object. Where the plan has no states, its logical name stands in, less the prefix of a v2 or v4 loader. */
export function objectOf(step: Step): LiveObject {
  const object = objectIn(step.type, step.old) ?? objectIn(step.type, step.new);
  return object ?? { kind: kindOf(step.type), name: step.name.replace(/^[^:/]{1,200}:(?=[^/]{1,63}\/)/, "") };
}

/** `web/tls`, or the name alone where there is no namespace. */
export function pathOf({ name, namespace }: Omit<LiveObject, "kind">): string {
  return namespace ? `${namespace}/${name}` : name;
}

/** The name in the API server's `configmaps "web" already exists`. */
export function existingName(text: string): string | undefined {
  return / "([^"\n]{1,253})" already exists/.exec(text)?.[1];
}
