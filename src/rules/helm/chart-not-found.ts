import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Target } from "../../model/intent.ts";
import { clip, code, list } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { unescaped } from "../shared/kubernetes/api-server.ts";
import { CONNECTION_CAUSES } from "../shared/kubernetes/connection.ts";
import { chartTarget, publicUrl } from "../shared/kubernetes/helm.ts";
import { isRelease } from "../shared/kubernetes/objects.ts";
import { tailAfter } from "../shared/message.ts";
import { firstMatch, type Groups } from "../shared/patterns.ts";
import { chartsFromProgram, pathRemedies, renaming } from "./chart-not-found/local-path.ts";

interface Context {
  text: string;
  evidence: Evidence;
  target(mentions?: string): Target;
}

const WRAPPER =
  /failed to pull chart:|unable to (?:locate|load) the chart(?::|$)|failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"):|property chart value \{[^\n}]{0,500}\} has a problem: |Command failed: helm (?:fetch|pull) [^\n]{0,2000}\n/;
const ABOUT_CHARTS = /[Cc]hart\b|[Hh]elm\b/;
const PASSING_FAULT =
  /i\/o timeout|handshake timeout|Client\.Timeout|deadline exceeded|connection reset|unexpected EOF|\b(?:429|50[0234])(?::| [A-Z])/;
const RETIRED = /kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com|[\\/]deprecation[\\/]values\.yaml/;
const USE_URL =
  "Give the repository's URL in `repositoryOpts.repo` (`fetchOpts.repo` for a v3 Chart), and only the chart's own name in `chart`.";

function notInIndex({ chart = "", version, url = "" }: Groups, { target }: Context): Diagnosis {
  const repository = publicUrl(url);
  const name = chart.slice(chart.lastIndexOf("/") + 1);
  const about = { subjects: [chart], at: target(chart) };
  if (name !== chart) {
    return {
      headline: `The chart's name is ${code(name)}, not ${code(chart)}`,
      cause: `The prefix is an alias that only \`helm repo add\` gives meaning to. With the repository given as a URL, Helm looks in ${code(repository)} for a chart whose whole name is ${code(chart)}.`,
      steps: [{ text: `Set \`chart\` to ${code(name)}, and leave out \`repo\` if it holds the alias.` }],
      remedies: [renaming(about.at, chart, name)],
      ...about,
    };
  }
  const search = repository.includes("://")
    ? `${shell("helm", "repo", "add", "lookup", repository)}\n${shell("helm", "search", "repo", ...(version ? [`lookup/${name}`, "--versions"] : ["lookup/"]))}`
    : `helm repo update\n${shell("helm", "search", "repo", `${repository}/${name}`, "--versions")}`;
  return {
    headline: `The repository has no chart ${code(name)}${version ? ` at version ${code(version)}` : ""}`,
    cause: `The index of ${code(repository)} does not list it. ${version ? "The version may be the application's and not the chart's, or may have been pruned; a misspelt name gives the same message." : "The name is misspelt, the chart has moved, or it has only pre-releases, which need a `version`."}`,
    steps: [{ text: `See what the repository has, and correct ${version ? "`version`" : "`chart`"}:`, code: search }],
    ...about,
  };
}

function ociAsRepository({ url = "" }: Groups, { text, target }: Context): Diagnosis {
  const registry = publicUrl(url).replace(/\/$/, "");
  const chart = /property chart value \{([\w.-]{1,200})\}/.exec(text)?.[1];
  const address = chart && (registry.endsWith(`/${chart}`) ? registry : `${registry}/${chart}`);
  const at = target(url);
  return {
    headline: "An OCI address belongs in `chart`, not in `repo`",
    cause: `${code(registry)} is an OCI registry. Helm takes \`repo\` for a classic repository, and looks there for an \`index.yaml\`.`,
    steps: [
      {
        text: `Set \`chart\` to ${address ? code(address) : "the whole `oci://` address, ending in the chart's name,"} and remove \`repo\`.`,
      },
    ],
    // Only a Release ignores the `repo` that stays behind.
    remedies:
      address && isRelease(at.type)
        ? [
            {
              title: `Name the chart ${code(address)}.`,
              intents: [{ kind: "set-input", target: at, path: ["chart"], value: address }],
              safety: "safe",
            },
          ]
        : [],
    subjects: [registry],
    at,
  };
}

