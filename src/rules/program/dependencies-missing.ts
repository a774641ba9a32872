import { posix } from "node:path";
import { keyOf } from "../../ecosystems/packages.ts";
import type { Advice, Diagnosis, Remedy } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Message } from "../../model/run.ts";
import { type Location, stringAt } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { packageOfFile } from "../shared/errors/frames.ts";
import { echoesOfExit } from "../shared/errors/plugin-exit.ts";
import { firstMatch } from "../shared/patterns.ts";
import { remedyIf } from "../shared/remedy.ts";
import { findJob, findPulumiStep, insertStepBefore } from "../shared/repository/workflow.ts";
import { setDependency } from "../shared/versions/dependencies.ts";
import { entryOf, environmentName, versionInUse } from "../shared/versions/in-use.ts";

type Registry = "npm" | "pypi";

const NO_SDK = "It looks like the Pulumi SDK has not been installed";
const NODE_MODULE =
  /Cannot find (?:module|package) '(?<name>(?:@\w[\w.-]{0,60}\/)?\w[\w.-]{0,100})(?:\/[^'\n]{0,200})?'/;
/** Early language hosts load the SDK by its full path. */
const NO_SDK_FILE = /Cannot find module '[^'\n]{1,400}node_modules[\\/]@pulumi[\\/]pulumi[\\/]cmd[\\/]run'/;
const PYTHON_MODULE = /No module named '?(?<name>(?:google|azure)\.\w{1,60}|\w{1,80})(?![\w.])/;
const MANIFESTS: Record<Registry, string[]> = { npm: ["package.json"], pypi: ["requirements.txt", "pyproject.toml"] };
const INSTALLS =
  /\b(?:npm (?:ci|i|install)|pnpm i(?:nstall)?|yarn|bun install|pip3? install|uv sync|poetry install|pulumi install)\b/;

/** Modules whose package has another name. */
const DISTRIBUTIONS = new Map([
  ["yaml", "PyYAML"],
  ["grpc", "grpcio"],
  ["google.protobuf", "protobuf"],
  ["dotenv", "python-dotenv"],
  ["pkg_resources", "setuptools"],
]);

/** Faults in fetching or recording dependencies, by the package manager that prints them. */
const UNRESOLVED: { pattern: RegExp; headline: string; cause: string; step: Advice }[] = [
  {
    pattern:
      /missing go\.sum entry(?: for module providing package (?<name>[\w./-]{1,200}))?|updates to go\.(?:mod|sum) needed/,
    headline: "`go.mod` and `go.sum` do not cover",
    cause:
      "Go builds only with modules whose checksums are recorded, and an import or a version was changed without them.",
    step: { text: "Run this in the program's directory, and commit both files:", code: "go mod tidy" },
  },
  {
    pattern:
      /(?:no required module provides|cannot find module providing) package (?<name>[\w./-]{1,200}\w)|cannot find package "(?<other>[\w./-]{1,200})"|go\.mod file not found|no go\.mod file found/,
    headline: "No Go module provides",
    cause: "Either `go.mod` does not require the module, or the import path is wrong, such as in its major version.",
    step: { text: "Run this in the program's directory, and commit `go.mod` and `go.sum`:", code: "go mod tidy" },
  },
  {
    pattern: /Failed to load gRPC binary module|was compiled against a different Node\.js version/,
    headline: "This Node cannot load the native code among",
    cause: "`node_modules` was installed on another system or for another version of Node, and then copied or cached.",
    step: { text: "Build it again here:", code: "npm rebuild" },
  },
  {
    pattern: /go: inconsistent vendoring/,
    headline: "The `vendor` folder does not hold",
    cause: "`go.mod` has changed since the folder was written.",
    step: { text: "Write it again, and commit it:", code: "go mod vendor" },
  },
  {
    pattern:
      /error NU110[1-3]: Unable to find (?:a stable )?package '?(?<name>[\w.]{0,100}\w)|error (?:NU1301|NETSDK1004):/,
    headline: "NuGet cannot restore",
    cause:
      "A package source does not exist, cannot be reached from here, or lacks that version. A source that is a folder on one developer's machine is a common reason.",
    step: {
      text: "Check the sources in `nuget.config` and the version in the project, then:",
      code: "dotnet nuget list source && dotnet restore",
    },
  },
  {
    pattern: /Could not resolve (?:dependencies for project|all (?:files|dependencies|artifacts) for configuration)/,
    headline: "The Java build cannot fetch",
    cause:
      "A dependency's version does not exist in the repositories that the build names, or they cannot be reached from here.",
    step: { text: "Check the coordinates of the artifact that the error names, and the build's repositories." },
  },
  {
    pattern: /No matching distribution found for (?<name>\S{1,100})|ResolutionImpossible|installing dependencies via '/,
    headline: "pip cannot install",
    cause:
      "No release fits the requirements as they are written: a version does not exist for this Python, or two pins rule each other out.",
    step: {
      text: "Correct the requirement, and check it with:",
      code: "python -m pip install --dry-run -r requirements.txt",
    },
  },
];

