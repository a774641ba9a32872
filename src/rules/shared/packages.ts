import { keyOf } from "../../ecosystems/packages.ts";
import type { Advice, Prose, Remedy } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { DependencyIntent } from "../../model/intent.ts";
import type { Message } from "../../model/run.ts";
import type { Language } from "../../model/source.ts";
import type { Bump, Ecosystem, Environment, PackageVersions } from "../../model/versions.ts";
import { code } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import { majorOf } from "../../text/version.ts";
import { affects, CLI, type Component, KNOWN_VERSIONS, type KnownVersion, type Registry } from "./known-versions.ts";
import { providerVersion, versionInUse } from "./versions.ts";

const ECOSYSTEMS: Partial<Record<Language, Registry>> = {
  typescript: "npm",
  python: "pypi",
  go: "go",
  csharp: "nuget",
  java: "maven",
};

export function projectEcosystem({ project }: Evidence): Registry | undefined {
  const language = knownValue(project)?.language;
  return language && ECOSYSTEMS[language];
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

/** The rows of one kind that a passing project is exposed to. */
export function exposures(evidence: Evidence, kind: KnownVersion["kind"]): KnownVersion[] {
  if (evidence.run.outcome !== "passed") return [];
  return KNOWN_VERSIONS.filter((row) => {
    if (row.kind !== kind || !row.warns) return false;
    const version = versionOf(evidence, row.component);
    const language = knownValue(evidence.project)?.language;
    return version !== undefined && affects(row, version) && (row.language ?? language) === language;
  });
}

/** A directory is code; "the Python on PATH" is words. */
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

export function sentences(...parts: (Prose | undefined | false)[]): Prose {
  return parts.filter(Boolean).join(" ");
}

export function setDependency(
  ecosystem: Ecosystem,
  name: string,
  version: DependencyIntent["version"],
  current?: string,
): Remedy {
  const title =
    "atLeast" in version
      ? `Raise ${code(name)} to ${version.atLeast} or later.`
      : "below" in version
        ? `Hold ${code(name)} below ${version.below}.`
        : `Pin ${code(name)} to ${version.exactly}.`;
  // A new major may change resources in ways that only `up` shows.
  const newMajor = "atLeast" in version && current !== undefined && majorOf(current) !== majorOf(version.atLeast);
  return {
    title,
    intents: [{ kind: "set-dependency", ecosystem, name, version }],
    safety: newMajor ? "review" : "safe",
  };
}

/** The pull request's change to a package, and the remedy that takes it back. */
export function bumpOf(evidence: Evidence, sdk: string): { bump: Bump; told: Prose; revert: Remedy[] } | undefined {
  const bump = knownValue(evidence.change)?.bumps.find((entry) => entry.sdk === sdk);
  if (!bump) return undefined;
  return {
    bump,
    told: `This pull request changes ${code(bump.name)} from ${code(bump.from)} to ${code(bump.to)}.`,
    revert: [setDependency(bump.ecosystem, bump.name, { exactly: bump.from })],
  };
}

/** A dependency remedy in words, for when its patch cannot be made or is not wanted. */
export function dependencyAdvice(evidence: Evidence, { title, intents: [intent] }: Remedy): Advice {
  if (intent?.kind !== "set-dependency") return { text: title };
  const reinstall = knownValue(evidence.versions.environment)?.reinstall;
  if (reinstall) return { text: `${title} Then reinstall, in the project's directory:`, code: reinstall };
  return {
    text: `${title} Change the manifest, and install into the environment that Pulumi runs:`,
    code: installCommand(intent),
  };
}

function installCommand({ ecosystem, name, version }: DependencyIntent): string | undefined {
  const [operator, number] =
    "atLeast" in version
      ? [">=", version.atLeast]
      : "below" in version
        ? ["<", version.below]
        : ["==", version.exactly];
  switch (ecosystem) {
    case "pypi":
      return shell("python", "-m", "pip", "install", `${name}${operator}${number}`);
    case "npm":
      return shell("npm", "install", `${name}@${{ ">=": "^", "<": "<", "==": "" }[operator]}${number}`);
    case "go":
      return shell("go", "get", `${name}@${operator === "<" ? "<" : ""}v${number.replace(/^v/, "")}`);
    case "nuget":
      return shell("dotnet", "add", "package", name, "--version", number);
    default:
      return undefined;
  }
}

const PACKAGE_IN_PATH = [
  /(?:site-packages|dist-packages|sdks\/[\w-]{1,60})\/(\w{1,80})\//,
  /node_modules\/((?:@[\w.-]{1,60}\/)?\w[\w.-]{0,80})\/(?!.{0,400}node_modules\/)/,
  /(?:^|\/)(sdks\/[\w-]{1,60})\//,
  /pkg\/mod\/([^@\s]{1,200})@/,
];

/** The installed or generated package that a file belongs to, as a program imports it. */
export function packageOfFile(file: string): string | undefined {
  const path = file.replaceAll("\\", "/");
  return PACKAGE_IN_PATH.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
}

/** Whose code raised the error. Node's source maps drop the package's name from the paths of provider SDKs. */
export function raiserOf({ frames: [frame] }: Message): { library: boolean; name: Prose } | undefined {
  if (!frame) return undefined;
  const name = packageOfFile(frame.file);
  if (name) return { library: true, name: code(name) };
  return { library: frame.library, name: frame.library ? "a provider SDK" : "the program" };
}
