import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openProject, PYTHON_PROJECT } from "./action-project.ts";

const SECRETS = {
  environment: 'Zq8"vN2\\xK7<pL4mW9rT3yB6',
  mapped: "Hd5sJ1gF8kC3nV7bX2mQ9wE4",
  lines: "Rt6yU2iO9pA4sD-one\nFg7hJ3kL8zX1cV-two",
  config: "Bn4mQ8wE2rT6yU1iO5pA9sD3",
  kubeconfig: "Lk9jH5gF1dS7aP3oI8uY4tR2",
  data: "Mx3cV7bN1qW5eR9tY2uI6oP8",
  phrase: "correct horse battery staple",
  literal: "Qz7Lm2Xv9Rt4Kp8Wn3Yb",
  url: "Pw7oE3iR8uT2yQ6aS1dF5gH9",
  source: "Vb2nM6zX9cL4kJ8hG3fD7sA1",
};

const WORKFLOW =
  "on: pull_request\njobs:\n  preview:\n    steps:\n      - uses: preview-doctor/preview-doctor@v1\n        env:\n          PLAIN_LOOKING: ${{ secrets.VENDOR }}\n";

/** It prints each secret in each form, and on lines so long that a limit falls inside the secret. */
const program = (name, ending) => `import base64, json, os, sys, pulumi, pulumi_kubernetes as k8s

env = os.environ
data = "".join(reversed("${[...SECRETS.data].reverse().join("")}"))
phrase = "".join(reversed("${[...SECRETS.phrase].reverse().join("")}"))
values = [phrase, env["DB_PASSWORD"], env["PLAIN_LOOKING"], env["SIGNING_KEY"], env["DATABASE_URL"], pulumi.Config().require("licence"), data]
values += [line.split()[-1] for line in open(env["SECOND_CLUSTER"]) if "token" in line]
b64 = lambda text: base64.b64encode(text.encode()).decode()
forms = [" ".join([value, b64(value), b64("u:" + value), json.dumps(value)]) for value in values]
straddling = ["x" * width + value for value in values for width in (290, 590, 65_525)]
print(*forms, *straddling, sep="\\n", flush=True)
print(*forms, sep="\\n", file=sys.stderr, flush=True)
pulumi.log.warn("\\n".join(forms))

secret = k8s.core.v1.Secret("tls-3f2a9c1d", string_data={
    "key": data,
    "phrase": phrase,
    "licence": "${SECRETS.literal}",
})
admin_password = "${SECRETS.source}"
k8s.core.v1.ConfigMap("${name}", metadata={"name": "planted"})
planted = {f"v{index}": "${name} " + text for index, text in enumerate(forms + straddling[::3])}
planted["document"] = json.dumps({"${name}": values, **{value: "${name}" for value in values}})
k8s.core.v1.ServiceAccount("values", metadata={"annotations": planted})
pulumi.export("${name}", {value: forms for value in values})
def fail(_):
    raise ValueError("\\n".join(${ending}))
if ${ending}:
    secret.urn.apply(fail)
`;

/** Every 8 characters of each form of each secret. */
const FRAGMENTS = Object.entries(SECRETS).flatMap(([name, value]) => {
  const base64 = (text) => Buffer.from(text).toString("base64");
  const forms = [value, JSON.stringify(value).slice(1, -1), base64(value), base64(`u:${value}`).slice(4)];
  return forms.flatMap((form) =>
    Array.from({ length: form.length - 7 }, (_, at) => ({ name, text: form.slice(at, at + 8) })),
  );
});

