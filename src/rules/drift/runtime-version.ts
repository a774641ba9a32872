import type { Diagnosis, Remedy } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Message } from "../../model/run.ts";
import { code } from "../../text/prose.ts";
import { isBefore, majorOf } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import { raiserOf } from "../shared/errors/frames.ts";
import { firstMatch } from "../shared/patterns.ts";
import { CORE_SDK } from "../shared/versions/components.ts";
import { dependencyAdvice, setDependency } from "../shared/versions/dependencies.ts";
import { entryOf, exposures, releaseOf, versionOf } from "../shared/versions/in-use.ts";
import { affects, KNOWN_VERSIONS, type KnownVersion, sdkFloorForPython } from "../shared/versions/known-versions.ts";
import { describePin, pinAdvice, pinOf, pinRemedies, TOOLS } from "../shared/versions/tool-pins.ts";
import { sentences } from "../shared/wording.ts";
import { RUNTIME_SYMPTOMS, type Runtime } from "./runtime-version/symptoms.ts";

const TYPESCRIPT = { name: "typescript", ecosystem: "npm" as const };
const OLD_TYPESCRIPT =
  /TS6046: Argument for '--|TS5023: Unknown compiler option|node_modules[\\/][^\s(:]{1,200}\.d\.[cm]?ts(?:\([\d,]{3,20}\):|:[\d:]{3,20} -) error TS(?:1005|1109|1110|1128|1139|2694(?!: Namespace '"[^"\n]{0,300}@pulumi\/))\b/;
const NEW_TYPESCRIPT = /TS510[1278]: Option '|TS5011: /;

export default {
  id: "drift/runtime-version",
  summary: "Python, Node, TypeScript, Go, .NET or the JDK is too old or too new for the project",
  doc: `Each release of Pulumi's SDKs runs on a range of runtimes, and a runner image changes its defaults over time. Name the
version in the workflow, with the runtime's \`setup-\` action, so that the job does not depend on the image.

TypeScript is a dependency. Without one in package.json, Pulumi compiles with its bundled 3.8.3, which cannot read current
\`tsconfig.json\` options or type definitions. A project's own TypeScript is used from \`@pulumi/pulumi\` 3.113.0, version 6 from
3.229.0, and version 7 not at all.

A virtualenv keeps the Python that made it, so make it anew after a change of version.`,
  patch: "Changes the version in the workflow or the version file, or of TypeScript or the SDK in the manifest",
  links: ["https://github.com/pulumi/pulumi/issues/14258", "https://github.com/pulumi/pulumi/issues/11947"],
  yieldsTo: ["drift/stale-environment"],

  explain: (message, evidence) =>
    typescript(message, evidence) ??
    sdkBehindPython(message, evidence) ??
    listed(message, evidence) ??
    mixedGo(message),

  inspect(evidence) {
    const have = runtimeVersion(evidence, "Node");
    const row = exposures(evidence, "runtime").at(-1);
    const need = row?.runtime?.below;
    if (!row || !need || !have || !isBefore(have, need)) return [];
    const why = `${releaseOf(evidence, row.component)} ${row.effect}. This preview passes, but other parts of the SDK can fail.`;
    return [{ ...tooOld(evidence, "Node", why, need, have), remedies: [], severity: "warning" }];
  },
} satisfies Rule;

function runtimeVersion({ versions }: Evidence, runtime: Runtime): string | undefined {
  const found = knownValue(versions.runtime);
  return found?.name.startsWith(runtime) ? found.version : undefined;
}

/** The row that gives the oldest runtime on which the project's SDK runs. */
function sdkRequirement(evidence: Evidence, runtime: Runtime): KnownVersion | undefined {
  return KNOWN_VERSIONS.findLast((row) => {
    const version = row.runtime?.name === runtime && row.runtime.below && versionOf(evidence, row.component);
    return version && affects(row, version);
  });
}

