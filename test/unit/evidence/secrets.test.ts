import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openCheckout } from "../../../src/evidence/checkout.ts";
import { environmentSecrets } from "../../../src/evidence/secrets/environment.ts";
import { createRedactor } from "../../../src/secrets/redact.ts";

const RANDOM = "4mT8vKq2Zx7Rw9Lb";
/** Nothing but its origin tells that this is a secret. */
const WORDS = "plum-orchard";
const WORKFLOW = ".github/workflows/preview.yml";
const base64 = (text) => Buffer.from(text).toString("base64");

function write(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** A job's redactor, in a new repository whose project is in `infra`, with a home folder of its own. */
function redactorIn({ committed = {}, untracked = {}, home = {}, env = {}, sparse = false }) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "secrets-")));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const [root, HOME] = [join(top, "shop"), join(top, "home")];
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.test", ...args], { cwd: root }).toString();
  write(root, { "infra/Pulumi.yaml": "name: shop\nruntime: python\n", ...committed });
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "base");
  if (sparse) git("sparse-checkout", "set", "infra");
  write(root, untracked);
  write(HOME, home);
  const head = git("rev-parse", "HEAD").trim();
  const variables = {
    HOME,
    GITHUB_JOB: "preview",
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_WORKFLOW_REF: `acme/shop/${WORKFLOW}@refs/pull/1/merge`,
    ...(typeof env === "function" ? env({ HOME, head }) : env),
  };
  const { text } = createRedactor({}, environmentSecrets(openCheckout(join(root, "infra"), variables)));
  return { text, head };
}

const job = (...steps) => `jobs:\n  preview:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join("")}`;
const withEnv = (value) => job(`env:\n          VENDOR: ${value}`);
const script = (...lines) => `run: |\n${lines.map((line) => `          ${line}`).join("\n")}`;
const inWorkflow = (text, env) => redactorIn({ committed: { [WORKFLOW]: text }, env }).text;

