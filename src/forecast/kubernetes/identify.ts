import type { Evidence } from "../../model/evidence.ts";
import type { ResourceState, Step } from "../../model/run.ts";
import { isObject, stringAt, valueAt } from "../../model/source.ts";
import { type Identity, isHidden, nameKeys, type Side } from "../identity.ts";
import { EVERYWHERE } from "../place.ts";
import { providerOf } from "../providers.ts";
import { stepsOf } from "../steps.ts";
import type { Contents, ResourceType } from "../types/resource-type.ts";
import { clusterOf, rendersToDirectory } from "./cluster.ts";
import { isRelease, type LiveObject, objectOf, objectTypeOf, ownsObject } from "./objects.ts";

const NAMESPACE = "/Namespace";
const CRD = "apiextensions.k8s.io/CustomResourceDefinition";
const FIELD_MANAGER = "pulumi.com/patchFieldManager";

/** The groups that the kinds of `extensions` moved to. */
const FORMERLY_EXTENSIONS = new Set(["apps", "networking.k8s.io", "networking", "policy"]);

const CLUSTER_WIDE =
  /^(?:Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|ClusterRole(?:Binding)?|ClusterIssuer|(?:Storage|Priority|Ingress|Runtime)Class|(?:Mutating|Validating)WebhookConfiguration)$/;

const HOLDS: Record<string, Contents> = {
  "/PersistentVolumeClaim": "volume",
  "/PersistentVolume": "volume",
  "postgresql.cnpg.io/Cluster": "database",
  "acid.zalan.do/postgresql": "database",
  "postgres-operator.crunchydata.com/PostgresCluster": "database",
  "elasticsearch.k8s.elastic.co/Elasticsearch": "database",
};

function kindKey(group: string, kind: string): string {
  return `${FORMERLY_EXTENSIONS.has(group) ? "extensions" : group}/${kind}`;
}

/** Identifies the objects of one plan. */
export class KubernetesObjects {
  readonly #evidence: Evidence;
  /** The kinds whose live objects have no namespace: the server drops the one that a manifest gives them. */
  readonly #clusterWide = new Set<string>();

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    for (const { type, old } of stepsOf(evidence)) {
      const live = valueAt(old?.outputs, "metadata");
      const { group = "", kind } = (isObject(live) && live.name && !live.namespace && objectTypeOf(type)) || {};
      if (kind) this.#clusterWide.add(kindKey(group, kind));
    }
  }

  /** Undefined for a component, and for an object that is only written to a file. */
  identify(step: Step, side: Side): Identity | undefined {
    const { group = "", kind } = objectTypeOf(step.type) ?? {};
    const state = step[side];
    const provider = providerOf(this.#evidence, step, side);
    if (!kind || state?.custom === false || rendersToDirectory(provider)) return undefined;
    if (!state || !provider) return ownsObject(step) ? fromLog(step, side, kindKey(group, kind)) : undefined;

    const patched = ownsObject(step) ? undefined : kind.replace(/Patch$/, "");
    const name = fieldOf(step, state, "name");
    const namespace = this.#isClusterWide(group, patched ?? kind)
      ? ""
      : fieldOf(step, state, "namespace") || String(provider.inputs.namespace ?? "default");
    const place = clusterOf(this.#evidence, provider);
    const base = identityOf({ step, side, place }, group, { kind, name, namespace });
    if (patched) return asPatch(base, state, identityOf(base, group, { kind: patched, name, namespace }));

    const uid = stringAt(state.outputs, "metadata", "uid");
    const defines = ["group", "names.kind"].map((path) => stringAt(state.inputs, "spec", ...path.split(".")));
    return {
      ...base,
      uid: isHidden(uid) ? undefined : uid,
      handles: [...base.handles, ...(base.kind === CRD ? [`${CRD} ${defines.join("/")}`] : [])],
    };
  }

  /** The objects that a deployed Helm release lists, under keys such as `Deployment.apps/v1`. */
  listedBy(release: Identity): Identity[] {
    const listed = isRelease(release.step.type) && release.step.old?.outputs.resourceNames;
    return Object.entries(isObject(listed) ? listed : {}).flatMap(([type, paths]) => {
      const [kind = "", ...groups] = type.replace(/\/.*/, "").split(".");
      const group = groups.join(".");
      return (Array.isArray(paths) ? paths : []).map((path): Identity => {
        const [name = "", home = release.names.namespace] = String(path).split("/").reverse();
        const namespace = this.#isClusterWide(group, kind) ? "" : home;
        return { ...identityOf(release, group, { kind, name, namespace }), listed: true };
      });
    });
  }

  #isClusterWide(group: string, kind: string): boolean {
    return CLUSTER_WIDE.test(kind) || this.#clusterWide.has(kindKey(group, kind));
  }
}

/** The live object's value where there is one. All of `metadata` may be one secret or unknown value. */
function fieldOf({ type }: Step, { inputs, outputs }: ResourceState, field: string): string {
  const values = [outputs, inputs].map((side) => {
    const holder = isRelease(type) ? side : side.metadata;
    return isObject(holder) ? stringAt(holder, field) : stringAt(side, "metadata");
  });
  return values.find((value) => value && !isHidden(value)) ?? values[1] ?? "";
}

function rowFor(key: string, noun: string): ResourceType {
  return {
    noun,
    identity: ["name", "namespace"],
    holds: HOLDS[key],
    source: "run",
  };
}

function identityOf(
  { step, side, place }: Pick<Identity, "step" | "side" | "place">,
  group: string,
  { kind: noun, name, namespace = "" }: LiveObject,
): Identity {
  const kind = kindKey(group, noun);
  const names: Identity["names"] = name ? { name, namespace } : {};
  const keys = nameKeys(kind, names);
  const shown = { kind: noun, name, namespace: isHidden(namespace) ? undefined : namespace || undefined };
  return {
    step,
    side,
    place,
    kind,
    type: rowFor(kind, noun),
    names,
    keys,
    needs: [{ handle: `${NAMESPACE} ${namespace}` }, { handle: `${CRD} ${group}/${noun}` }],
    handles: [...keys, ...(kind === NAMESPACE ? [`${NAMESPACE} ${name}`] : [])],
    object: name && !isHidden(name) ? shown : { kind: noun, name: step.name },
  };
}

/** A Patch owns some fields of its target, under a field manager. Pulumi draws a new manager unless the program names one. */
function asPatch(patch: Identity, { inputs }: ResourceState, target: Identity): Identity {
  const manager = stringAt(inputs, "metadata", "annotations", FIELD_MANAGER);
  const names: Identity["names"] = manager ? { ...patch.names, manager } : {};
  const needs = [...target.needs, ...target.keys.map((handle) => ({ handle }))];
  return { ...patch, names, keys: nameKeys(patch.kind, names), needs, handles: [] };
}

/** A text log shows only logical names. A loader's child is named after its object, and a v2 or v4 loader puts its own name first. */
function fromLog(step: Step, side: Side, kind: string): Identity {
  const object = objectOf(step);
  const spellings = [object.name, ...(side === "new" ? [step.name.slice(step.name.indexOf(":") + 1)] : [])];
  const keys = spellings.flatMap((name) => nameKeys(kind, { name }));
  const type = rowFor(kind, object.kind);
  return { step, side, kind, type, names: {}, place: EVERYWHERE, keys, needs: [], handles: [], object };
}