function noLocalChart({ path }: Groups, { evidence, target }: Context): Diagnosis {
  const charts = chartsFromProgram(evidence);
  const at = target(path);
  const found = charts.length > 0 ? ` The repository has charts in ${list(charts.map(code), 4)}.` : "";
  return {
    headline: path ? `There is no chart at ${code(clip(path, 70))}` : "The chart's directory has no `Chart.yaml`",
    cause: path
      ? `Helm found no chart there. A relative path starts at the program's directory.${found}`
      : `Helm took \`chart\` for a local directory, which is not a chart. A folder beside the program with the same name as a remote chart hides that chart.${found}`,
    steps: [
      {
        text: path
          ? "Correct the path, or check out or download the chart before Pulumi runs."
          : "Point `chart` at the directory that holds `Chart.yaml`; for a remote chart, rename the folder.",
      },
    ],
    remedies: path ? pathRemedies(at, path, charts) : [],
    subjects: path ? [path] : [],
    at,
  };
}

function unknownAlias({ alias }: Groups, { target }: Context): Diagnosis {
  return {
    headline: alias
      ? `Helm does not know the repository ${code(alias)} on this machine`
      : "Helm has no cached index for a repository",
    cause: alias
      ? `${code(alias)} is read as an alias from \`helm repo add\`, which has not been run here. A local path that does not exist is read the same way.`
      : "This machine's Helm settings list a repository whose index was never downloaded. Helm reads them all, so it need not be this chart's.",
    steps: [
      alias
        ? { text: USE_URL }
        : {
            text: "Download the indexes before Pulumi runs, and remove any repository that fails:",
            code: "helm repo update",
          },
    ],
    subjects: alias ? [alias] : [],
    at: target(),
  };
}

function missingDependencies({ charts = "" }: Groups, { target }: Context): Diagnosis {
  const names = charts.split(", ");
  return {
    headline: `The chart's dependency ${code(names[0] ?? "")} has not been downloaded`,
    cause: `\`Chart.yaml\` depends on ${list(names.map(code))}, which its \`charts/\` folder lacks. That folder is usually not committed.`,
    steps: [
      {
        text: "Set `dependencyUpdate` to `true`, or fetch them in the chart's directory before Pulumi runs:",
        code: "helm dependency build",
      },
    ],
    subjects: names,
    at: target(),
  };
}

function notARepository({ url = "" }: Groups, { text, target }: Context): Diagnosis {
  const repository = publicUrl(url);
  const reason = tailAfter(text, /or cannot be reached: /)?.replace(/; check the chart name.*/, "");
  return {
    headline: `${code(clip(repository, 60))} is not a chart repository`,
    cause: `Helm could not read an \`index.yaml\` there${reason ? `: ${code(reason)}` : ""}. The URL is wrong, or the repository has moved, as many have to OCI registries.`,
    steps: [
      {
        text: "Correct `repo` to the URL in the chart's install instructions. This must print an index:",
        code: shell("curl", "-fsSL", `${repository.replace(/\/$/, "")}/index.yaml`),
      },
    ],
    subjects: [repository],
    at: target(url),
  };
}

function noDownload({ reference, version }: Groups, { text, target }: Context): Diagnosis {
  const chart = reference && publicUrl(reference);
  const reason = tailAfter(text, WRAPPER)?.replace(/; check the chart name.*/, "");
  const hidden = text.includes("failed to download")
    ? " Helm hides the reason, which can also be missing credentials."
    : "";
  return {
    headline: `The chart${chart ? ` ${code(clip(chart.slice(chart.lastIndexOf("/") + 1), 50))}` : ""} cannot be fetched${version ? ` at version ${code(version)}` : ""}`,
    cause: `Helm found no usable chart at ${chart ? code(chart) : "the given name and repository"}${reason && !chart ? `: ${code(reason)}` : ""}.${hidden}`,
    steps: [
      ...(chart?.includes("://") ? [] : [{ text: USE_URL }]),
      {
        text: "Check `chart` and `version` with Helm itself:",
        code: shell("helm", "show", "chart", chart ?? "CHART", ...(version ? ["--version", version] : []), "--debug"),
      },
    ],
    subjects: chart ? [chart] : [],
    at: target(reference),
  };
}

function retired(_: Groups, { target }: Context): Diagnosis {
  return {
    headline: "The chart comes from Helm's retired `stable` or `incubator` repository",
    cause: "Those repositories left `storage.googleapis.com` in 2020, and the old addresses serve no charts.",
    steps: [
      {
        text: "Use the repository of the chart's own project, or the frozen archive at `https://charts.helm.sh/stable`.",
      },
    ],
    subjects: [],
    at: target(),
  };
}