export default {
  id: "program/dependencies-missing",
  summary: "The program's dependencies are not installed, restored, built or recorded",
  doc: `\`pulumi preview\` does not install a project's dependencies, so a job needs a step that does, in the project's directory
and into the environment that Pulumi runs. \`pulumi install\` does so for every language.

A package that works on one machine only is usually missing from the manifest. An SDK from \`pulumi package add\` must be
generated and built after each checkout, which \`--ignore-scripts\` prevents.

If the package is installed for another Python than Pulumi's, the finding is \`drift/stale-environment\`. A missing
\`pkg_resources\` inside a provider SDK is \`drift/sdk-too-old\`.`,
  patch: "Adds an install step to the workflow, or the missing Pulumi package to the manifest",
  links: ["https://github.com/pulumi/actions/issues/1260"],
  yieldsTo: [
    "drift/stale-environment",
    "drift/sdk-too-old",
    "drift/provider-upgrade",
    "drift/runtime-version",
    "program/module-format",
    "program/serialization",
    "program/virtualenv-invalid",
  ],

  explain(message, evidence) {
    const missing = missingPackage(message, evidence);
    const diagnosis =
      unbuiltSdk(message) ?? (missing ? notInstalled(message, evidence, ...missing) : unresolved(message));
    // Without the SDK, Node's language host exits, and the engine then reports the lost connection.
    return diagnosis && { ...diagnosis, explains: message.text.includes(NO_SDK) ? echoesOfExit(evidence) : [] };
  },
} satisfies Rule;

function missingPackage({ text }: Message, evidence: Evidence): [Registry, string] | undefined {
  const module = firstMatch(text, PYTHON_MODULE)?.name;
  if (module)
    return isOwnCode(module, evidence)
      ? undefined
      : ["pypi", DISTRIBUTIONS.get(module) ?? module.replace(/[_.]/g, "-")];
  const name = firstMatch(text, NODE_MODULE)?.name;
  if (name) return isOwnCode(name, evidence) ? undefined : ["npm", name];
  if (NO_SDK_FILE.test(text)) return ["npm", "@pulumi/pulumi"];
  if (!text.includes(NO_SDK)) return undefined;
  // Python's host prints this after any failed import, whose own error says more.
  if (text.includes("pip install")) return text.includes("ImportError") ? undefined : ["pypi", "pulumi"];
  return knownValue(evidence.project)?.language === "python" ? ["pypi", "pulumi"] : ["npm", "@pulumi/pulumi"];
}

/** A module of the repository's own is missing from the search path, and no install brings it. */
function isOwnCode(name: string, evidence: Evidence): boolean {
  if (/^@|pulumi/.test(name) || declaration(evidence, "npm", name) || declaration(evidence, "pypi", name)) return false;
  const forms = [`/${name}.py`, `/${name}/__init__.py`, `/${name}.ts`, `/${name}/index.ts`];
  return (
    knownValue(evidence.files)
      ?.paths()
      .some((path) => forms.some((form) => `/${path}`.endsWith(form))) ?? false
  );
}

function declaration(evidence: Evidence, ecosystem: Registry, name: string): Location | undefined {
  const tracked = entryOf(evidence, { name, ecosystem })?.declared?.location;
  const project = knownValue(evidence.project);
  if (tracked || !project) return tracked;
  const directories = [project.programDirectory, project.directory, "."];
  for (const path of directories.flatMap((directory) =>
    MANIFESTS[ecosystem].map((file) => posix.join(directory, file)),
  )) {
    const lines = knownValue(evidence.files)?.read(path)?.split("\n") ?? [];
    const index = lines.findIndex((line) => {
      const words = line.trim().startsWith("#") ? [] : (line.match(/[@\w][\w./-]{0,200}/g) ?? []);
      return words.some((word) => keyOf(ecosystem, word) === keyOf(ecosystem, name));
    });
    if (index !== -1) return { path, line: index + 1 };
  }
  return undefined;
}

