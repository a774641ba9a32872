import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseConfig } from "../../../src/config/parse.ts";
import { DEFAULT_CONFIG } from "../../../src/model/config.ts";
import { InputError } from "../../../src/model/errors.ts";

const IDS = ["stack/data-loss", "helm/chart-unpinned", "kubernetes/cascading-delete"];
const parse = (text) => parseConfig(text, IDS, "c.yml");
const rule = (pattern, more = "") => `rules:\n  - id: vpn\n    pattern: '${pattern}'\n    cause: It is down.\n${more}`;

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

describe("parseConfig", () => {
  it.each(["", "# nothing yet\n", "---\nignore:\n  # - rule: x\ndiscover:\n"])("gives the defaults for %j", (text) => {
    expect(parse(text)).toEqual(DEFAULT_CONFIG);
  });

  it("reads each example of the manual, also as Windows saves it", () => {
    const examples = [...readFileSync("docs/configuration.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)].map(
      ([, text]) => text,
    );
    const text = examples.join("");
    const config = parse(text);
    expect(JSON.stringify(parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).toBe(JSON.stringify(config));
    expect(config.ignore).toMatchObject([{ rule: "stack/data-loss", stack: "dev" }]);
    expect(config.rules[0].match("dial tcp 10.8.0.4:443: i/o timeout")).toMatchObject({
      host: "10.8.0.4",
      1: "10.8.0.4",
    });
    expect(config.rules[0].match("dial tcp 192.0.2.1:443: i/o timeout")).toBeUndefined();
    expect(config.discover.stacks).toHaveLength(2);
  });

  it("spells paths from the root, and takes a number as a name", () => {
    const { discover } = parse(
      "discover:\n  watch: [./charts/, /lib/**]\n  stacks:\n    - { directory: .\\a\\, stack: 2024 }\n",
    );
    expect(discover).toMatchObject({ watch: ["charts", "lib/**"], stacks: [{ directory: "a", stack: "2024" }] });
  });

  it("reads a glob's backslashes as Windows means them, unless one escapes a bracket", () => {
    const { discover, verify } = parse(String.raw`
discover:
  include: ['infra\dns', '.\apps\:acme/prod', './:dev']
  watch: ['charts\**', 'pages/\[id\]']
verify:
  exclude: ['data\*.mp4']
`);
    expect(discover.include).toEqual(["infra/dns", "apps:acme/prod", ".:dev"]);
    expect([discover.watch, verify.exclude]).toEqual([["charts/**", "pages/\\[id\\]"], ["data/*.mp4"]]);
  });

  it("lets `ignore` name a custom rule, whose `^` starts any line", () => {
    const config = parse(rule("^down$", "ignore:\n  - { rule: custom/vpn, reason: known }\n"));
    expect(config.rules[0].match("it is\ndown\nnow")).toEqual({ 0: "down" });
  });

  it("survives a pattern that would backtrack for ever", () => {
    expect(parse(rule("(a+)+b")).rules[0].match("a".repeat(10_000))).toBeUndefined();
  });

  it.each([
    ["# c\nignores: []", "c.yml:2: `ignores` is not a known key. Did you mean `ignore`?"],
    ["ignore:\n  - rule: stack/data-loss\n    reson: x", "c.yml:3: `reson` is not a known key. Did you mean `reason`?"],
    ["verify:\n  skip: []", "c.yml:2: `skip` is not a known key. The keys here are `exclude`."],
    ["ignore:\n  - rule: stack/data-loss", "c.yml:2: Item 1 of `ignore` needs `reason`."],
    ["ignore:\n  rule: x", "c.yml:1: `ignore` must be a list, with `- ` before each item."],
    ["ignore:\n  - stack/data-loss", "c.yml:2: Item 1 of `ignore` must be a mapping of keys to values."],
    ["severity:\n  - stack/data-loss: note", "c.yml:1: `severity` must be a mapping of keys to values."],
    [
      "ignore:\n  - reason: x\n    rule: stack/data-los",
      "c.yml:3: There is no rule `stack/data-los`. Did you mean `stack/data-loss`?",
    ],
    ["severity:\n  data-loss: note", "c.yml:2: There is no rule `data-loss`. Did you mean `stack/data-loss`?"],
    ["severity:\n  stack/data-loss: warn", "c.yml:2: `warn` is not a severity. Did you mean `warning`?"],
    ["severity:\n  stack/data-loss: off", /^c\.yml:2: `off` is not a severity\. .*under `ignore`/],
    [rule("(a"), /^c\.yml:3: The pattern is not valid: missing closing \)/],
    [rule("a(?=b)"), /no look-around/],
    [rule("a*"), /matches empty text/],
    [rule("a{1000}b{1000}c{1000}"), /too large/],
    [`rules:\n${"  - { id: a, cause: c, pattern: 'a{1000}b{1000}c{1000}' }\n".repeat(3)}`, /^[^\n]*too large[^\n]*$/],
    [`rules:\n${"  - { id: a, cause: c, pattern: a }\n".repeat(101)}`, /more than 100 entries/],
    [`verify:\n  exclude: [${"a".repeat(301)}]`, /longer than 300 characters/],
    [rule("a".repeat(1001)), "c.yml:3: `pattern` is longer than 1000 characters."],
    [
      rule("(?<host>a)", "    steps:\n      - Ping ${hots} from ${HOME}"),
      /^c\.yml:6: The pattern has no group `hots`\.[^\n]*$/,
    ],
    [rule("a", "    link: javascript:alert(1)"), "c.yml:5: `link` must be an http or https address."],
    [rule("a", "  - { id: custom/vpn, pattern: b, cause: c }"), "c.yml:5: An earlier rule is also named `custom/vpn`."],
    ["discover:\n  include: ['!x']", /^c\.yml:2: Item 1 of `include` cannot start with `!`/],
    ["discover:\n  stacks:\n    - { directory: ..\\x, stack: a }", /cannot leave it/],
    ["discover:\n  stacks:\n    - { directory: ../x, stack: a }", /cannot leave it/],
    ["discover:\n  stacks:\n    - { directory: x, stack: a, matrix: { work-dir: y } }", /cannot be overridden/],
    ["ignore: []\n\tseverity: {}", /^c\.yml:2: It cannot be read as YAML: Tabs/],
    ["ignore: []\n---\nseverity: {}", /^c\.yml:3: A second YAML document/],
    ["- ignore", "c.yml:1: The file must be a mapping of keys to values."],
    ["#".repeat(300_000), /larger than 256 KB/],
  ])("names the line of mistake %#", (text, message) => {
    const error = thrownBy(() => parse(text));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toEqual(typeof message === "string" ? message : expect.stringMatching(message));
  });
});