/** A form that is not `distinct` counts only in a message about charts. The first that matches wins. */
const FORMS: { patterns: RegExp[]; distinct?: true; diagnose(groups: Groups, context: Context): Diagnosis }[] = [
  { patterns: [RETIRED], diagnose: retired },
  {
    patterns: [
      /chart "(?<chart>[^"\n]{1,300})"(?: version "(?<version>[^"\n]{1,100})")? not found in (?<url>\S{1,500}) repository/,
      /chart "(?<chart>[^"\n]{1,300})" matching (?<version>[^\n]{0,100}?) not found in (?<url>\S{1,100}) index/,
    ],
    distinct: true,
    diagnose: notInIndex,
  },
  {
    patterns: [/looks like "(?<url>oci:\/\/[^"\n]{1,500})" is not a valid chart repository/],
    distinct: true,
    diagnose: ociAsRepository,
  },
  {
    patterns: [/looks like "(?<url>[^"\n]{1,500})" is not a valid chart repository/],
    distinct: true,
    diagnose: notARepository,
  },
  {
    patterns: [/but missing in charts\/ directory: (?<charts>[\w-]{1,100}(?:, [\w-]{1,100}){0,20})/],
    distinct: true,
    diagnose: missingDependencies,
  },
  {
    patterns: [/no cached repo found/, /^(?:Error: )?repo (?<alias>[\w.-]{1,100}) not found$/],
    distinct: true,
    diagnose: unknownAlias,
  },
  { patterns: [/\brepo (?<alias>\S{1,100}) not found/], diagnose: unknownAlias },
  {
    patterns: [
      /\bpath "(?<path>[^"\n]{1,500})" not found/,
      /failed to load chart (?:from temp directory|name from "[^"\n]{0,500}"): (?:stat|open|CreateFile) (?![^\n:]{0,500}[\\/]helm\d{5})(?<path>[^\n]{1,500}?): (?:no such file|The system cannot find)/,
      /Chart\.yaml file is missing|no Chart\.yaml exists in directory/,
    ],
    diagnose: noLocalChart,
  },
  {
    patterns: [
      /failed to download "(?<reference>[^"\n]{1,500})"(?: at version "(?<version>[^"\n]{1,100})")?/,
      /[Ff]ailed to fetch (?<reference>\S{1,500}) : 404/,
      /invalid chart URL format: (?<reference>[^\s;]{1,500})/,
      /[Uu]nable to locate any tags in provided repository: (?<reference>[^\s;]{1,500})/,
      /[Cc]ould not locate a version matching provided version string (?<version>[^\s;]{1,100})/,
      /non-absolute URLs should be in form of repo_name\/path_to_chart, got: (?<reference>[^\s;]{1,300})/,
      /option specifies the name of the Helm Chart repo, not the URL|no chart (?:version|name) found/,
      WRAPPER,
    ],
    diagnose: noDownload,
  },
];

export default {
  id: "helm/chart-not-found",
  summary: "Wrong chart, version, path or repository",
  doc: `Helm could not fetch or load the chart. Instructions written for the Helm CLI cause most of these:

| Written | Should be |
|---|---|
| \`chart: bitnami/redis\` with a repository URL | \`chart: redis\` |
| \`chart: bitnami/redis\` alone, relying on \`helm repo add\` | \`chart: redis\`, with the URL in \`repo\` |
| \`repo: oci://host/path\` | \`chart: oci://host/path/name\`, with no \`repo\` |
| The application's version in \`version\` | The chart's version |

A local path starts at the program's directory. The patch corrects the string where the evidence settles it: an alias in the
name, a Release's OCI address, or a path that is close to one of the repository's charts.

A 401 or 403 is \`helm/registry-auth\`, even when Helm adds that the repository is not valid.`,
  patch: "the corrected string",
  links: [
    "https://github.com/pulumi/pulumi-kubernetes/issues/1557",
    "https://github.com/pulumi/pulumi-kubernetes/issues/2113",
  ],
  yieldsTo: [
    ...CONNECTION_CAUSES,
    "kubernetes/cluster-unreachable",
    "kubernetes/kustomize-source",
    "helm/kube-version",
    "helm/registry-auth",
    "helm/template-error",
    "drift/plugin-download",
    "program/tool-missing",
    "program/output-as-value",
  ],

  explain(message, evidence) {
    const text = unescaped(message.text);
    const aboutCharts = ABOUT_CHARTS.test(text) || message.resource?.type.includes("helm.sh");
    for (const { patterns, distinct, diagnose } of FORMS) {
      const groups = distinct || aboutCharts ? firstMatch(text, ...patterns) : undefined;
      if (!groups) continue;
      if (PASSING_FAULT.test(text)) return undefined;
      return diagnose(groups, { text, evidence, target: (mentions) => chartTarget(message, evidence, mentions) });
    }
    return undefined;
  },
} satisfies Rule;
