import type { Ecosystem } from "../../../model/versions.ts";

/** The CLI has no `sdk`. A provider with no `ecosystem` is affected in every language. */
export interface Component {
  name: string;
  sdk?: string;
  ecosystem?: Ecosystem;
}

export const CLI: Component = { name: "Pulumi CLI" };

/** The ecosystems that have a core SDK. */
export type Registry = Exclude<Ecosystem, "plugin">;

export const CORE_SDK: Record<Registry, Component> = {
  pypi: { name: "pulumi", sdk: "pulumi", ecosystem: "pypi" },
  npm: { name: "@pulumi/pulumi", sdk: "pulumi", ecosystem: "npm" },
  go: { name: "github.com/pulumi/pulumi/sdk/v3", sdk: "pulumi", ecosystem: "go" },
  nuget: { name: "Pulumi", sdk: "pulumi", ecosystem: "nuget" },
  maven: { name: "com.pulumi:pulumi", sdk: "pulumi", ecosystem: "maven" },
};
