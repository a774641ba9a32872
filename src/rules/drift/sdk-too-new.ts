import type { Advice } from "../../model/diagnosis.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { firstMatch } from "../shared/patterns.ts";
import { bumpFacts, bumpOf } from "../shared/repository/change.ts";
import { CORE_SDK } from "../shared/versions/components.ts";
import { dependencyAdvice, revertBump, setDependency } from "../shared/versions/dependencies.ts";
import { entryOf, releaseOf, versionOf, whereInstalled } from "../shared/versions/in-use.ts";
import { KNOWN_VERSIONS } from "../shared/versions/known-versions.ts";
import { affects, shows } from "../shared/versions/lookup.ts";
import { sentences } from "../shared/wording.ts";

const DOTNET = [
  /Method not found: '[^\n]{0,300}? (?<symbol>Pulumi\.[\w.`]{1,120})\(/,
  /Could not load type '(?<symbol>Pulumi\.[\w.`]{1,120})' from assembly 'Pulumi,/,
];
const PYTHON = [
  /module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>_[a-z]\w{0,80})'/,
  /cannot import name '(?<symbol>_[a-z]\w{0,80})' from 'pulumi(?:\.[\w.]{1,80})?'/,
];

const REGENERATE: Advice = {
  text: "The lasting fix is to raise the provider's SDK. If it came from `pulumi package add`, generate it again with a current CLI:",
  code: "pulumi install",
};

export default {
  id: "drift/sdk-too-new",
  summary: "The core SDK has dropped something that a provider SDK still calls",
  doc: `A provider SDK is generated against the core SDK that is current at the time. When a later core SDK changes a .NET signature or removes a
private Python function, the program still builds, and fails as it runs: with \`MissingMethodException: Method not found\`, or
with \`has no attribute '_...'\`. A floating version such as \`3.*\` brings this in with no change to the repository.

Pin the core SDK to the last release that works, until the provider's SDK is raised or generated again.`,
  patch: "Pins the core SDK to the last release that works",
  links: ["https://github.com/pulumi/pulumi-dotnet/issues/317", "https://github.com/pulumi/pulumi/issues/10549"],

  causedBy: "versions",
  explain({ text }, evidence) {
    const dotnet = firstMatch(text, ...DOTNET);
    const symbol = (dotnet ?? firstMatch(text, ...PYTHON))?.symbol;
    if (!symbol) return undefined;
    const ecosystem = dotnet ? "nuget" : "pypi";
    const component = CORE_SDK[ecosystem];
    const version = versionOf(evidence, component);
    const row = KNOWN_VERSIONS.find(
      (candidate) =>
        candidate.kind === "removal" && shows(candidate, text) && (!version || affects(candidate, version)),
    );
    const bump = bumpOf(evidence, "pulumi");
    const remedy = row?.lastGood
      ? setDependency(ecosystem, component.name, { exactly: row.lastGood })
      : bump && revertBump(bump);
    const entry = entryOf(evidence, component);
    return {
      headline: `${releaseOf(evidence, component)} lacks the ${code(symbol)} that other code calls`,
      cause: sentences(
        whereInstalled(evidence, entry),
        ...bumpFacts(evidence, "pulumi"),
        row
          ? `Release ${row.from} ${row.effect}.`
          : "The caller was built against another release of the core SDK. Usually the core SDK has moved on; if it was not raised lately and the provider was, raise it instead.",
      ),
      steps: [
        remedy
          ? dependencyAdvice(evidence, remedy)
          : { text: `Pin ${code(component.name)} to the release of the last run that passed.` },
        REGENERATE,
      ],
      subjects: [component.name],
      remedies: remedy ? [remedy] : [],
      at: entry?.declared?.location,
      showVersions: true,
    };
  },
} satisfies Rule;
