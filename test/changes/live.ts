// The live objects, as the Kubernetes API and the mock of AWS tell of them.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { connect } from "../support/kubernetes-api.ts";
import { KINDS, type KindName } from "./kinds.ts";
import type { Resource } from "./program.ts";

export interface Address {
  kind: KindName;
  name?: string;
  namespace?: string;
  /** For an attachment on AWS: the name of its bucket or role, and the policy that it attaches. */
  owner?: string;
  policy?: string;
}

export interface LiveObject {
  /** Differs once the object has been written to. */
  version: string;
  /** What stands for the data in it: the seed, or the UID of a Kubernetes object. */
  data: string | null;
}

export interface LiveObjects {
  look(address: Address): Promise<LiveObject | null>;
  seed(address: Address): Promise<void>;
  /** Makes an object without Pulumi. */
  create(address: Address, resource?: Resource): Promise<void>;
  close(): void;
}

const ROUTES = {
  metadata: { name: "routes.example.com" },
  spec: {
    group: "example.com",
    scope: "Namespaced",
    names: { kind: "Route", plural: "routes" },
    versions: ["v1beta1", "v1"].map((name) => ({
      name,
      served: true,
      storage: name === "v1",
      schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
    })),
  },
};

export async function openCluster(kubeconfig: string): Promise<LiveObjects> {
  const api = connect(kubeconfig);

  function collection({ kind, namespace }: Address): string {
    const [version, plural] = KINDS[kind].api as [string, string];
    return `/${version === "v1" ? "api" : "apis"}/${version}${namespace ? `/namespaces/${namespace}` : ""}/${plural}`;
  }

  await api.post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", ROUTES);
  return {
    async look(address) {
      const object = await api.get(`${collection(address)}/${address.name}`);
      if (!object || object.metadata.deletionTimestamp) return null;
      return { version: object.metadata.resourceVersion, data: object.metadata.uid };
    },
    async seed() {},
    async create(address, resource) {
      const contents = resource && KINDS[resource.kind].inputs(resource);
      await api.post(collection(address), { metadata: { name: address.name, labels: { tier: "web" } }, ...contents });
    },
    close: api.close,
  };
}

/** One Python process answers every request, since loading boto3 takes longer than all of them. */
export function openAws(lab: string): LiveObjects {
  const script = join(import.meta.dirname, "aws-objects.py");
  const python = spawn(join(lab, "aws/moto/bin/python"), [script], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  const ask = (action: string) => async (address: Address) => {
    python.stdin.write(`${JSON.stringify({ action, address })}\n`);
    const { result, error } = JSON.parse((await answers.next()).value);
    if (error) throw new Error(error);
    return result;
  };
  return { look: ask("look"), seed: ask("seed"), create: ask("create"), close: () => python.stdin.end() };
}