describe("a variable that comes from `secrets` is masked", () => {
  test.each([
    "${{ secrets.X }}",
    "${{secrets['X']}}",
    "${{ SECRETS.x }}",
    "${{ secrets[format('{0}_X', matrix.stack)] }}",
    "${{ fromJSON(secrets.ALL).vendor }}",
    "${{ fromJSON(toJSON(secrets)).X }}",
    "${{ matrix.stack == 'prod' && secrets.A || secrets.B }}",
    "${{ format('{0}}}', secrets.X) }}",
    "${{ github.token }}",
    ">-\n            ${{\n              secrets.X\n            }}",
    "|\n            ${{ secrets.X }}",
  ])("as %s", (value) => expect(inWorkflow(withEnv(value), { VENDOR: WORDS })(WORDS)).toBe("***"));

  test.each([
    ["in a flow mapping", job("{ env: { A: b, 'VENDOR': '${{ secrets.X }}' } }")],
    ["through an anchor", `env:\n  A: &key \${{ secrets.X }}\n${withEnv("*key")}`],
    ["through another variable", `env:\n  A: \${{ secrets.X }}\n${withEnv("${{ env.a }}")}`],
    [
      "when another repository's workflow gets it by that name",
      "jobs:\n  a:\n    uses: acme/ci/.github/workflows/a.yml@v1\n    secrets:\n      vendor: ${{ secrets.X }}\n",
    ],
    ["when a vault's action lists it", job("with:\n          secrets: ci/data/shop word | VENDOR ;")],
    ["in a container", "jobs:\n  preview:\n    container:\n      env:\n        VENDOR: ${{ secrets.X }}\n"],
    ["in a file with CRLF and a BOM", `\ufeff${withEnv("${{ secrets.X }}").replaceAll("\n", "\r\n")}`],
    ["in $GITHUB_ENV", job(script('echo "VENDOR=${{ secrets.X }}" >> "$GITHUB_ENV"'))],
    [
      "through the shell's variables",
      job(script("a='${{ secrets.X }}'", 'b=$(echo "$a" | base64 -d)', 'echo "VENDOR=${b}" | tee -a $GITHUB_ENV')),
    ],
    ["with printf", job(script(`printf 'A=%s\\nVENDOR=%s\\n' a "\${{ secrets.X }}" >> $GITHUB_ENV`))],
    [
      "between delimiters",
      job(script("{", "echo 'VENDOR<<END'", 'echo "${{ secrets.X }}"', "echo END", "} >> $GITHUB_ENV")),
    ],
    ["in a here-document", job(script("cat >> $GITHUB_ENV <<EOF", "VENDOR=${{ secrets.X }}", "EOF"))],
    [
      "in PowerShell",
      `env:\n  A: \${{ secrets.X }}\n${job(script('"VENDOR=$env:A" | Out-File $env:GITHUB_ENV -Append'))}`,
    ],
    ["in github-script", job("with:\n          script: core.exportVariable('VENDOR', '${{ secrets.X }}')")],
    ["after add-mask", job(script("v=$(vault read x)", 'echo "::add-mask::$v"', 'echo "VENDOR=$v" >> $GITHUB_ENV'))],
    [
      "through a step's output",
      job(
        script('echo "the-value=${{ secrets.X }}" >> $GITHUB_OUTPUT'),
        "env:\n          VENDOR: ${{ steps.a.outputs.the-value }}",
      ),
    ],
  ])("%s", (_, workflow) => expect(inWorkflow(workflow, { VENDOR: WORDS })(WORDS)).toBe("***"));

  const called = { ".github/workflows/pulumi.yml": withEnv("${{ secrets.X }}") };
  const composite = "runs:\n  using: composite\n  steps:\n    - env:\n        VENDOR: ${{ inputs.licence }}\n";
  const usesComposite = job("uses: ./tools/preview\n        with:\n          licence: ${{ secrets.X }}");
  test.each([
    ["a reusable workflow", { ...called, [WORKFLOW]: "jobs:\n  a:\n    uses: ./.github/workflows/pulumi.yml\n" }],
    [
      "one that is named with its repository",
      { ...called, [WORKFLOW]: "jobs:\n  a:\n    uses: acme/shop/.github/workflows/pulumi.yml@main\n" },
    ],
    ["a composite action", { "tools/preview/action.yaml": composite, [WORKFLOW]: usesComposite }],
  ])("in %s, also in a sparse checkout", (_, committed) => {
    for (const sparse of [false, true])
      expect(redactorIn({ committed, sparse, env: { VENDOR: WORDS } }).text(WORDS)).toBe("***");
  });

  test("without the text that the workflow writes around it", () => {
    const text = inWorkflow(withEnv("https://api.vendor.example/${{ secrets.A }}:${{ secrets.B }}/${{ vars.V }}"), {
      VENDOR: "https://api.vendor.example/wal/nut:cherry/stable",
    });
    expect(text("https://api.vendor.example/stable refused wal/nut and cherry")).toBe(
      "https://api.vendor.example/stable refused *** and ***",
    );
  });
});

describe("a random-looking variable", () => {
  test.each([
    ["the workflow is another repository's", "jobs:\n  a:\n    uses: acme/ci/.github/workflows/pulumi.yml@v1\n"],
    ["the workflow cannot be parsed", "jobs: ["],
    ["an action exports it", job("uses: hashicorp/vault-action@v3")],
    ["it is an action's output", withEnv("${{ steps.vault.outputs.vendor }}")],
    ["a command prints it", job(script('echo "VENDOR=${{ vars.A }}$(vault read x)" >> $GITHUB_ENV'))],
    ["its committed value was overwritten", withEnv("none")],
    ["only another job sets it from `vars`", withEnv("${{ vars.X }}").replace("preview", "lint")],
  ])("is masked when %s", (_, workflow) => expect(inWorkflow(workflow, { VENDOR: RANDOM })(RANDOM)).toBe("***"));

  test.each([
    RANDOM,
    "${{ vars.X }}",
    "${{ hashFiles('uv.lock') }}",
    "${{ matrix.id }}",
    `\${{ secrets.X || '${RANDOM}' }}`,
  ])("stays readable when it is set to %s", (value) =>
    expect(inWorkflow(withEnv(value), { VENDOR: RANDOM })(RANDOM)).toBe(RANDOM),
  );

  test("is told from a commit's hash by git", () => {
    const key = "3f2a9c1d".repeat(5);
    const { text, head } = redactorIn({ env: ({ head }) => ({ DEPLOYED: head, DATADOG_APP: key }) });
    expect(text(`${head} ${key}`)).toBe(`${head} ***`);
  });

  test("stays readable when it is an id, a path, a version or the runner's own", () => {
    const env = {
      BASE_SHA: "9c1d3f2a".repeat(5),
      ARM_TENANT_ID: "0f8fad5b-d9cb-469f-a165-70867728950e",
      PREVIOUS_RUN: "12345678901234567",
      CHARTS: "/tmp/tmp.Xk29dkLq0p/charts",
      TOOL: "1.30.2-eks.Xk29dkLq0p",
      NETWORK: "vpc-0a1b2c3d4e5f67890",
      RUNNER_NAME: "Gh7kPq2LmZx9",
      GITHUB_ACTION: "0c7d1e5f9a3b4c2d8e6f",
    };
    const all = Object.values(env).join(" ");
    expect(redactorIn({ env }).text(all)).toBe(all);
  });
});

