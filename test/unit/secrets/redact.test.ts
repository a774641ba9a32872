import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { secretsIn } from "../../../src/secrets/credentials.ts";
import { isSecretName } from "../../../src/secrets/names.ts";
import { createRedactor } from "../../../src/secrets/redact.ts";
import { redactingStream } from "../../../src/secrets/redact-stream.ts";
import { clip } from "../../../src/text/prose.ts";
import { REPRODUCIBLE } from "../../support/hostile.ts";

const base64 = (text) => Buffer.from(text).toString("base64");
const secret = fc
  .tuple(
    fc.stringMatching(/^[A-Za-z0-9]{10,24}$/),
    fc.constantFrom("", '"', "\\", "<&>", " ", "/+", "é", "\n"),
    fc.stringMatching(/^[A-Za-z0-9]{10,24}$/),
  )
  .map((parts) => parts.join(""));

function sharesRun(text, value, length) {
  return Array.from({ length: value.length - length + 1 }, (_, at) => value.slice(at, at + length)).some((run) =>
    text.includes(run),
  );
}

const KEY = `-----BEGIN PRIVATE KEY-----\n${"TUlJRXZRSUJBREFOQmdr".repeat(3)}\nc2hvcnQx\n-----END PRIVATE KEY-----`;
const KUBECONFIG = `apiVersion: v1
clusters: [{ name: prod, cluster: { server: "https://cluster.example.com:6443" } }]
users:
  - name: deployer
    user:
      token: plainwordsonly
      client-key-data: ${base64("a key that is not PEM at all")}
`;

