import { keyOf } from "../../../ecosystems/packages.ts";
import { isPin, lowestAllowed } from "../../../ecosystems/ranges/read.ts";
import { providerVersion } from "../../../forecast/providers.ts";
import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { Language } from "../../../model/source.ts";
import { type Environment, type PackageVersions, versionInUse } from "../../../model/versions.ts";
import { code } from "../../../text/prose.ts";
import { isBefore } from "../../../text/version.ts";
import { CLI, CORE_SDK, type Component } from "./components.ts";

/** The project's SDK for a provider, or for `pulumi` its core SDK. */
export function sdkOf(evidence: Evidence, sdk: string): PackageVersions | undefined {
  return evidence.versions.packages.find((entry) => entry.sdk === sdk);
}

/** The version in use, or else the one that the manifest pins, which the run had unless its environment was stale. */
export function likelyVersion(entry: PackageVersions | undefined): string | undefined {
  if (!entry?.declared || !isPin(entry.ecosystem, entry.declared.range)) return versionInUse(entry);
  return versionInUse(entry) ?? lowestAllowed(entry.ecosystem, entry.declared.range);
}

/** The version to compare with a bug that the run showed. A pin that has the fix is ignored: it may not be what ran. */
export function suspectVersion(entry: PackageVersions | undefined, fixedIn: string): string | undefined {
  const likely = likelyVersion(entry);
  return likely && isBefore(likely, fixedIn) ? likely : versionInUse(entry);
}

/** Where the likely version was read: "Pulumi runs 3.7.0", "`uv.lock` locks 3.7.0" or "`requirements.txt` pins 3.7.0". */
export function versionSource(entry: PackageVersions | undefined): Prose | undefined {
  if (entry?.installed?.known) return `Pulumi runs ${entry.installed.value}`;
  if (entry?.locked?.known) return `${code(entry.locked.source)} locks ${entry.locked.value}`;
  const pinned = likelyVersion(entry);
  return pinned && entry?.declared ? `${code(entry.declared.location.path)} pins ${pinned}` : undefined;
}

const CORE_SDK_OF: Partial<Record<Language, Component>> = {
  typescript: CORE_SDK.npm,
  python: CORE_SDK.pypi,
  go: CORE_SDK.go,
  csharp: CORE_SDK.nuget,
  java: CORE_SDK.maven,
};

/** The core SDK of the project's language. */
export function coreSdkOf({ project }: Evidence): Component | undefined {
  const language = knownValue(project)?.language;
  return language && CORE_SDK_OF[language];
}

export function entryOf({ versions }: Evidence, { name, sdk, ecosystem }: Component): PackageVersions | undefined {
  return versions.packages.find(
    (entry) =>
      (ecosystem ?? entry.ecosystem) === entry.ecosystem &&
      (sdk ? entry.sdk === sdk : keyOf(entry.ecosystem, entry.name) === keyOf(entry.ecosystem, name)),
  );
}

export function versionOf(evidence: Evidence, component: Component): string | undefined {
  if (component === CLI) return knownValue(evidence.versions.cli) ?? evidence.run.cliVersion;
  if (component.sdk && !component.ecosystem) return providerVersion(evidence, component.sdk);
  return versionInUse(entryOf(evidence, component));
}

/** "`pulumi` 3.1.0", or with no version to give, "The installed `pulumi`". */
export function releaseOf(evidence: Evidence, component: Component, version = versionOf(evidence, component)): Prose {
  const name = component === CLI ? CLI.name : code(entryOf(evidence, component)?.name ?? component.name);
  return version ? `${name} ${version}` : `The installed ${name}`;
}

/** A directory goes in a code span; "the Python on PATH" does not. */
export function environmentName({ name }: Environment): Prose {
  return name.startsWith("the ") ? name : code(name);
}

/** Where the version was read, and what the user's shell would show instead. Empty when it is not known. */
export function whereInstalled(evidence: Evidence, entry: PackageVersions | undefined): Prose {
  const environment = knownValue(evidence.versions.environment);
  const installed = knownValue(entry?.installed);
  if (!entry || !installed || !environment) {
    return entry?.locked?.known ? `${code(entry.locked.source)} locks ${code(entry.name)} ${entry.locked.value}.` : "";
  }
  const release = `${code(entry.name)} ${installed}`;
  if (entry.ecosystem === "npm") return `Pulumi loads ${release} from ${environmentName(environment)}.`;
  if (entry.ecosystem !== "pypi") return `The program is built with ${release}.`;
  const inShell = entry.elsewhere.find(({ kind, version }) => kind === "shell" && version !== installed);
  const contrast = inShell ? `; the Python on your PATH has ${inShell.version}` : "";
  return `Pulumi runs ${environmentName(environment)}, which has ${release}${contrast}.`;
}