function listed(message: Message, evidence: Evidence): Diagnosis | undefined {
  for (const { runtime, pattern, why, inLibrary, brokenFrom, ...implied } of RUNTIME_SYMPTOMS) {
    const found = firstMatch(message.text, pattern);
    if (!found || (inLibrary && !raiserOf(message)?.library)) continue;
    const have = found.have ?? runtimeVersion(evidence, runtime);
    if (brokenFrom)
      return have && isBefore(have, brokenFrom) ? undefined : tooNew(message, runtime, why, brokenFrom, have);
    // Where only the wording suggests it, a runtime that is new enough clears it.
    if (implied.need && have && !isBefore(have, implied.need)) return undefined;
    const stated = found.need ?? implied.need;
    const floor = sdkRequirement(evidence, runtime)?.runtime?.below;
    if (inLibrary && have && floor && !isBefore(have, floor)) return undefined;
    return tooOld(evidence, runtime, why, floor && (!stated || isBefore(stated, floor)) ? floor : stated, have);
  }
  return undefined;
}

function tooOld(evidence: Evidence, runtime: Runtime, why: string, need?: string, have?: string): Diagnosis {
  const tool = TOOLS[runtime];
  const pin = pinOf(evidence, tool);
  const wanted = need && (runtime === ".NET" ? `${need}.x` : need);
  const running = have ? `${runtime} ${have}` : `the installed ${runtime}`;
  return {
    headline: need
      ? `The project needs ${runtime} ${need}, and runs on ${have ? running : "another version"}`
      : `The project needs a newer runtime than ${running}`,
    cause: sentences(why, pin && describePin(pin)),
    steps: [
      wanted
        ? pinAdvice(pin, tool, wanted)
        : { text: `Install a current version of ${tool.name}; in a workflow, with ${code(tool.action)}.` },
      ...(runtime === "Python" ? [{ text: "Then make the virtualenv anew: it keeps the Python that made it." }] : []),
    ],
    subjects: [runtime],
    remedies: wanted ? pinRemedies(pin, tool, wanted) : [],
    at: pin?.location,
    showVersions: true,
  };
}

function tooNew(message: Message, runtime: Runtime, why: string, from: string, have?: string): Diagnosis {
  const user = raiserOf(message)?.name ?? "the code that fails";
  return {
    headline: `${runtime} ${have ?? `${from} or later`} is too new for ${user}`,
    cause: why,
    steps: [{ text: `Update ${user}, or run a ${runtime} before ${from}.` }],
    subjects: [runtime],
    showVersions: true,
  };
}

function sdkBehindPython({ text }: Message, evidence: Evidence): Diagnosis | undefined {
  const unbuildable =
    /Failed (?:building wheel for|to build) `?grpcio|Could not build wheels for grpcio|(?:Running setup\.py install|Building wheel) for grpcio[^\n]{1,60}error/.test(
      text,
    );
  const deprecated = text.includes("'asyncio.get_event_loop_policy' is deprecated") && !text.includes("Traceback");
  if (!unbuildable && !deprecated) return undefined;
  const python =
    runtimeVersion(evidence, "Python") ??
    (deprecated ? "3.14" : firstMatch(text, /(?:python|cpython-)(?<version>3\.\d{1,2})\b/)?.version);
  const floor = python && sdkFloorForPython(python);
  const version = versionOf(evidence, CORE_SDK.pypi);
  const remedy =
    floor && (!version || isBefore(version, floor))
      ? setDependency("pypi", "pulumi", { atLeast: floor }, version)
      : undefined;
  return {
    headline: `${releaseOf(evidence, CORE_SDK.pypi)} is not made for ${python ? `Python ${python}` : "this Python"}`,
    cause: unbuildable
      ? "The SDK needs a `grpcio` that has no ready-made wheel for this Python or system, and building it from source failed."
      : "Pulumi calls a part of `asyncio` that this Python deprecates. It is only a warning so far.",
    steps: [
      remedy ? dependencyAdvice(evidence, remedy) : { text: "Raise `pulumi` and the CLI to their newest releases." },
      { text: "Or use the previous minor version of Python." },
    ],
    subjects: ["Python"],
    remedies: remedy && unbuildable ? [remedy] : [],
    at: entryOf(evidence, CORE_SDK.pypi)?.declared?.location,
    severity: unbuildable ? undefined : "warning",
    showVersions: true,
  };
}

function mixedGo({ text }: Message): Diagnosis | undefined {
  const { built, tool } =
    firstMatch(text, /version "go(?<built>[\w.]{1,20})" does not match go tool version "go(?<tool>[\w.]{1,20})"/) ?? {};
  if (built) {
    return {
      headline: `Two installations of Go are mixed: ${built} and ${tool}`,
      cause: `The \`go\` on PATH is ${tool}, and \`GOROOT\` leads it to the compiler of ${built}.`,
      steps: [{ text: "Unset `GOROOT`, and install one version; in a workflow, with `actions/setup-go`." }],
      subjects: ["Go"],
    };
  }
  if (!text.includes("parsing go version: Malformed version")) return undefined;
  return {
    headline: "Pulumi cannot read the version of this Go",
    cause:
      "Pulumi checks `go version` before it builds, and does not understand a development or vendor build's answer.",
    steps: [{ text: "Install a released version of Go; in a workflow, with `actions/setup-go`." }],
    subjects: ["Go"],
  };
}