test("a word that is committed under a secret's name stays readable, and a random value does not", () => {
  const workflow = `env:\n  PULUMI_CONFIG_PASSPHRASE: prod\n  API_TOKEN: ${RANDOM}\n`;
  const text = inWorkflow(workflow, { PULUMI_CONFIG_PASSPHRASE: "prod", API_TOKEN: RANDOM });
  expect(text(`prod ${RANDOM}`)).toBe("prod ***");
});

test.each([
  ["it stands before a command that takes a secret", job(script("VENDOR=staging ./build.sh ${{ secrets.X }}"))],
  [
    "only another job sets it from `secrets`",
    `${withEnv("${{ vars.X }}")}  deploy:\n    env:\n      VENDOR: \${{ secrets.X }}\n`,
  ],
])("a variable stays readable when %s", (_, workflow) => {
  expect(inWorkflow(workflow, { VENDOR: "staging" })("staging")).toBe("staging");
});

test("an input that is passed on from `vars` stays readable", () => {
  const workflow = job("with:\n          zone: ${{ vars.X }}", "env:\n          VENDOR: ${{ inputs.zone }}");
  expect(inWorkflow(workflow, { VENDOR: RANDOM })(RANDOM)).toBe(RANDOM);
});

test.each(["WEBHOOK_PATH", "SESSION_ID"])("%s is no harmless identifier", (name) => {
  expect(redactorIn({ env: { [name]: RANDOM } }).text(RANDOM)).toBe("***");
});

test("what a command fetches with a secret is not that secret", () => {
  const workflow = job(script('echo "LATEST=$(curl -u ${{ secrets.X }} $URL)" >> $GITHUB_ENV'));
  expect(inWorkflow(workflow, { LATEST: "stable" })("stable")).toBe("stable");
});

describe("a .env file", () => {
  test.each([
    [".env", `API_TOKEN=${WORDS}`],
    ["infra/.env", `\ufeffexport DB_PASSWORD="${WORDS}" # rotated\r\n`],
    ["infra/.env.prod", `DB_PASSWORD = '${WORDS}'`],
    ["infra/prod.env", `DB_PASSWORD=${WORDS} # rotated`],
    [".env.local", `DB_PASSWORD: ${WORDS}`],
    [".envrc", `export DATABASE_URL=postgres://app:${WORDS}@db/shop`],
  ])("is read at %s", (path, content) => {
    expect(redactorIn({ untracked: { [path]: content } }).text(WORDS)).toBe("***");
  });

  test("that one secret fills is masked in every value but the short ones", () => {
    const { text } = redactorIn({
      committed: { [WORKFLOW]: job(script('echo "${{ secrets.X }}" > .env')) },
      untracked: { ".env": `SIZE=large\nLICENCE=${WORDS}\n` },
    });
    expect(text(`large ${WORDS}`)).toBe("large ***");
  });

  test("is read in each way that libraries read it", () => {
    const { text } = redactorIn({ untracked: { ".env": 'A_TOKEN=plum#orchard\nB_TOKEN="first-line\nsecond-line"\n' } });
    expect(text("plum plum#orchard second-line")).toBe("*** *** ***");
  });

  test("hides what is random or comes from `secrets`, and not what is ordinary or committed", () => {
    const { text } = redactorIn({
      committed: {
        [WORKFLOW]: job(script('echo "LICENCE=${{ secrets.X }}" >> .env')),
        ".env": "ZONE=Z8kQ2xV7mR4tW9pL\n",
      },
      untracked: { ".env": `ZONE=Z8kQ2xV7mR4tW9pL\nSIZE=large\nVENDOR=${RANDOM}\nLICENCE=${WORDS}\n` },
    });
    expect(text(`Z8kQ2xV7mR4tW9pL large ${RANDOM} ${WORDS}`)).toBe("Z8kQ2xV7mR4tW9pL large *** ***");
  });
});