test("no planted secret reaches GitHub, the runner's files, the report or the patch", async () => {
  const base = {
    ...PYTHON_PROJECT,
    ".github/workflows/preview.yml": WORKFLOW,
    "infra/__main__.py": program("old", "[]"),
  };
  const { github, preview, checkout, shell, env } = await openProject(base, {
    "infra/__main__.py": program("new", "[]"),
  });
  const second = join(github.scratch, "kubeconfig");
  writeFileSync(
    second,
    `apiVersion: v1\nkind: Config\nusers:\n  - name: other\n    user:\n      token: ${SECRETS.kubeconfig}\n`,
  );
  Object.assign(env, {
    DB_PASSWORD: SECRETS.environment,
    PLAIN_LOOKING: SECRETS.mapped,
    SIGNING_KEY: SECRETS.lines,
    DATABASE_URL: `postgres://shop:${SECRETS.url}@db.example.com/shop`,
    SECOND_CLUSTER: second,
    KUBECONFIG: `${process.env.KUBECONFIG}:${second}`,
  });
  const configured = (commit) => {
    const workspace = checkout(commit);
    shell(workspace, `pulumi config set --stack prod --secret licence ${SECRETS.config}`);
    return workspace;
  };
  shell(configured(github.base), "pulumi up --stack prod --yes --skip-preview > /dev/null");

  const leaks = [];
  const run = async () => {
    const result = await preview({
      workspace: configured(),
      inputs: { "check-name": "Pulumi" },
      env: { HOME: github.scratch },
    });
    const stored = readdirSync(result.temp, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const places = {
      requests: result.requests.map(({ body }) => body),
      summary: [result.summary],
      annotations: result.annotations.flatMap(({ message, properties }) => [message, ...Object.values(properties)]),
      outputs: Object.values(result.outputs),
      files: stored.map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8")),
    };
    for (const [place, texts] of Object.entries(places)) {
      expect(texts.join(""), place).not.toBe("");
      const all = texts.join("\n");
      for (const { name, text } of FRAGMENTS)
        if (all.includes(text))
          leaks.push(`${name} in ${place}: ${all.slice(Math.max(0, all.indexOf(text) - 30), all.indexOf(text) + 40)}`);
    }
    return result;
  };

  const renamed = await run();
  expect(renamed.report.findings[0].rule).toBe("kubernetes/object-renamed");
  expect(renamed.report.patch).toMatchObject({ verification: "passes", diff: expect.stringContaining("aliases") });
  expect(renamed.outputs.output).toContain("***");
  const { entries, outputs } = renamed.report.plan;
  expect(entries.find(({ name }) => name === "values").changes).toContainEqual(
    expect.objectContaining({ before: expect.stringMatching(/^old .*\*\*\*/), after: expect.stringMatching(/^new /) }),
  );
  expect(outputs.map(({ path }) => path)).toEqual(expect.arrayContaining(['old["***"]', 'new["***"]']));

  for (const ending of ["forms", "straddling[-14:]"]) {
    github.push({ "infra/__main__.py": program("old", ending) });
    const thrown = await run();
    expect(thrown.report.findings[0]).toMatchObject({
      rule: "program/exception",
      excerpt: expect.stringContaining("***"),
    });
  }
  expect(leaks.slice(0, 10)).toEqual([]);
});

test("masking leaves the rest of a diff, and the plain fields of a secret setting", async () => {
  const program = (version) => `import os, pulumi, pulumi_kubernetes as k8s

db = pulumi.Config().require_object("db")
pulumi.export("${version}", f"connecting to {db['host']} with {db['pin']!r} {os.environ['DB_PASSWORD']!r}")
secret = k8s.core.v1.Secret("login", string_data={"word": "plum-orchard-${version}"})
k8s.core.v1.ConfigMap("settings", data={"mode": "mode-${version}"}, opts=pulumi.ResourceOptions(depends_on=[secret]))
`;
  const { github, preview, checkout, shell, env } = await openProject(
    { ...PYTHON_PROJECT, "infra/__main__.py": program("one") },
    { "infra/__main__.py": program("two") },
  );
  Object.assign(env, { DB_PASSWORD: `k9'x"Q1` });
  const configured = (commit) => {
    const workspace = checkout(commit);
    shell(
      workspace,
      String.raw`pulumi config set-all -s prod --path --plaintext db.host=db.internal --secret db.pin=w7\'z\"R2`,
    );
    return workspace;
  };
  shell(configured(github.base), "pulumi up --stack prod --yes --skip-preview > /dev/null");

  const step = await preview({ workspace: configured(), inputs: { diff: true }, env: { HOME: github.scratch } });
  expect(step.outputs.output).toContain("connecting to db.internal with '***' '***'");
  expect(step.outputs.output).toMatch(/v1:Secret.*"mode-one" => "mode-two".*Resources:/s);
  expect(step.outputs.output).not.toContain("plum-orchard");
});
