import type { Remedy } from "../../../model/diagnosis.ts";
import type { DependencyIntent } from "../../../model/intent.ts";
import { code } from "../../../text/prose.ts";
import { isBefore, majorOf } from "../../../text/version.ts";

export const KUBERNETES_SDKS = {
  npm: { name: "@pulumi/kubernetes", core: "@pulumi/pulumi" },
  pypi: { name: "pulumi-kubernetes", core: "pulumi" },
  nuget: { name: "Pulumi.Kubernetes", core: undefined },
} as const;

/** What the late 3.x releases require of the core SDK in Node and Python. */
const CORE_FLOOR = { since: "3.21.2", needs: "3.25.0" };

/** Raises the Kubernetes SDK, and with it a pin of the core SDK that would stop it from installing. */
export function raiseKubernetesSdk(ecosystem: keyof typeof KUBERNETES_SDKS, version: string): Remedy {
  const { name, core } = KUBERNETES_SDKS[ecosystem];
  const intents: DependencyIntent[] = [{ kind: "set-dependency", ecosystem, name, version: { atLeast: version } }];
  if (core && majorOf(version) === 3 && !isBefore(version, CORE_FLOOR.since))
    intents.push({
      kind: "set-dependency",
      ecosystem,
      name: core,
      version: { atLeast: CORE_FLOOR.needs },
      forced: true,
    });
  return { title: `Raise ${code(name)} to ${version} or later.`, intents, safety: "safe" };
}
