import type { Language } from "../../model/source.ts";
import { isProvider, packageOf } from "../../pulumi/urn.ts";
import { capitalised } from "../../text/prose.ts";
import { classOf, runsInProgram } from "../locate/resource-types.ts";
import { quoted } from "../read/strings.ts";
import { inline } from "../yaml/spell.ts";

/** A type whose API group is a domain that is neither Kubernetes' nor Helm's. */
const CUSTOM_KIND = /^kubernetes:(?!helm)[\w-]{1,63}\.[\w.-]{1,250}(?<!k8s\.io)\//;

/** A program that declares one resource: what comes before the part that is shown, and that part. */
interface Sample {
  path: string;
  header: string;
  body: string;
}

/** The names in a resource's declaration. */
interface Names {
  type: string;
  name: string;
  /** An input that the declaration must have. */
  input: string | undefined;
  provider: string;
  /** The provider's name as an identifier. */
  sdk: string;
  modules: string[];
  kind: string;
}

/** Joins lines, without those that are not there. */
function lines(...all: (string | undefined)[]): string {
  return all.flatMap((line) => (line === undefined ? [] : `${line}\n`)).join("");
}

const SAMPLES: Record<Language, (names: Names) => Sample> = {
  typescript: ({ name, input, provider, sdk, modules, kind }) => ({
    path: "index.ts",
    header: lines('import * as pulumi from "@pulumi/pulumi";', `import * as ${sdk} from "@pulumi/${provider}";`),
    body: lines(
      `new ${[sdk, ...modules, kind].join(".")}(${quoted(name)}, {`,
      "    // ...",
      input && `    ${input}: value,`,
      "});",
    ),
  }),
  python({ name, input, sdk, modules, kind }) {
    const className = [sdk, ...modules, kind];
    const inputs =
      kind === "Chart" && runsInProgram(className)
        ? [`    ${sdk}.helm.v3.ChartOpts(`, "        # ...", "    ),"]
        : [input && `    ${input}=value,`, "    # ..."];
    return {
      path: "__main__.py",
      header: lines(`import pulumi_${sdk} as ${sdk}`, "import pulumi"),
      body: lines("", `${className.join(".")}(`, `    ${quoted(name)},`, ...inputs, ")"),
    };
  },
  go({ name, input, provider, sdk, modules, kind }) {
    const local = modules.join("") || sdk;
    return {
      path: "main.go",
      header: lines(
        "package main",
        "",
        "import (",
        `\t${local} "github.com/pulumi/pulumi-${provider}/sdk/v4/go/${[sdk, ...modules].join("/")}"`,
        '\t"github.com/pulumi/pulumi/sdk/v3/go/pulumi"',
        ")",
      ),
      body: lines(
        "",
        "func run(ctx *pulumi.Context) error {",
        `\t_, err := ${local}.New${kind}(ctx, ${quoted(name)}, &${local}.${kind}Args{`,
        "\t\t// ...",
        input && `\t\t${capitalised(input)}: value,`,
        "\t})",
        "\treturn err",
        "}",
      ),
    };
  },
  csharp: ({ name, input, sdk, modules, kind }) => ({
    path: "Program.cs",
    header: lines("using Pulumi;"),
    body: lines(
      `new Pulumi.${[sdk, ...modules, kind].map(capitalised).join(".")}(${quoted(name)}, new()`,
      "{",
      "    // ...",
      input && `    ${capitalised(input)} = value,`,
      "});",
    ),
  }),
  java: ({ name, sdk, modules, kind }) => ({
    path: "App.java",
    header: lines(`import com.pulumi.${[sdk, ...modules, kind].join(".")};`),
    body: lines("", `new ${kind}(${quoted(name)}, ${kind}Args.builder()`, "    // ...", "    .build());"),
  }),
  yaml: ({ type, name, input }) => ({
    path: "Pulumi.yaml",
    header: "",
    body: lines(
      "resources:",
      `  ${inline(name, "block")}:`,
      `    type: ${type.replaceAll("*", "")}`,
      input && "    properties:",
      input && `      ${input}: \${value}`,
    ),
  }),
};

/** The modules between an SDK and a type's class: `apps` and `v1` for a Deployment. */
function modulesOf(type: string): string[] {
  if (isProvider(type)) return [];
  const [group = "", version = ""] = (type.split(":")[1] ?? "").replace(/[*-]/g, "").split("/");
  const module = group === "index" ? "" : (group.split(".")[0] ?? "");
  return [module, packageOf(type) === "kubernetes" ? version : ""].filter(Boolean);
}

/** A declaration as a language usually spells it. */
export function sampleOf(language: Language, token: string, name: string, input: string | undefined): Sample {
  const type = language !== "yaml" && CUSTOM_KIND.test(token) ? "kubernetes:apiextensions:CustomResource" : token;
  const provider = packageOf(type);
  const sdk = provider.replaceAll("-", "");
  return SAMPLES[language]({ type, name, input, provider, sdk, modules: modulesOf(type), kind: classOf(type) });
}
