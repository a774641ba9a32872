import { expect, test } from "vitest";
import { diffOf, patchOf } from "../../../src/fix/patch.ts";
import { repositoryFiles } from "../../../src/host/repository.ts";
import { createRedactor } from "../../../src/secrets/redact.ts";
import { withFiles } from "../../../src/text/files.ts";
import { writeFiles } from "../../support/cases.ts";
import { git, withFolder } from "../../support/folders.ts";

const VALUE = "Qz7Lm2Xv9Rt4Kp8Wn3Yb";

/** The diff of a line that is put in place of the file's `EDIT`. */
function diffFor(text) {
  const files = withFiles([{ path: "program", text }]);
  const edited = [{ path: "program", text: text.replace("EDIT", "edited") }];
  return diffOf(edited, { root: "/nowhere", files, redactor: createRedactor({}) });
}

test.each([
  [
    "Python",
    `Secret("a",\n  string_data={\n    "x": ref,\n    "y": ref,\n    "licence": "${VALUE}",\n  },\n  EDIT\n)\n`,
  ],
  [
    "TypeScript",
    `new Secret("a", {\r\n  data: {\r\n    a, // it's set\r\n    b,\r\n    c: '${VALUE}',\r\n  },\r\n}, EDIT);\r\n`,
  ],
  [
    "Go",
    `NewSecret(ctx, "a", &SecretArgs{\n\tStringData: pulumi.StringMap{\n\t\t"c": pulumi.String("${VALUE}"),\n\t},\n}, EDIT)\n`,
  ],
  ["C#", `new Secret("a", new() {\n  StringData =\n  {\n    { "c", "${VALUE}" },\n  },\n}, EDIT);\n`],
  ["Java", `new Secret("a", SecretArgs.builder()\n  .stringData(Map.of(\n    "c", "${VALUE}"))\n  .build(), EDIT);\n`],
  [
    "YAML",
    `a:\n  type: kubernetes:core/v1:Secret\n  properties:\n    data:\n      a: |\n        b\n\n        ${VALUE}\n  options: EDIT\n`,
  ],
  ["a choice", `new Secret("a", {\n  stringData: { db: dev ? "${VALUE}" : pw },\n}, EDIT);\n`],
  ["a comment", `new Secret("a", {\n  stringData: {\n    // 1) the db\n    db: target("${VALUE}"),\n  },\n}, EDIT);\n`],
  ["a key", `key = """-----BEGIN PRIVATE KEY-----\nAAAA\nBBBB\n${VALUE}\n-----END PRIVATE KEY-----"""\nEDIT\n`],
])("a secret above the edit is left out of the context: %s", (_, text) => {
  const { value } = diffFor(text);
  expect(value).toContain("edited");
  expect(value).not.toContain(VALUE);
});

test("an edit on the secret's own line is declined", () => {
  expect(diffFor(`Secret("a", string_data={"licence": "${VALUE}"}, EDIT)\n`).reason).toContain("looks like a secret");
});

test.each([
  `Secret("a", string_data={"licence": config.require_secret("licence"), "pw": password.result}, EDIT)\n`,
  `config.requireSecret("db");\nnew ConfigMap("b", { data: { image: "nginx" } }, EDIT);\n`,
  `new Secret("a");\nconst data = { image: "nginx", replicas: EDIT };\n`,
  `Namespace("payments", EDIT)\nSecret("keys", string_data={"k": "v"})\n`,
  "kind: ConfigMap\ndata:\n  PORT: EDIT\n---\nkind: Secret\n",
  `new Secret("a", {\n  stringData: { p: pw.apply((p) => p.replace(/"/g, "")) },\n});\n\nconst replicas = EDIT;\n`,
  `Secret("a", string_data=values)\nConfigMap("b", data={"mode": "fast"}, EDIT)\n`,
])("data that is no secret does not stand in the way: %s", (text) => {
  expect(diffFor(text).value).toContain("edited");
});

test("a lockfile that git ignores is left out of the patch, and an ignored file is not made", () =>
  withFolder((root) => {
    writeFiles(root, {
      ".gitignore": "package-lock.json\nPulumi.*.yaml\n",
      "package.json": "1\n",
      "package-lock.json": "1\n",
    });
    for (const args of [["init"], ["add", "--all"]]) git(root, args);
    const original = { root, files: repositoryFiles(root), redactor: createRedactor({}) };
    const patch = (...paths) =>
      patchOf({ fixes: [], files: paths.map((path) => ({ path, text: "2\n" })) }, original, {});
    const { files } = patch("package.json", "package-lock.json", "new.txt").value;
    expect(files.map(({ path }) => path)).toEqual(["package.json", "new.txt"]);
    expect(patch("Pulumi.dev.yaml").reason).toBe("git does not track `Pulumi.dev.yaml`");
  }));
