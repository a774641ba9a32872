import { lowestAllowed, satisfies } from "../../ecosystems/ranges/read.ts";
import type { Advice, Diagnosis, Prose, Remedy } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Message } from "../../model/run.ts";
import type { Environment, PackageVersions } from "../../model/versions.ts";
import { code, list } from "../../text/prose.ts";
import { compareVersions, isBefore } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import { firstMatch } from "../shared/patterns.ts";
import { entryOf, environmentName, releaseOf, whereInstalled } from "../shared/versions/in-use.ts";
import { oldPackageIn } from "../shared/versions/old-package.ts";
import { sentences } from "../shared/wording.ts";

/** A package whose installed version is not the one that the repository asks for. */
interface Mismatch {
  entry: PackageVersions;
  installed: string;
  /** The lowest version that a reinstall could bring. */
  lowest: string | undefined;
  /** "`uv.lock` locks 3.3.1". */
  wanted: Prose;
}

export default {
  id: "drift/stale-environment",
  summary: "The environment that Pulumi runs does not hold what the manifest or lockfile asks for",
  doc: `Pulumi does not run the Python of your shell when Pulumi.yaml has a \`virtualenv\`, and it does not update an
environment that exists already. So \`pip install\` can succeed and change nothing for Pulumi, and a cached \`.venv\` or
\`node_modules\` can outlive a change to the manifest. The error is then that of an old SDK or a missing package, although the
manifest is right.

Reinstall into the environment that the finding names; no file has to change. In CI, put the hash of the manifest and the
lockfile into the cache key. \`preview-doctor versions\` shows the declared, locked and installed version of each package.

If the manifest still allows the bad version, the finding is \`drift/sdk-too-old\`. A mismatch that explains no error is a
warning.`,
  links: ["https://github.com/pulumi/pulumi-aws/issues/2236"],

  explain,

  inspect(evidence) {
    const environment = knownValue(evidence.versions.environment);
    const mismatches = evidence.versions.packages.flatMap((entry) => (entry.sdk && mismatchOf(entry)) || []);
    const [first] = mismatches;
    if (!environment || !first || evidence.run.messages.some((message) => explain(message, evidence))) return [];
    const differences = mismatches.map(
      ({ entry, installed, wanted }) => `${code(entry.name)} is at ${installed}, while ${wanted}`,
    );
    return [
      {
        headline: `The packages in ${environmentName(environment)} are not the ones that the project asks for`,
        cause: `${list(differences, 3)}. So this run may differ from one on a fresh install.`,
        steps: reinstallSteps(evidence, environment),
        subjects: mismatches.map(({ entry }) => entry.name),
        at: first.entry.declared?.location,
        severity: "warning",
        showVersions: true,
      },
    ];
  },
} satisfies Rule;

function explain(message: Message, evidence: Evidence): Diagnosis | undefined {
  const environment = knownValue(evidence.versions.environment);
  return (
    environment && (outOfDate(message, evidence, environment) ?? installedElsewhere(message, evidence, environment))
  );
}

function mismatchOf(entry: PackageVersions | undefined): Mismatch | undefined {
  const installed = knownValue(entry?.installed);
  if (!entry || !installed) return undefined;
  const { ecosystem, declared, locked } = entry;
  const allowed = (version: string): boolean => !declared || satisfies(ecosystem, version, declared.range) !== false;
  if (locked?.known && allowed(locked.value)) {
    if (compareVersions(installed, locked.value) === 0) return undefined;
    return { entry, installed, lowest: locked.value, wanted: `${code(locked.source)} locks ${locked.value}` };
  }
  if (!declared || allowed(installed)) return undefined;
  const wanted = `${code(declared.location.path)} asks for ${code(declared.range)}`;
  return { entry, installed, lowest: lowestAllowed(ecosystem, declared.range), wanted };
}

/** The mismatch, if a reinstall would bring the version that this remedy asks for. */
function fixedByReinstall({ intents: [intent] }: Remedy, evidence: Evidence): Mismatch | undefined {
  if (intent?.kind !== "set-dependency") return undefined;
  const mismatch = mismatchOf(entryOf(evidence, intent));
  if (!mismatch) return undefined;
  const { version } = intent;
  const { entry, lowest } = mismatch;
  if ("atLeast" in version) return lowest && !isBefore(lowest, version.atLeast) ? mismatch : undefined;
  if (!("below" in version)) return undefined;
  const capped = entry.declared && satisfies(entry.ecosystem, version.below, entry.declared.range) === false;
  return (capped || entry.locked?.known) && isBefore(lowest ?? "0", version.below) ? mismatch : undefined;
}

function outOfDate(message: Message, evidence: Evidence, environment: Environment): Diagnosis | undefined {
  const oldPackage = oldPackageIn(message, evidence);
  if (!oldPackage) return undefined;
  const { component, remedies, effect, why } = oldPackage;
  const behind = mismatchOf(entryOf(evidence, component));
  const [mismatch] =
    remedies.length > 0
      ? remedies.flatMap((remedy) => fixedByReinstall(remedy, evidence) ?? [])
      : [behind?.lowest && isBefore(behind.installed, behind.lowest) ? behind : undefined];
  if (!mismatch) return undefined;
  const { entry, installed, wanted } = mismatch;
  return {
    headline: `Pulumi runs a stale ${environmentName(environment)}: it has ${code(entry.name)} ${installed}, but ${wanted}`,
    cause: sentences(
      whereInstalled(evidence, entry),
      `${entry === entryOf(evidence, component) ? "That release" : releaseOf(evidence, component)} ${effect}.`,
      why,
      "The project already asks for a good version, so no file needs to change.",
    ),
    steps: reinstallSteps(evidence, environment),
    subjects: [entry.name],
    at: entry.declared?.location,
    showVersions: true,
  };
}

function installedElsewhere({ text }: Message, evidence: Evidence, environment: Environment): Diagnosis | undefined {
  const name = firstMatch(text, /No module named '(?<name>\w{1,80})'/)?.name;
  const entry = name ? entryOf(evidence, { name, ecosystem: "pypi" }) : undefined;
  const inShell = entry?.elsewhere.find(({ kind }) => kind === "shell");
  if (!entry?.declared || entry.installed || !inShell) return undefined;
  const place = environmentName(environment);
  return {
    headline: `${code(entry.name)} is installed for the Python on your PATH, but Pulumi runs ${place}`,
    cause: `Pulumi runs ${place}, which has no ${code(entry.name)}; the Python on your PATH has ${inShell.version}. ${code(entry.declared.location.path)} already lists the package, so it was only installed into the wrong environment.`,
    steps: reinstallSteps(evidence, environment),
    subjects: [entry.name],
    at: entry.declared.location,
    showVersions: true,
  };
}

function reinstallSteps(evidence: Evidence, environment: Environment): Advice[] {
  const place = environmentName(environment);
  const reinstall = { text: `Reinstall into ${place}, from the project's directory:`, code: environment.reinstall };
  if (!evidence.job.known) return [reinstall];
  return [
    reinstall,
    { text: `If the job restores ${place} from a cache, put the hash of the manifest into the cache's key.` },
  ];
}