describe("a known secret", () => {
  const forms = {
    plain: (value) => value,
    base64,
    "JSON-escaped": (value) => JSON.stringify(value).slice(1, -1),
    "JSON-escaped twice": (value) => JSON.stringify(JSON.stringify(value).slice(1, -1)).slice(1, -1),
    "URL-encoded": encodeURIComponent,
    "in a query": (value) => new URLSearchParams({ v: value }).toString().slice(2),
  };
  test.each(Object.entries(forms))("is masked when it is %s", (_, form) => {
    fc.assert(
      fc.property(secret, (value) => {
        expect(createRedactor({ DB_PASSWORD: value }).text(`«${form(value)}»`)).toBe("«***»");
      }),
      REPRODUCIBLE,
    );
  });

  test.each([
    ["Python's repr", String.raw`k9\'x"é\\Q`],
    ["the repr of a repr", String.raw`k9\\\'x"é\\\\Q`],
    ["a repr in JSON", String.raw`k9\\'x\"é\\\\Q`],
    ["JSON in a repr", String.raw`k9\'x\\"\\u00e9\\\\Q`],
    ["the repr of bytes", String.raw`k9\'x"\xc3\xa9\\Q`],
    ["Node's inspect", String.raw`k9'x"é\\Q`],
    ["YAML", String.raw`k9''x"é\Q`],
    ["HTML", String.raw`k9&#x27;x&quot;é\Q`],
    ["shlex.quote", String.raw`k9'"'"'x"é\Q`],
  ])("with both kinds of quote is masked in %s", (_, printed) => {
    expect(createRedactor({ DB_PASSWORD: String.raw`k9'x"é\Q` }).text(`«${printed}»`)).toBe("«***»");
  });

  test("that is very short is masked after an escape or a colour code", () => {
    const { text } = createRedactor({ DB_PASSWORD: "pl4m" });
    expect(text("a\\npl4m a%3Dpl4m \x1b[31mpl4m")).toBe("a\\n*** a%3D*** \x1b[31m***");
  });

  test("is masked in one case, and in hexadecimal", () => {
    const { text } = createRedactor({ API_TOKEN: "Xk29dkLq0pZz" });
    expect(text(`xk29dklq0pzz XK29DKLQ0PZZ ${Buffer.from("Xk29dkLq0pZz").toString("hex")}`)).toBe("*** *** ***");
  });

  test.each(["plum-orchard,cherry-garden", "SIZE=large\nLICENCE=plum-orchard\n"])(
    "is masked in each item of %j",
    (value) => {
      expect(createRedactor({}, [value]).text("large plum-orchard")).toBe("large ***");
    },
  );

  test("is masked in the part that a program splits off", () => {
    const { text } = createRedactor({ REGISTRY_CREDS: "deployer:Xk29dkLq0pZz", APP_SECRETS: '{"sid":"second-one"}' });
    expect(text("deployer Xk29dkLq0pZz second-one")).toBe("deployer *** ***");
  });

  test("is masked inside a longer base64 text, at any offset", () => {
    fc.assert(
      fc.property(secret, fc.nat(5), (value, offset) => {
        const masked = createRedactor({}, [value]).text(base64(`${":".repeat(offset)}${value}@host`));
        const left = masked.split("***");
        expect(left).toHaveLength(2);
        expect(left.join("").length).toBeLessThanOrEqual(24);
      }),
      REPRODUCIBLE,
    );
  });

  test("is masked when a clip cuts it anywhere", () => {
    fc.assert(
      fc.property(secret, fc.integer({ min: 6, max: 40 }), (value, length) => {
        const masked = createRedactor({}, [value]).text(clip(`«${value}»`, length));
        expect(sharesRun(masked, value, 4)).toBe(false);
      }),
      REPRODUCIBLE,
    );
  });

  test("is masked however a stream is chunked, and the rest arrives whole", () => {
    fc.assert(
      fc.property(secret, fc.integer({ min: 1, max: 30 }), (value, size) => {
        let written = "";
        const stream = redactingStream(createRedactor({}, [value]), (text) => {
          written += text;
        });
        const text = `«${value}»\n${KEY}\nend`;
        for (let at = 0; at < text.length; at += size) stream.write(text.slice(at, at + size));
        stream.end();
        expect(written).toMatch(
          /^«\*\*\*(?:\n?\*\*\*)?»\n-----BEGIN PRIVATE KEY-----\*\*\*-----END PRIVATE KEY-----\nend$/,
        );
      }),
      REPRODUCIBLE,
    );
  });

  test("is masked wherever it stands in a line too long for the stream to hold", () => {
    const value = "Bq4Wm8Er2Ty6Ui1Op5As";
    for (const distance of [1024, 24 * 1024, 48 * 1024]) {
      let written = "";
      const stream = redactingStream(createRedactor({}, [value]), (text) => {
        written += text;
      });
      stream.write(".".repeat(300_000) + value + ".".repeat(distance - value.length / 2));
      stream.end();
      expect(written.replaceAll(".", "")).toBe("***");
    }
  });

  test("is masked line by line when it is printed indented", () => {
    const value = "first-line\nsecond-line\nthird";
    expect(createRedactor({ API_KEY: value }).text("  first-line\n  second-line\n")).toBe("  ***\n  ***\n");
  });

  test("is masked as a word only, when it is very short", () => {
    expect(createRedactor({ PULUMI_CONFIG_PASSPHRASE: "test" }).text("test the latest")).toBe("*** the latest");
  });

  test("in a kubeconfig hides the credentials and not the server", () => {
    const redactor = createRedactor({ KUBECONFIG_DATA: KUBECONFIG });
    expect(secretsIn(KUBECONFIG)).toEqual(["plainwordsonly", base64("a key that is not PEM at all")]);
    expect(redactor.text("https://cluster.example.com:6443 refused plainwordsonly")).toBe(
      "https://cluster.example.com:6443 refused ***",
    );
    expect(createRedactor({}, [KUBECONFIG]).text(base64(KUBECONFIG))).toBe("***");
  });

  test("in a kubeconfig is found however YAML spells it, and among an exec plugin's settings", () => {
    const exec =
      "{ env: [{ name: AWS_SECRET_ACCESS_KEY, value: three }], args: [--client-secret, four, --region, eu] }";
    const kubeconfig = `users:\n- user:\n    token: >-\n      one\n    password: t;w(o)\n    exec: ${exec}\n`;
    expect(secretsIn(kubeconfig)).toEqual(["one", "t;w(o)", "three", "four"]);
  });

  test("that is a document is masked in every field but those that say whose it is", () => {
    const redactor = createRedactor({
      APP_SECRETS: '{"password":"first-one","sid":"second-one","pin":482133,"project_id":"shop-prod"}',
    });
    expect(redactor.text("first-one second-one 482133 shop-prod")).toBe("*** *** *** shop-prod");
  });

  test("that is a document is masked in the random part of a URL", () => {
    const { text } = createRedactor({ ALL_SECRETS: '{"CHAT_URL":"https://chat.example.com/Xk29dkLq0pZz"}' });
    expect(text("https://chat.example.com/Xk29dkLq0pZz")).toBe("https://chat.example.com/***");
  });

  test("that only resembles a kubeconfig is masked whole", () => {
    expect(createRedactor({}, ["users:\n- user: ci\n  word: plum-orchard"]).text("word: plum-orchard")).toBe("***");
  });

  test("that is a URL is masked in its path too", () => {
    const redactor = createRedactor({ WEBHOOK_URL: "https://chat.example.com/hook/Pa7thValue99?token=Qu3ryTok" });
    expect(redactor.text("chat.example.com has no /hook/Pa7thValue99")).toBe("chat.example.com has no ***");
  });

  test("in a URL is masked once it is decoded, too", () => {
    expect(createRedactor({ DATABASE_URL: "postgres://app:p%40ss%2Fw0rd@db/shop" }).text("p@ss/w0rd")).toBe("***");
  });

  test("in a URL hides the password and not the host", () => {
    const redactor = createRedactor({ DATABASE_URL: "postgres://app:s3cr3t-w0rd@db.example.com/shop" });
    expect(redactor.text("db.example.com rejected s3cr3t-w0rd")).toBe("db.example.com rejected ***");
  });
});

