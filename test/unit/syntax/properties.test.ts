import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import type { Language } from "../../../src/model/source.ts";
import { editProgram, locateResource } from "../../../src/syntax/program.ts";
import { formerTemplate, isKnown } from "../../../src/syntax/read/template.ts";
import { alias, bucket, edited, filesOf, MAIN, projectIn } from "./support.ts";

const hostile = fc.string({
  unit: fc.constantFrom(..."ab \"'`\\\n\r\t{}$%#/*,()\0\u2028\u202eé😀", "${", "\\u000a", "%s", "*/"),
  minLength: 1,
  maxLength: 8,
});
const SEEDED = { seed: 7, numRuns: 60 };

/** A program for each language, with the expression for a bucket's name left open. */
const PROGRAMS: [Language, (name: string) => string, RegExp][] = [
  [
    "typescript",
    (name) => `import * as aws from "@pulumi/aws";\nnew aws.s3.Bucket(${name}, {\n});\n`,
    /name: (.*) \}\] \}\);/,
  ],
  ["python", (name) => `import pulumi_aws as aws\naws.s3.Bucket(${name},\n)\n`, /name=(.*)\)\]\)/],
  [
    "go",
    (name) =>
      `package main\n\nimport "github.com/pulumi/pulumi-aws/sdk/v6/go/aws/s3"\n\nfunc main() {\n\ts3.NewBucket(ctx, ${name}, nil)\n}\n`,
    /Name: pulumi.String\((.*)\)\}\}\)\)/,
  ],
  ["csharp", (name) => `using Pulumi.Aws.S3;\nnew Bucket(${name});\n`, /Name = (.*) \} \} \}\);/],
  [
    "java",
    (name) => `import com.pulumi.aws.s3.Bucket;\nclass A {\n  Object a = new Bucket(${name});\n}\n`,
    /\.name\((.*)\)\.build\(\)\)\.build/,
  ],
];

test.each(PROGRAMS)(
  "in %s any name stays text, and the edit keeps CRLF and is made once",
  async (language, program, written) => {
    const [path, project] = [MAIN[language], projectIn(language)];
    await fc.assert(
      fc.asyncProperty(hostile, async (name) => {
        const intent = alias(bucket(), { name });
        const after = await edited(language, { [path]: program('"logs"').replaceAll("\n", "\r\n") }, intent);
        expect(after[path]).not.toMatch(/[^\r]\n|\r[^\n]/);
        expect(await editProgram(filesOf(after), project, intent)).toEqual({ ok: true, value: [] });
        // These languages' escapes are JSON's, which makes for a second reader.
        const literal = written.exec(after[path] ?? "")?.[1] ?? "";
        expect(JSON.parse(literal)).toBe(name);
        expect((await locateResource(filesOf({ [path]: program(literal) }), project, bucket(name))).ok).toBe(true);
      }),
      SEEDED,
    );
  },
);

test("a name derived in a loop evaluates to each sibling's former name", async () => {
  const program =
    'const aws = require("@pulumi/aws");\nfor (const r of ["eu", "us"]) new aws.s3.Bucket(`${r}-logs`);\n';
  await fc.assert(
    fc.asyncProperty(hostile, hostile, async (before, after) => {
      const texts = await edited(
        "typescript",
        { "index.js": program },
        alias(bucket("eu-logs"), { name: `${before}-eu-${after}` }),
      );
      const names: string[] = [];
      class Bucket {
        constructor(_name, _args, options) {
          names.push(options.aliases[0].name);
        }
      }
      runInNewContext(texts["index.js"] ?? "", { require: () => ({ s3: { Bucket } }) });
      expect(names).toEqual([`${before}-eu-${after}`, `${before}-us-${after}`]);
    }),
    SEEDED,
  );
});

test("in Pulumi YAML any name stays text", async () => {
  const texts = { "Pulumi.yaml": "resources:\n  logs:\n    type: aws:s3:Bucket\n", "Pulumi.dev.yaml": "{}" };
  await fc.assert(
    fc.asyncProperty(hostile, async (name) => {
      const after = await edited("yaml", texts, alias(bucket(), { name }));
      const [urn] = parse(after["Pulumi.yaml"] ?? "").resources.logs.options.aliases;
      const evaluated = urn.replace(/\$\$|\$\{/g, (found: string) => (found === "$$" ? "$" : "<expression>"));
      expect(evaluated).toBe(`urn:pulumi:dev::shop::aws:s3/bucket:Bucket::${name}`);
    }),
    SEEDED,
  );
});

test.each([
  ["{a}-{b}", "x-y", "y.x", "{b}.{a}"],
  ["{a}-{b}-db", "x-y-z-db", "old-x-y-z", "old-{a}-{b}"],
  ["{a}-{b}", "x-y-z", "y-z.x", undefined],
  ["{a}-db", "a-db", "database", undefined],
  ["{a}-db", "a-db", "a-a", undefined],
])("from %s, %s and %s comes %s", (pattern, current, former, expected) => {
  const template = pattern
    .split(/(\{\w\})/)
    .filter(Boolean)
    .map((part) => (part.startsWith("{") ? { code: part } : part));
  expect(
    formerTemplate(template, current, former)
      ?.map((part) => (isKnown(part) ? part : part.code))
      .join(""),
  ).toBe(expected);
});
