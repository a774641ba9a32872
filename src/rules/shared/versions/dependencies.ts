import type { Advice, Prose, Remedy } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import type { DependencyIntent } from "../../../model/intent.ts";
import type { Bump, Ecosystem } from "../../../model/versions.ts";
import { code } from "../../../text/prose.ts";
import { shell } from "../../../text/shell.ts";
import { majorOf } from "../../../text/version.ts";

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