describe("a credential file", () => {
  const json = (value) => JSON.stringify(value, null, 2);
  const google = json({ client_id: "shop-prod", refresh_token: WORDS, token_url: "https://sts.example.com/v1" });
  test.each([
    [".aws/credentials", `[shop-prod]\r\naws_secret_access_key     = ${WORDS}\r\n`],
    [".aws/config", `[profile shop-prod]\ncredential_source = shop-prod\naws_session_token=${WORDS}\n`],
    [".aws/sso/cache/a.json", json({ region: "shop-prod", accessToken: WORDS })],
    [".aws/cli/cache/a.json", json({ Credentials: { SecretAccessKey: WORDS } })],
    [".config/gcloud/application_default_credentials.json", google],
    [".config/gcloud/legacy_credentials/ci@example.com/adc.json", google],
    [".azure/service_principal_entries.json", json([{ tenant: "shop-prod", client_assertion: WORDS }])],
    [".azure/msal_token_cache.json", json({ AccessToken: { a: { realm: "shop-prod", secret: WORDS } } })],
    [".docker/config.json", json({ auths: { "shop-prod": { auth: base64(`ci:${WORDS}`) } } })],
    [".kube/config", `users:\n- name: shop-prod\n  user:\n    token: ${WORDS}\n`],
  ])("is read at ~/%s", (path, content) => {
    const { text } = redactorIn({ home: { ".aws/config": "[default]\n", [path]: content } });
    expect(text(`shop-prod https://sts.example.com/v1 ${WORDS}`)).toBe("shop-prod https://sts.example.com/v1 ***");
  });

  test.each(["DB_PASSWORD_FILE", "AZURE_FEDERATED_TOKEN_FILE", "ARM_OIDC_TOKEN_FILE_PATH"])(
    "is found by %s",
    (name) => {
      const env = ({ HOME }) => ({ [name]: join(HOME, "value") });
      expect(redactorIn({ home: { value: `${WORDS}\n` }, env }).text(WORDS)).toBe("***");
    },
  );

  test.each(["SIGNING_KEY", "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE"])("is masked, and not its path in %s", (name) => {
    let path = "";
    const env = ({ HOME }) => {
      path = join(HOME, "value");
      return { [name]: path };
    };
    const { text } = redactorIn({ home: { value: WORDS }, env });
    expect(text(`${path} ${WORDS}`)).toBe(`${path} ***`);
  });

  test("is found by the step that writes a secret to it", () => {
    const steps = script(
      'echo "${{ secrets.X }}" | base64 -d > ~/licence',
      "cat > values.yaml <<EOF",
      "a: ${{ secrets.Y }}",
      "EOF",
    );
    const { text } = redactorIn({
      committed: { [WORKFLOW]: job(steps) },
      home: { licence: WORDS },
      untracked: { "values.yaml": `replicas: 3\na: ${RANDOM}\n` },
    });
    expect(text(`${WORDS} replicas: 3 ${RANDOM}`)).toBe("*** replicas: 3 ***");
  });
});

describe("a kubeconfig in base64", () => {
  const kubeconfig = (user) =>
    `kind: Config\r\nclusters:\n- cluster:\n    server: https://cluster.example.com:6443\nusers:\n- name: é\n  user:\n    ${user}\n`;
  const said = `kind: ConfigMap at https://cluster.example.com:6443`;

  test.each([
    ["on one line", (text) => text],
    ["for a URL", (text) => Buffer.from(text, "base64").toString("base64url")],
    ["wrapped", (text) => text.replace(/.{76}/g, "$&\n")],
  ])("hides its token and not its server, %s", (_, shape) => {
    const { text } = redactorIn({ env: { KUBE_CONFIG_DATA: shape(base64(kubeconfig(`token: ${WORDS}`))) } });
    expect(text(`${said} ${WORDS}`)).toBe(`${said} ***`);
  });

  test("that holds no credential hides none of its lines", () => {
    const text = inWorkflow(withEnv("${{ secrets.X }}"), { VENDOR: base64(kubeconfig("exec: { command: login }")) });
    expect(text(said)).toBe(said);
  });
});
