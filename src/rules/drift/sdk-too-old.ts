import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { groupBy } from "../../model/groups.ts";
import { code, list } from "../../text/prose.ts";
import { compareVersions } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import { dependencyAdvice, setDependency } from "../shared/versions/dependencies.ts";
import { entryOf, releaseOf, whereInstalled } from "../shared/versions/in-use.ts";
import type { KnownVersion } from "../shared/versions/known-versions.ts";
import { exposures } from "../shared/versions/lookup.ts";
import { oldPackageIn } from "../shared/versions/old-package.ts";
import { sentences } from "../shared/wording.ts";

export default {
  id: "drift/sdk-too-old",
  summary: "An installed Pulumi SDK predates a fix, lacks what other code needs, or clashes with a newer library",
  doc: `The program, its provider SDKs and its libraries all depend on the core SDK (\`pulumi\`, \`@pulumi/pulumi\`). When that
one is held back while the rest move on, the error names something else:

| Error | Cause | Fix |
|---|---|---|
| \`module 'pulumi' has no attribute ...\`, \`pulumi.runtime.x is not a function\`, \`ctx.X undefined\` | The code uses something that came with a later SDK | Raise the core SDK |
| \`Unexpected type. Expected 'dict'\` | A bug in Python's \`pulumi\` 3.0.0 and 3.1.0 | \`pulumi\` 3.2.0. A newer CLI or \`pulumi-kubernetes\` does not help |
| \`Descriptors cannot be created directly\` | An old \`pulumi\` under \`protobuf\` 4 or later | Hold \`protobuf\` below 3.21, or raise \`pulumi\` |
| \`No module named 'pkg_resources'\` | An old provider SDK without an old \`setuptools\` | Hold \`setuptools\` below 81, or raise the provider SDK |
| \`The Python package 'packaging' is required\` | A new CLI in a uv project, with \`pulumi\` below 3.224.0 | Raise \`pulumi\`, or add \`packaging\` |
| \`NU1605: Detected package downgrade\` | A provider needs a newer \`Pulumi\` package | Raise it |
| \`Please update the Pulumi CLI\`, on a CLI that has the feature | The SDK's check is wrong | Raise the SDK |

The version that counts is the one in the environment that Pulumi runs, which need not be your shell's. If the manifest
already asks for a good version, the finding is \`drift/stale-environment\`.

While the preview passes, a release with a known bug is a warning. A gap between the CLI's and the SDK's version is never
reported: they do not have to match.`,
  patch: "Raises the package to the first good version, or holds back the library that it clashes with",
  links: [
    "https://github.com/pulumi/pulumi/issues/6818",
    "https://github.com/pulumi/pulumi/issues/9694",
    "https://github.com/pulumi/ci-mgmt/issues/1091",
  ],
  yieldsTo: ["drift/stale-environment"],

  explain(message, evidence) {
    const oldPackage = oldPackageIn(message, evidence);
    if (!oldPackage || oldPackage.explainedBy) return undefined;
    const { component, version, effect, why, remedies, notes = [] } = oldPackage;
    const entry = entryOf(evidence, component);
    const name = entry?.name ?? component.name;
    const [best] = remedies;
    return {
      headline: `${releaseOf(evidence, component, version)} ${effect}`,
      cause: sentences(whereInstalled(evidence, entry), why),
      steps: [
        best ? dependencyAdvice(evidence, best) : { text: `Raise ${code(name)} to its newest release, and reinstall.` },
        ...notes,
      ],
      subjects: [name],
      remedies,
      at: entry?.declared?.location,
      showVersions: true,
    };
  },

  inspect(evidence) {
    const bySdk = groupBy(exposures(evidence, "bug"), ({ component }) => component.sdk);
    return [...bySdk.values()].flatMap((rows) => warning(evidence, rows));
  },
} satisfies Rule;

/** It offers no patch: proving one would slow down every preview of a project that works. */
function warning(evidence: Evidence, rows: KnownVersion[]): Diagnosis[] {
  const { component, fixed } = rows.toSorted((a, b) => compareVersions(b.fixed ?? "", a.fixed ?? ""))[0] ?? {};
  if (!component || !fixed) return [];
  const entry = entryOf(evidence, component);
  const name = entry?.name ?? component.name;
  const remedy = entry && setDependency(entry.ecosystem, name, { atLeast: fixed });
  return [
    {
      headline: `${releaseOf(evidence, component)} has a known bug that ${fixed} fixes`,
      cause: sentences(
        whereInstalled(evidence, entry),
        `That release ${list(rows.map(({ effect }) => effect))}. This preview did not run into it, but a later change can.`,
      ),
      steps: [remedy ? dependencyAdvice(evidence, remedy) : { text: `Raise ${code(name)} to ${fixed} or later.` }],
      subjects: [name],
      at: entry?.declared?.location,
      facts: rows.map(({ link }) => `Upstream: ${link}`),
      severity: "warning",
    },
  ];
}
