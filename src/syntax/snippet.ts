import type { Advice } from "../model/diagnosis.ts";
import type { Project } from "../model/evidence.ts";
import type { ProgramIntent, Target } from "../model/intent.ts";
import type { Language } from "../model/source.ts";
import { isProvider, packageOf } from "../pulumi/urn.ts";
import { withFiles } from "../text/files.ts";
import { capitalised, code, list } from "../text/prose.ts";
import { describe } from "./locate/choose.ts";
import { classOf, isLoader, isPackagedComponent, runsInProgram } from "./locate/resource-types.ts";
import { editProgram } from "./program.ts";
import { quoted } from "./read/strings.ts";
import { inline } from "./yaml/spell.ts";

/** A type whose API group is a domain that is neither Kubernetes' nor Helm's. */
const CUSTOM_KIND = /^kubernetes:(?!helm)[\w-]{1,63}\.[\w.-]{1,250}(?<!k8s\.io)\//;

/** A program that declares one resource: what comes before the part that is shown, and that part. */
interface Sample {
  path: string;
  header: string;
  body: string;
}

/** A declaration as a language usually spells it. `input` is an input that it must have. */
function sampleOf(language: Language, target: Target, input: string | undefined): Sample {
  const { name = "" } = target;
  const type =
    language !== "yaml" && CUSTOM_KIND.test(target.type) ? "kubernetes:apiextensions:CustomResource" : target.type;
  const [provider = "", kind] = [packageOf(type), classOf(type)];
  const [group = "", version = ""] = isProvider(type) ? [] : (type.split(":")[1] ?? "").replaceAll("*", "").split("/");
  const folders = [group === "index" ? "" : (group.split(".")[0] ?? ""), provider === "kubernetes" ? version : ""];
  const modules = folders.filter(Boolean).map((folder) => folder.replaceAll("-", ""));
  const short = provider.replaceAll("-", "");
  const [path, title] = [[short, ...modules, kind], quoted(name)];
  switch (language) {
    case "typescript":
      return {
        path: "index.ts",
        header: `import * as pulumi from "@pulumi/pulumi";\nimport * as ${short} from "@pulumi/${provider}";\n`,
        body: `new ${path.join(".")}(${title}, {\n    // ...\n${input ? `    ${input}: value,\n` : ""}});\n`,
      };
    case "python": {
      const inputs = input ? `\n    ${input}=value,` : "";
      const isOldChart = kind === "Chart" && runsInProgram(path);
      const rest = isOldChart ? `\n    ${short}.helm.v3.ChartOpts(\n        # ...\n    ),` : `${inputs}\n    # ...`;
      return {
        path: "__main__.py",
        header: `import pulumi_${short} as ${short}\nimport pulumi\n`,
        body: `\n${path.join(".")}(\n    ${title},${rest}\n)\n`,
      };
    }
    case "go": {
      const local = modules.join("") || short;
      const source = ["github.com/pulumi", `pulumi-${provider}`, "sdk/v4/go", short, ...modules].join("/");
      const inputs = input ? `\t\t${capitalised(input)}: value,\n` : "";
      return {
        path: "main.go",
        header: `package main\n\nimport (\n\t${local} "${source}"\n\t"github.com/pulumi/pulumi/sdk/v3/go/pulumi"\n)\n`,
        body: `\nfunc run(ctx *pulumi.Context) error {\n\t_, err := ${local}.New${kind}(ctx, ${title}, &${local}.${kind}Args{\n\t\t// ...\n${inputs}\t})\n\treturn err\n}\n`,
      };
    }
    case "csharp":
      return {
        path: "Program.cs",
        header: "using Pulumi;\n",
        body: `new Pulumi.${path.map(capitalised).join(".")}(${title}, new()\n{\n    // ...\n${input ? `    ${capitalised(input)} = value,\n` : ""}});\n`,
      };
    case "java":
      return {
        path: "App.java",
        header: `import com.pulumi.${path.join(".")};\n`,
        body: `\nnew ${kind}(${title}, ${kind}Args.builder()\n    // ...\n    .build());\n`,
      };
    case "yaml":
      return {
        path: "Pulumi.yaml",
        header: "",
        body: `resources:\n  ${inline(name, false)}:\n    type: ${type.replaceAll("*", "")}\n${input ? `    properties:\n      ${input}: \${value}\n` : ""}`,
      };
  }
}

function stepFor(intent: ProgramIntent, declared: Target): string {
  const [target, place] = [describe(intent.target), `Where ${describe(declared)} is declared`];
  const child = declared === intent.target ? undefined : `${place}, add a transform that`;
  switch (intent.kind) {
    case "add-alias":
      return child
        ? `${child} gives its child ${target} its former identity`
        : `${place}, add its former identity to its aliases`;
    case "ignore-changes": {
      const properties = list(intent.properties.map(code));
      return child
        ? `${child} ignores changes to ${properties} on its child ${target}`
        : `${place}, ignore changes to ${properties}`;
    }
    case "set-input":
      return `${child ? `In the source of ${target}, or by a transform on ${describe(declared)}` : place}, set ${code(intent.path.join("."))} to ${code(String(intent.value))}`;
    case "replace-literal":
      return `${place}, replace ${code(intent.from)} with ${code(intent.to)}`;
    case "stringify-input":
      return `${place}, pass ${code(intent.input)} as a JSON string`;
    case "drop-manifest-field":
      return `${place}, drop ${code(intent.field)} from each manifest that it loads`;
  }
}

/** Written steps for an intent that was declined. The snippet is the same edit, made to a sample program. */
export async function snippetFor(language: Language, intent: ProgramIntent): Promise<Advice> {
  const parents = isLoader(intent.target.type) ? [] : (intent.target.parents ?? []);
  const ancestor = parents[0] && isPackagedComponent(parents[0].type) ? parents[0] : undefined;
  const declared = ancestor ?? intent.target;
  const step = stepFor(intent, declared);
  const name = declared.name ?? "name";
  const input = intent.kind === "stringify-input" ? intent.input : undefined;
  const { path, header, body } = sampleOf(language, { ...declared, name }, input);
  const project: Project = {
    name: "sample",
    file: "Pulumi.yaml",
    directory: ".",
    programDirectory: ".",
    stackDirectory: ".",
    runtime: language,
    language,
    options: {},
  };
  const target = ancestor ? { ...intent.target, parents: [ancestor] } : { type: declared.type, name };
  const edited = await editProgram(withFiles([{ path, text: header + body }]), project, { ...intent, target });
  const text = edited.ok ? edited.value[0]?.text : undefined;
  if (text === undefined) return { text: `${step}.` };
  const headerLines = new Set(header.split("\n").filter(Boolean));
  const shown =
    language === "go"
      ? text.slice(text.indexOf("\nfunc run"))
      : text
          .split("\n")
          .filter((line) => !headerLines.has(line))
          .join("\n");
  return { text: `${step}:`, code: shown.trim(), language };
}
