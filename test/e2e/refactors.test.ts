import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Language } from "../../src/model/source.ts";
import { writeFiles } from "../support/cases.ts";
import { run as runScript } from "../support/recipes.ts";
import go from "../support/refactors/go.ts";
import python from "../support/refactors/python.ts";
import { baseOf, headOf, patchFor, planOf, type Refactor, STACK_FILES } from "../support/refactors/refactor.ts";
import typescript from "../support/refactors/typescript.ts";
import yaml from "../support/refactors/yaml.ts";
import { folderWith } from "../support/workspace.ts";

const GO_MAIN = `package main

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

var parts []func(*pulumi.Context)

func add(part func(*pulumi.Context)) bool {
	parts = append(parts, part)
	return true
}

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		for _, part := range parts {
			part(ctx)
		}
		return nil
	})
}
`;

const chart = (text: string) => ({
  "chart/Chart.yaml": "apiVersion: v2\nname: pages\nversion: 1.0.0\n",
  "chart/templates/page.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: "{{ .Release.Name }}-page"\ndata:\n  text: ${text}\n`,
});

/** Each language's refactors are the parts of one program, so that one `up` judges them all. */
const PROGRAMS = [
  {
    language: "python",
    refactors: python,
    setup: "use_python .venv",
    pathOf: (index) => `part${index}.py`,
    filesFor: (paths) => ({
      "Pulumi.yaml": "name: shop\nruntime: { name: python, options: { virtualenv: .venv } }\n",
      "__main__.py": paths.map((path) => `import ${path.replace(".py", "")}\n`).join(""),
    }),
  },
  {
    language: "typescript",
    refactors: typescript,
    setup: "use_node",
    pathOf: (index) => `part${index}.ts`,
    filesFor: (paths) => ({
      ...chart("one"),
      "Pulumi.yaml": "name: shop\nruntime: nodejs\n",
      "tsconfig.json":
        '{ "compilerOptions": { "strict": true, "target": "es2020", "module": "nodenext", "skipLibCheck": true } }',
      "index.ts": paths.map((path) => `import "./${path.replace(".ts", "")}";\n`).join(""),
    }),
  },
  {
    language: "go",
    refactors: go,
    setup: "use_go",
    pathOf: (index) => `part${index}.go`,
    filesFor: () => ({ "Pulumi.yaml": "name: shop\nruntime: go\n", "main.go": GO_MAIN }),
  },
  { language: "yaml", refactors: yaml, setup: "true", pathOf: () => "Pulumi.yaml", filesFor: () => ({}) },
];

/** Each language has a project named `shop`, and so needs a backend of its own. */
const run = (cwd: string, script: string) =>
  runScript(cwd, script, { ...process.env, PULUMI_BACKEND_URL: `file://${cwd}` });

/** Deploys a stack, and returns its live objects. */
async function up(cwd: string, stack: string) {
  await run(cwd, `pulumi up --yes --skip-preview --stack ${stack}`);
  const { resources } = JSON.parse(readFileSync(join(cwd, `.pulumi/stacks/shop/${stack}.json`), "utf8")).checkpoint
    .latest;
  return resources
    .filter(({ outputs }) => outputs?.metadata?.uid)
    .map(({ id, outputs, protect }) => `${id} ${outputs.metadata.uid} ${protect ? "protected" : ""}`)
    .sort();
}

test.each(PROGRAMS)(
  "in $language, the aliases that are made from one stack's plan keep every object of two stacks",
  async ({ language, refactors, setup, pathOf, filesFor }) => {
    const parts = (refactors as Refactor[])
      .filter(({ doubt }) => !doubt)
      .map((refactor, index) => ({ ...refactor, path: pathOf(index) }));
    const textsAt = (stage) => Object.fromEntries(parts.map(({ path, text }) => [path, stage(text)]));
    const root = folderWith({ ...STACK_FILES, ...filesFor(parts.map(({ path }) => path)), ...textsAt(baseOf) });
    await run(root, `${setup}\npulumi stack init dev\npulumi stack init prod`);
    const before = [await up(root, "dev"), await up(root, "prod")];
    expect(before[1].length).toBeGreaterThanOrEqual(parts.length);

    // The plans that the unit tests use are written by hand.
    writeFiles(root, textsAt(headOf));
    const { steps } = JSON.parse(await run(root, "pulumi preview --json --stack dev"));
    const changes = (all) => all.flatMap(({ op, urn }) => (op === "same" ? [] : `${op} ${urn}`)).sort();
    expect(changes(steps)).toEqual(changes(parts.flatMap(({ plan }) => planOf(plan).steps)));

    for (const { path, text, plan } of parts)
      writeFiles(root, (await patchFor(language as Language, { [path]: text }, plan)).files);
    expect([await up(root, "dev"), await up(root, "prod")]).toEqual(before);
    if (language !== "typescript") return;

    // The next change replaces the chart's ConfigMap under the same name, with the transform still in place.
    writeFiles(root, chart("two"));
    await up(root, "prod");
    expect(await run(root, "kubectl get configmap prod-page --output jsonpath={.data.text}")).toBe("two");
  },
);