function typescript({ text }: Message, evidence: Evidence): Diagnosis | undefined {
  const noApi =
    /Cannot read properties of undefined \(reading '(?:readFile|fileExists)'\)/.test(text) && text.includes("ts-node");
  const tooNewForPulumi = noApi || NEW_TYPESCRIPT.test(text);
  if (!tooNewForPulumi && !OLD_TYPESCRIPT.test(text)) return undefined;
  const entry = entryOf(evidence, TYPESCRIPT);
  const version = versionOf(evidence, TYPESCRIPT);
  // A current compiler that rejects an option has met a typo.
  if (version && majorOf(version) >= 5 && !tooNewForPulumi && /TS(?:6046|5023)/.test(text)) return undefined;
  if (version && majorOf(version) < 6 && tooNewForPulumi) return undefined;
  const remedy = tooNewForPulumi ? setDependency("npm", "typescript", { below: "6.0.0" }) : newerTypescript(evidence);
  const compiler = version ? `TypeScript ${version}` : "The TypeScript that Pulumi runs";
  const [headline, cause] = noApi
    ? [
        `${compiler} is too new for Pulumi`,
        "Pulumi compiles through `ts-node`, which needs the compiler's JavaScript API. TypeScript 7 no longer has it.",
      ]
    : tooNewForPulumi
      ? [
          `${compiler} rejects the compiler options in use`,
          "TypeScript 6 deprecates options that `tsconfig.json` or an older `@pulumi/pulumi` still sets. The SDK supports it from 3.229.0.",
        ]
      : [
          `${compiler} is too old for this project`,
          `It cannot read ${/TS(?:6046|5023)/.test(text) ? "an option in `tsconfig.json`, unless that is misspelt" : "the type definitions of an installed package"}. Without a \`typescript\` dependency, Pulumi compiles with its bundled 3.8.3.`,
        ];
  return {
    headline,
    cause,
    steps: [dependencyAdvice(evidence, remedy)],
    subjects: ["TypeScript"],
    remedies: [remedy],
    at: (entry ?? entryOf(evidence, CORE_SDK.npm))?.declared?.location,
    showVersions: true,
  };
}

/** Before 3.113.0 the SDK ignores the project's own compiler. */
function newerTypescript(evidence: Evidence): Remedy {
  const compiler = {
    ...setDependency("npm", "typescript", { atLeast: "5.9.0" }),
    title: "Depend on `typescript` 5.9.",
  };
  const sdk = versionOf(evidence, CORE_SDK.npm);
  if (!sdk || !isBefore(sdk, "3.113.0")) return compiler;
  const { title, intents, safety } = setDependency("npm", CORE_SDK.npm.name, { atLeast: "3.113.0" }, sdk);
  return { title: `${compiler.title} ${title}`, intents: [...compiler.intents, ...intents], safety };
}