describe("with nothing known", () => {
  const { text } = createRedactor({});
  test.each([
    [`ghs_${"a1.b-c_".repeat(70)}z`, "***"],
    [`pul-${"0a".repeat(20)}`, "***"],
    [`AKIA${"Z".repeat(16)}`, "***"],
    ["https://ci:hunter2@example.com/x", "https://ci:***@example.com/x"],
    ["Authorization: Bearer abc123def456ghi789", "Authorization: Bearer ***"],
    ["https://example.com/a?sv=1&sig=Zm9vYmFy%3D&x=1", "https://example.com/a?sv=1&sig=***&x=1"],
    ['const dbPassword = "correct horse";', 'const dbPassword = "***";'],
    ["api_key='abcdef'", "api_key='***'"],
    ['{\\"token\\":\\"abcdefgh\\"}', '{\\"token\\":\\"***\\"}'],
    ["password: Tr0ub4dor-3", "password: ***"],
    ['{"kind":"Secret","data":{"tls":"aGk="}}', '{"kind":"Secret","data":{***}}'],
    [String.raw`{"stringData":{"a":"C:\\","b":"}\"}"},"c":"d"}`, '{"stringData":{***},"c":"d"}'],
    [
      String.raw`{\"stringData\":{\"a\":\"C:\\\\\",\"b\":\"}\\\"}\"},\"c\":1}`,
      String.raw`{\"stringData\":{***},\"c\":1}`,
    ],
    ["stringData: {db: hunter, pin: 4821}", "stringData: {***}"],
    ["kind: Secret\ndata:\n  db: aGk=\ntype: Opaque", "kind: Secret\ndata:\n  ***\ntype: Opaque"],
    ["map[data:map[db:aGk=] kind:Secret]", "map[data:map[***] kind:Secret]"],
    ['ConfigMap(a) {"data":{"db":"aGk="},"kind":"Secret"}', 'ConfigMap(a) {"data":{***},"kind":"Secret"}'],
    ['Secret("a", string_data={"licence": "abc"})', 'Secret("a", string_data={***})'],
    ["postgres://app:Ab3/dEf9+Gh@db/shop", "postgres://app:***@db/shop"],
    ["Server=db;Pwd=abcdef;Port=1", "Server=db;Pwd=***;Port=1"],
    ["root:abcdef@tcp(db:3306)/shop", "root:***@tcp(db:3306)/shop"],
    ["user:{map[token:{abcdefgh}]}", "user:{map[token:{***}]}"],
    ["helm registry login --password Xk29dkLq0pZz host", "helm registry login --password *** host"],
    [base64(KEY), "***"],
  ])("%s is masked", (input, output) => expect(text(input)).toBe(output));

  test.each([
    "urn:pulumi:prod::shop::kubernetes:core/v1:Secret::db-password-3f2a9c1d",
    "urn:pulumi:prod::shop::random:index/randomPassword:RandomPassword::admin1",
    "sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    "@pulumi/kubernetes@4.25.0 needs pulumi>=3.25.0",
    "failed to fetch anonymous token: unexpected status: 401 Unauthorized",
    "GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}",
    "password: db.result, secretName: web-tls-1",
    '"jsonwebtoken": "^9.0.2"',
    'password = config.require_secret("db1")',
    "https://registry.example.com:5000/@scope/name",
    "Basic authentication is required",
    'failed to get secret: "db-creds" not found, with existingSecret: "pg-auth"',
    'kubernetes:core/v1:Secret is ready, but not {"data":{"mode":"fast"},"kind":"ConfigMap"}',
    "the flag --password is required, or --token $TOKEN1",
    "https://registry.example.com:5000/chart@sha256:9f86d081",
    'kubernetes:core/v1:Secret (tls): Secret "tls" is invalid: data: Forbidden: field is immutable',
    '{"kind":"ConfigMap","data":{"mode":"fast"}}',
  ])("%s stays readable", (input) => expect(text(input)).toBe(input));
});

