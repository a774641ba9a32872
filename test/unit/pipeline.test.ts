import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { DEFAULT_CONFIG } from "../../src/model/config.ts";
import { unknown } from "../../src/model/fact.ts";
import { explain } from "../../src/pipeline/explain.ts";
import { RULES } from "../../src/rules/catalog.generated.ts";
import { withFolder } from "../support/folders.ts";

const GREEN = "Previewing update (prod):\n +  pulumi:pulumi:Stack shop-prod create\nResources:\n    + 1 to create\n";
const LOCKED = "error: the stack is currently locked by 1 lock(s).\n";
const urn = (name) => `urn:pulumi:prod::shop::kubernetes:core/v1:Namespace::${name}`;
const deleting = (name) => ({
  resourcePreEvent: {
    metadata: {
      op: "delete",
      urn: urn(name),
      type: "kubernetes:core/v1:Namespace",
      old: { urn: urn(name), custom: true, id: name, inputs: { metadata: { name } } },
    },
  },
});
const ENDING = [{ summaryEvent: { resourceChanges: { delete: 1 } } }, { cancelEvent: {} }];

function report({ log, events, yaml, ...request }) {
  const stream = (text) => (text === undefined ? undefined : [text]);
  const lines = events?.map((event, sequence) => `${JSON.stringify({ sequence, ...event })}\n`).join("");
  return withFolder(async (cwd) => {
    const config = yaml
      ? parseConfig(
          yaml,
          RULES.map((rule) => rule.id),
        )
      : DEFAULT_CONFIG;
    return explain({
      cwd,
      env: {},
      failOn: "error",
      config,
      job: unknown("none"),
      log: stream(log),
      events: stream(lines),
      ...request,
    });
  });
}

const rulesOf = ({ findings }) => findings.map((finding) => finding.rule);
const throwing = (hook) => ({ id: "test/throws", summary: "", doc: "", links: [], [hook]: () => JSON.parse("{") });

describe("the gate", () => {
  const F = "failure";
  const S = "success";
  test.each([
    ["a clean preview", { log: GREEN }, [S, S, S, S]],
    ["a failed one", { log: LOCKED }, [F, F, F, S]],
    ["an unexplained failure", { log: "error: the moon is in the wrong phase\n" }, [F, F, F, S]],
    ["a log that stops early", { log: "Previewing update (prod):\n" }, [F, F, F, S]],
    ["that log with exit code 0", { log: "Previewing update (prod):\n", exitCode: 0 }, [S, S, S, S]],
    ["a green log with exit code 1", { log: GREEN, exitCode: 1 }, [F, F, F, S]],
    ["a warning", { events: [deleting("web"), ...ENDING] }, [S, F, S, S]],
    [
      "a warning made an error",
      { events: [deleting("web"), ...ENDING], yaml: "severity: { kubernetes/cascading-delete: error }" },
      [F, F, S, S],
    ],
    ["a cut event log", { events: [deleting("web")], exitCode: 0 }, [F, F, S, S]],
    [
      "a cut event log given as the log",
      { log: `${JSON.stringify({ sequence: 0, ...deleting("web") })}\n`, exitCode: 0 },
      [F, F, S, S],
    ],
    [
      "a newer CLI's further events",
      { events: [{ novelEvent: { a: 1 } }, deleting("web"), ...ENDING], exitCode: 0 },
      [S, F, S, S],
    ],
    [
      "a newer CLI's steps that cannot be read",
      { events: [{ novelEvent: { a: 1 } }, ...ENDING], exitCode: 0 },
      [F, F, S, S],
    ],
    ["a plan rule that throws", { log: GREEN, rules: [throwing("inspect")] }, [F, F, S, S]],
    [
      "an ignored cause of a failure",
      { log: LOCKED, yaml: "ignore: [{ rule: stack/locked, reason: Known. }]" },
      [F, F, F, S],
    ],
  ])("on %s", async (_, input, expected) => {
    const reports = await Promise.all(
      ["error", "warning", "preview", "never"].map((failOn) => report({ ...input, failOn })),
    );
    expect(reports.map(({ conclusion }) => conclusion)).toEqual(expected);
  });
});

test("a rule that throws is named, and the others still speak", async () => {
  const result = await report({ log: LOCKED, rules: [throwing("explain"), ...RULES] });
  expect([rulesOf(result), result.notices]).toEqual([
    ["stack/locked"],
    [expect.stringContaining("`test/throws` crashed")],
  ]);
});

