import type { Remedy } from "../../../model/diagnosis.ts";
import type { Intent } from "../../../model/intent.ts";
import { isBefore, majorOf } from "../../../text/version.ts";
import { setDependency } from "../versions/dependencies.ts";

export const KUBERNETES_SDKS = {
  npm: { name: "@pulumi/kubernetes", core: "@pulumi/pulumi" },
  pypi: { name: "pulumi-kubernetes", core: "pulumi" },
  nuget: { name: "Pulumi.Kubernetes", core: undefined },
} as const;

/** What the late 3.x releases require of the core SDK in Node and Python. */
const CORE_FLOOR = { since: "3.21.2", needs: "3.25.0" };

/** Whether a fix is a later release of the same major version. A new major changes how objects are applied. */
export function isRaisable(version: string | undefined, fixedIn: string): boolean {
  return version !== undefined && isBefore(version, fixedIn) && majorOf(version) === majorOf(fixedIn);
}

/** Raises the Kubernetes SDK, and with it a pin of the core SDK that would stop it from installing. */
export function raiseKubernetesSdk(ecosystem: keyof typeof KUBERNETES_SDKS, version: string): Remedy {
  const { name, core } = KUBERNETES_SDKS[ecosystem];
  const remedy = setDependency(ecosystem, name, { atLeast: version });
  if (!core || majorOf(version) !== 3 || isBefore(version, CORE_FLOOR.since)) return remedy;
  const floor: Intent = {
    kind: "set-dependency",
    ecosystem,
    name: core,
    version: { atLeast: CORE_FLOOR.needs },
    forced: true,
  };
  return { ...remedy, intents: [...remedy.intents, floor] };
}