describe("masking ends with the secret", () => {
  const { text } = createRedactor({});
  const line = "TUlJRXZRSUJBREFOQmdr".repeat(3);
  const after = "\nerror: the chart is not valid\n    at main (index.ts:3)\n";

  test.each([
    ["a key that was cut", `-----BEGIN PRIVATE KEY-----\n${line}\n${line}\nc2hvcnQx`, "-----BEGIN PRIVATE KEY-----***"],
    ["a key's header alone", "want -----BEGIN PRIVATE KEY----- here", "want -----BEGIN PRIVATE KEY----- here"],
    ["a dump that was cut", '{"kind":"Secret","data":{"db":"aGk=","tls":"b', '{"kind":"Secret","data":{***'],
    [
      "a map that closes on its last line",
      'Secret("a", string_data={"a": "b",\n    "c": "d"})',
      'Secret("a", string_data={***',
    ],
    ["a map with no indentation", '"stringData": {\n"a": "bee",\n"c": "dee"\n}', '"stringData": {***\n}'],
    ["a map with a long string", "stringData: {\n  a: `one\ntwo`,\n  b: 'c',\n}", "stringData: {***\n}"],
  ])("after %s", (_, input, output) => expect(text(input + after)).toBe(output + after));

  test("in Pulumi's diff, where other resources have data too", () => {
    const diff = (change) => `    ~ kubernetes:core/v1:Secret: (update)
      ~ data: {${change}
        }
    ~ kubernetes:core/v1:ConfigMap: (update)
      ~ data: {
          ~ mode: "slow" => "fast"
        }
Resources:
    ~ 2 to update
`;
    expect(text(diff('\n          ~ db: "aGk=" => "aG8="'))).toBe(diff("***"));
    const masked = diff("\n          ~ db : [secret] => [secret]\n          + tls: [secret]");
    expect(text(masked)).toBe(masked);
  });
});

test("names that hold a secret are told from names that point at one", () => {
  const secrets = [
    "AWS_SECRET_ACCESS_KEY",
    "PULUMI_ACCESS_TOKEN",
    "dbPassword",
    "ARM_CLIENT_SECRET",
    "GOOGLE_CREDENTIALS",
    "STRIPE_KEY",
    "VAULT_SECRET_ID",
    "DB_PW",
    "REGISTRY_CREDS",
  ];
  const others = [
    "PULUMI_CONFIG_PASSPHRASE_FILE",
    "GOOGLE_APPLICATION_CREDENTIALS",
    "secretName",
    "AWS_SECRET_ID",
    "SECRETS_REGION",
    "PATH",
    "PWD",
    "AWS_REGION",
    "OLDPWD",
    "EXTERNAL_SECRETS_NAMESPACE",
    "CACHE_KEY",
    "token_url",
  ];
  expect([...secrets, ...others].filter(isSecretName)).toEqual(secrets);
});
