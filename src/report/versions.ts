import { type Fact, knownValue } from "../model/fact.ts";
import type { VersionCell, VersionRow } from "../model/report.ts";
import type { Plan } from "../model/run.ts";
import type { PackageVersions, Versions } from "../model/versions.ts";
import { defaultProviderVersion, isProvider, packageOf, parseUrn, providerUrn } from "../pulumi/urn.ts";
import { code } from "../text/prose.ts";

const MAX_ROWS = 60;

/** Each version with where it was read: the CLI, the runtime, the packages, and the providers in the plan. */
export function versionRows({ cli, runtime, environment, packages }: Versions, plan?: Plan): VersionRow[] {
  const runtimeVersion = runtime.known ? { ...runtime, value: runtime.value.version } : runtime;
  return [
    installedOnly("Pulumi CLI", cli),
    installedOnly(knownValue(runtime)?.name ?? "Runtime", runtimeVersion),
    ...(!environment.known && (runtime.known || runtime.reason !== environment.reason)
      ? [installedOnly("Packages", environment)]
      : []),
    ...packages.map(packageRow),
    ...providerRows(plan),
  ].slice(0, MAX_ROWS);
}

function cell(fact: Fact<string> | undefined): VersionCell | null {
  return fact?.known ? { version: fact.value, source: fact.source.replaceAll("`", "") } : null;
}

function installedOnly(name: string, fact: Fact<string>): VersionRow {
  return {
    name,
    declared: null,
    locked: null,
    installed: cell(fact),
    note: fact.known ? null : `not known: ${fact.reason}`,
  };
}

function packageRow({ name, declared, locked, installed, elsewhere }: PackageVersions): VersionRow {
  const differing = elsewhere.filter(({ version }) => version !== knownValue(installed));
  const notes = [
    ...(installed === undefined ? ["not installed"] : []),
    ...[locked, installed].flatMap((fact) => (fact && !fact.known ? [`not known: ${fact.reason}`] : [])),
    ...differing.map(({ version, source, kind }) =>
      kind === "shell"
        ? `${version} in ${code(source)}, which Pulumi does not use`
        : `another copy, ${version}, in ${code(source)}`,
    ),
  ];
  return {
    name,
    declared: declared
      ? { version: declared.range || "any", source: `${declared.location.path}:${declared.location.line}` }
      : null,
    locked: cell(locked),
    installed: cell(installed),
    note: [...new Set(notes)].join("; ") || null,
  };
}

function providerRows(plan: Plan | undefined): VersionRow[] {
  const versions = new Map<string, Set<string>>();
  const note = (type: string, version: unknown): void => {
    if (typeof version === "string")
      versions.set(packageOf(type), (versions.get(packageOf(type)) ?? new Set()).add(version));
  };
  const steps = plan?.steps.filter((step) => step.op !== "delete") ?? [];
  for (const step of steps.filter(({ type }) => isProvider(type))) {
    note(step.type, step.new?.inputs.version ?? defaultProviderVersion(step.name));
  }
  // Older CLIs send no step for a default provider.
  for (const reference of new Set(steps.map((step) => step.new?.provider))) {
    const provider = parseUrn(providerUrn(reference ?? ""));
    if (provider) note(provider.type, defaultProviderVersion(provider.name));
  }
  return [...versions].map(([name, found]) =>
    installedOnly(`${name} provider`, { known: true, value: [...found].join(", "), source: "the plan" }),
  );
}
