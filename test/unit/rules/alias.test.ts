import { describe, expect, test } from "vitest";
import type { Language } from "../../../src/model/source.ts";
import go from "../../support/refactors/go.ts";
import python from "../../support/refactors/python.ts";
import { patchedOf, patchFor } from "../../support/refactors/refactor.ts";
import typescript from "../../support/refactors/typescript.ts";
import yaml from "../../support/refactors/yaml.ts";
import { MAIN } from "../syntax/support.ts";

describe.each(Object.entries({ python, typescript, go, yaml }))("in %s", (name, refactors) => {
  const language = name as Language;
  test.each(refactors)("$title", async ({ text, plan, doubt }) => {
    const texts = { [MAIN[language]]: text };
    const patch = await patchFor(language, texts, plan);
    expect(patch.files[MAIN[language]]).toBe(patchedOf(text));
    expect(patch.safety).toBe(doubt ? "review" : "safe");
    if (doubt) expect(patch.title).toContain(doubt);
    const { title, files } = await patchFor(language, texts, plan.toReversed());
    expect({ title, files }).toEqual({ title: patch.title, files: patch.files });
  });
});

test("a bucket, its policy and its access block share a name and move into a component", async () => {
  const kinds = ["Bucket", "BucketPolicy", "BucketPublicAccessBlock"];
  const alias = "«, aliases=[pulumi.Alias(parent=pulumi.ROOT_STACK_RESOURCE)]»";
  const text = `import pulumi
import pulumi_aws as aws
⟦${kinds.map((kind) => `aws.s3.${kind}("uploads")`).join("\n")}⟧⟪
class Files(pulumi.ComponentResource):
    def __init__(self, name):
        super().__init__("shop:index:Files", name)
${kinds.map((kind) => `        aws.s3.${kind}(name, opts=pulumi.ResourceOptions(parent=self${alias}))`).join("\n")}

Files("uploads")⟫
`;
  const plan = kinds.map((kind) => `${kind}=uploads > Files=uploads | ${kind}=uploads`);
  expect(await patchFor("python", { "__main__.py": text }, plan)).toMatchObject({
    title:
      "Give Bucket `uploads`, BucketPolicy `uploads` and BucketPublicAccessBlock `uploads` an alias to their old identity.",
    files: { "__main__.py": patchedOf(text) },
  });
});

test("a constant in another file changes", async () => {
  const texts = {
    "names.ts": 'export const APP = "⟦shop⟧⟪store⟫";\n',
    "index.ts":
      'import * as aws from "@pulumi/aws";\nimport { APP } from "./names";\nnew aws.s3.Bucket(`${APP}-logs`, {}«, { aliases: [{ name: "shop-logs" }] }»);\n',
  };
  expect(await patchFor("typescript", texts, ["Bucket=shop-logs > Bucket=store-logs"])).toMatchObject({
    safety: "safe",
    files: { "index.ts": patchedOf(texts["index.ts"]) },
  });
});