describe("causes", () => {
  const diagnostics = (...sections) =>
    `Diagnostics:\n${sections.map(([name, text]) => `  ${name}:\n${text.replace(/^/gm, "    ")}\n`).join("\n")}`;
  const STACK = "pulumi:pulumi:Stack (shop-prod)";
  const unreachable =
    'error: configured Kubernetes cluster is unreachable: unable to load schema information from the API server: Get "https://cluster.example.com/openapi/v2": dial tcp: lookup cluster.example.com: no such host';

  test("one cause is one finding, however many resources it hits, and the errors that follow from it are folded in", async () => {
    const result = await report({
      log: diagnostics(
        ["kubernetes:core/v1:ConfigMap (a)", unreachable],
        ["kubernetes:core/v1:ConfigMap (b)", unreachable],
        [
          STACK,
          "error: Program failed with an unhandled exception:\nException: resource monitor shut down\nerror: preview failed",
        ],
      ),
    });
    expect([rulesOf(result), result.unexplained]).toEqual([["kubernetes/cluster-unreachable"], []]);
  });

  test("independent causes each get a finding, and an unknown error stays in sight", async () => {
    const result = await report({
      log: diagnostics(
        ["kubernetes:core/v1:ConfigMap (a)", unreachable],
        ["acme:index:Widget (w)", "error: the widget is shy"],
        [STACK, "error: Missing required configuration variable 'shop:region'"],
      ),
    });
    expect(rulesOf(result)).toEqual(["kubernetes/cluster-unreachable", "stack/config-missing"]);
    expect(result.unexplained).toEqual([{ message: "acme:index:Widget (w):\nthe widget is shy", location: null }]);
  });

  test("what a program printed before it threw is not the cause", async () => {
    const trace =
      'error: Program failed with an unhandled exception:\nTraceback (most recent call last):\n  File "/src/__main__.py", line 9, in <module>\n    zones[3]\nIndexError: list index out of range';
    const result = await report({
      log: diagnostics([STACK, `retrying after ThrottlingException: Rate exceeded\n\n${trace}`]),
    });
    expect(rulesOf(result)).toEqual(["program/exception"]);
  });
});

describe("a team's settings", () => {
  const two = [deleting("web"), deleting("data"), ...ENDING];
  const waivers = ({ findings }) =>
    findings.flatMap(({ subjects, waiver }) => subjects.map((subject) => [subject, waiver?.reason]));

  test("an ignore entry holds for its subject and its stack alone", async () => {
    const yaml = (stack) =>
      `ignore: [{ rule: kubernetes/cascading-delete, subject: Namespace/web, stack: ${stack}, reason: Retired. }]`;
    const one = [deleting("web"), ...ENDING];
    expect(waivers(await report({ events: one, yaml: yaml("prod") }))).toEqual([["Namespace/web", "Retired."]]);
    expect(waivers(await report({ events: one, yaml: yaml("dev") }))).toEqual([["Namespace/web", undefined]]);
    expect((await report({ events: two, yaml: yaml("prod"), failOn: "warning" })).conclusion).toBe("failure");
  });

  test("an ignore entry whose subject is nearly right gets a notice", async () => {
    const notices = async (subject) => {
      const yaml = `ignore: [{ rule: kubernetes/cascading-delete, subject: ${subject}, reason: Retired. }]`;
      return (await report({ events: [deleting("web"), ...ENDING], yaml })).notices;
    };
    for (const near of ["web", "namespace/web", "Namspace/web"])
      expect(await notices(near)).toEqual([expect.stringContaining("matches nothing. Did you mean `Namespace/web`?")]);
    for (const other of ["Namespace/web", "Namespace/billing"]) expect(await notices(other)).toEqual([]);
  });

  test("the manual's ignore entry matches the finding that it is written for", async () => {
    const [, yaml] = /```yaml\n(ignore:.*?)```/s.exec(readFileSync("docs/configuration.md", "utf8"));
    const type = "aws:rds/instance:Instance";
    const old = { urn: `urn:pulumi:dev::shop::${type}::scratch-db`, custom: true, inputs: { skipFinalSnapshot: true } };
    const events = [{ resourcePreEvent: { metadata: { op: "delete", urn: old.urn, type, old } } }, ...ENDING];
    expect((await report({ events, yaml })).findings).toMatchObject([{ waiver: { kind: "ignored" } }]);
  });

  test("an acceptance covers what was shown, and not what comes later", async () => {
    const { findings } = await report({ events: [deleting("web"), ...ENDING] });
    const accepted = async () => ({ fingerprints: findings[0].fingerprints, reason: "by a maintainer" });
    const conclusion = async (events, more) =>
      (await report({ events, accepted, failOn: "warning", ...more })).conclusion;
    expect(await conclusion([deleting("web"), ...ENDING])).toBe("success");
    expect(await conclusion(two)).toBe("failure");
    expect(await conclusion([deleting("web"), ...ENDING], { stack: "staging" })).toBe("failure");
  });

  test("a custom rule wins, with its groups filled in as text", async () => {
    const yaml =
      "rules:\n  - id: custom/deploy-lock\n    pattern: 'locked by (?P<count>\\d+)'\n    cause: The deploy bot holds ${count} locks.\n    steps: ['Run `unlock ${count} ${HOME}`.']\n    link: https://wiki.example.com/locks\n";
    const { findings } = await report({ log: LOCKED, yaml });
    expect(findings).toMatchObject([
      {
        rule: "custom/deploy-lock",
        cause: "The deploy bot holds `1` locks.",
        steps: [{ text: "Run `unlock 1 ${HOME}`." }],
        links: ["https://wiki.example.com/locks"],
        severity: "error",
      },
    ]);
  });
});

test("a secret that is also the stack's name leaves the report its identity", async () => {
  const log = `${GREEN}error: the passphrase prod is wrong\n`;
  const { stack, unexplained } = await report({ log, env: { PULUMI_CONFIG_PASSPHRASE: "prod" } });
  expect([stack, unexplained[0].message]).toEqual(["prod", "the passphrase *** is wrong"]);
});

test("a very long line of JSON keeps its two ends", async () => {
  const log = `error: {"code":"Denied","detail":"${"x".repeat(40_000)}","id":7}\n`;
  expect((await report({ log })).unexplained[0].message).toBe('{"code":"Denied","detail": … ,"id":7}');
});

test("a saved plan past the limit on steps is refused", async () => {
  const events = Array.from({ length: 200_001 }, (_, index) => deleting(`space-${index}`));
  await expect(report({ events })).rejects.toThrow(/200,?000/);
});