function notInstalled(message: Message, evidence: Evidence, ecosystem: Registry, name: string): Diagnosis {
  const environment = knownValue(evidence.versions.environment);
  const place = environment ? environmentName(environment) : "the environment that Pulumi runs";
  const command = environment?.reinstall ?? "pulumi install";
  const declared = declaration(evidence, ecosystem, name);
  const importer = importerOf(message);
  const common = { headline: `${code(name)} is not installed in ${place}`, subjects: [name] };
  const install = { text: "Install the dependencies before the preview, in the project's directory:", code: command };
  if (declared || (environment && !environment.exists)) {
    return {
      ...common,
      cause: `${declared ? `${code(declared.path)} lists it, but a` : "A"} preview installs nothing, and ${environment?.exists === false ? `${place} does not exist here` : "no install has put it there"}.`,
      steps: [install],
      remedies: installStep(evidence, command),
      at: declared,
    };
  }
  if (importer) {
    const cause = `${code(importer)} imports it, so the install is incomplete, or that package does not declare it.`;
    return {
      ...common,
      cause,
      steps: [install, { text: `If it is still missing, add ${code(name)} to the project's own dependencies.` }],
    };
  }
  const add = {
    text: "Check the name, which can differ from the import's, and add the package to the manifest:",
    code: addCommand(environment?.manager, ecosystem, name),
  };
  if (!evidence.project.known) {
    const cause =
      "Either the dependencies were not installed before Pulumi ran, or the manifest does not list this one.";
    return { ...common, cause, steps: [install, { ...add, text: "If the manifest does not list it, add it:" }] };
  }
  // Only a version that is known to be in use is added: a guessed name could be someone else's package.
  const entry = entryOf(evidence, { name, ecosystem });
  const atLeast = entry?.sdk && (versionInUse(entry) ?? entry.elsewhere[0]?.version);
  return {
    ...common,
    cause: "The program imports it, and the project's manifest does not list it.",
    steps: [add],
    remedies: atLeast
      ? [{ ...setDependency(ecosystem, name, { atLeast }), title: `Add ${code(name)} to the manifest.` }]
      : [],
  };
}

function importerOf({ text, frames }: Message): string | undefined {
  const file = firstMatch(text, /Require stack:\s{1,40}- (?<file>[^\n]{1,400})/)?.file;
  return packageOfFile(file ?? (text.includes("No module named") ? (frames[0]?.file ?? "") : ""));
}

function addCommand(manager: string | undefined, ecosystem: Registry, name: string): string {
  if (manager && manager !== "pip") return shell(manager, manager === "npm" ? "install" : "add", name);
  return ecosystem === "npm"
    ? shell("npm", "install", name)
    : `${shell("echo", name)} >> requirements.txt && pulumi install`;
}

function installStep(evidence: Evidence, run: string): Remedy[] {
  const step = findPulumiStep(evidence);
  const directory = knownValue(evidence.project)?.directory ?? ".";
  const installs = findJob(evidence)?.steps.some(({ value }) => INSTALLS.test(stringAt(value, "run") ?? ""));
  if (!step || installs) return [];
  const inserted = { name: "Install dependencies", run, ...(directory !== "." && { "working-directory": directory }) };
  return remedyIf(insertStepBefore(step, inserted), "Install the dependencies before the preview.", "safe");
}

function unbuiltSdk({ text }: Message): Diagnosis | undefined {
  const unbuilt =
    /Stripping types is currently unsupported for files under node_modules|node_modules[\\/][^'\n]{1,200}'\. Please verify that the package\.json has a valid "main"|sdks[\\/][^\s(]{1,200}\([\d,]{3,20}\): error TS2307/;
  if (!unbuilt.test(text)) return undefined;
  const name = firstMatch(
    text.replaceAll("\\", "/"),
    /node_modules\/(?<name>@[\w.-]{1,60}\/[\w.-]{1,80})\/(?:index\.ts|bin\/)/,
    /(?<name>sdks\/[\w-]{1,60})\//,
  )?.name;
  return {
    headline: `${name ? code(name) : "A package"} is there, but has not been installed and built`,
    cause:
      "An SDK from `pulumi package add`, like a workspace package, comes as TypeScript source. Its install script fetches its own dependencies and compiles it, and that has not run.",
    steps: [
      {
        text: "Install with scripts allowed (with pnpm, list the package under `onlyBuiltDependencies`):",
        code: "pulumi install",
      },
    ],
    subjects: name ? [name] : [],
  };
}

function unresolved({ text }: Message): Diagnosis | undefined {
  for (const { pattern, headline, cause, step } of UNRESOLVED) {
    const found = firstMatch(text, pattern);
    if (!found) continue;
    const name = found.name ?? found.other;
    return {
      headline: `${headline} ${name ? code(name) : "the program's dependencies"}`,
      cause,
      steps: [step],
      subjects: name ? [name] : [],
    };
  }
  return undefined;
}
