import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Location } from "../../model/source.ts";
import { closest } from "../../text/closest.ts";
import { capitalised, code, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { pulumiCommand } from "../shared/commands.ts";
import { tailAfter } from "../shared/message.ts";
import { findMention } from "../shared/repository/checkout.ts";
import { projectFileOf, projectLine } from "../shared/repository/project-file.ts";
import { readSettings, type SettingsFile } from "../shared/repository/settings.ts";
import {
  configKeysOf,
  locateConfigKey,
  qualifiedKey,
  stackFileOf,
  stackFilePathOf,
  stackFilesOf,
  writtenKey,
} from "../shared/repository/stack-file.ts";
import { theStack } from "../shared/wording.ts";

const REQUIRED = /[Mm]issing [Rr]equired configuration (?:variable|value) \\?['"‘]([^'"’\\\n]{1,300})/;
const DECLARED = /Stack '[^'\n]{0,200}' is missing configuration values? /;
const SOUNDS_SECRET = /password|secret|token|api_?key|private_?key/i;

export default {
  id: "stack/config-missing",
  summary: "A required configuration key is not set, or is read from the wrong namespace",
  doc: `The program requires a key, or \`Pulumi.yaml\` declares one with no default, and this stack does not set it. Each stack has its
own file, so a key added to one is still missing from the others.

A key with two colons, such as \`app:aws:region\`, was read from the project's namespace. The command that Pulumi suggests for it
fails: open the other namespace in the program instead. A provider's own missing setting is \`provider/config\`.`,
  patch: "Renames the key in the stack file, when it is only misspelt there",
  links: ["https://github.com/pulumi/pulumi/issues/12540"],

  explain({ text }, evidence) {
    const required = REQUIRED.exec(text)?.[1];
    const declared = tailAfter(text, DECLARED)?.match(/(?<=')[^'\s,]{1,200}(?=')/g) ?? [];
    const keys = (required ? [required] : declared).map((key) => qualifiedKey(key, evidence));
    const [key] = keys;
    if (!key) return undefined;
    if (key.split(":").length > 2) return wrongNamespace(key, evidence);
    if (keys.length === 1 && locateConfigKey(evidence, key)) return overlooked(key, evidence);
    const unset = notSet(keys, text.includes(" --secret "), evidence);
    return (keys.length === 1 && misspelt(key, unset, evidence)) || unset;
  },
} satisfies Rule;

function wrongNamespace(key: string, evidence: Evidence): Diagnosis {
  const [project = "", namespace = "", ...rest] = key.split(":");
  const [quotedNamespace, name] = [JSON.stringify(namespace), JSON.stringify(rest.join(":"))];
  const language = knownValue(evidence.project)?.language;
  const spellings: Record<string, string> = {
    python: `pulumi.Config(${quotedNamespace}).require(${name})`,
    go: `config.New(ctx, ${quotedNamespace}).Require(${name})`,
    csharp: `new Config(${quotedNamespace}).Require(${name})`,
    java: `ctx.config(${quotedNamespace}).require(${name})`,
  };
  const snippet = spellings[language ?? ""];
  const meant = key.slice(project.length + 1);
  return {
    headline: `The program reads ${code(meant)} from the wrong namespace`,
    cause: `A \`Config\` puts its own namespace before every key, so this one looks for ${code(key)}, which no stack can set.`,
    steps: [
      {
        text: `Open the ${code(namespace)} namespace, and read the bare name:`,
        code: snippet ?? `new pulumi.Config(${quotedNamespace}).require(${name})`,
        language: snippet ? language : "typescript",
      },
    ],
    subjects: [meant],
    at: findMention(meant, evidence),
  };
}

function overlooked(key: string, evidence: Evidence): Diagnosis {
  return {
    headline: `${code(key)} is in the stack file, but did not reach the program`,
    cause:
      "Its value is empty, Pulumi was given another file with `--config-file`, or the program was started without Pulumi.",
    steps: [
      {
        text: "See what Pulumi reads, with the same `--config-file` if there is one:",
        code: pulumiCommand(evidence, "config"),
      },
    ],
    subjects: [key],
    at: locateConfigKey(evidence, key),
  };
}

function notSet(keys: string[], secret: boolean, evidence: Evidence): Diagnosis {
  const [key = ""] = keys;
  const file = stackFileOf(evidence);
  const path = stackFilePathOf(evidence);
  const setters = otherStacksSetting(key, evidence);
  const namesake = configKeysOf(file).find(
    (other) => nameOf(other) === nameOf(key) && qualifiedKey(other, evidence) !== key,
  );
  const lacking = file
    ? `${code(file.path)} does not set ${keys.length > 1 ? "them" : "it"}`
    : path && evidence.files.known
      ? `there are no settings in ${code(path)}`
      : "each stack needs its own value";
  const commands = keys.map((each) =>
    pulumiCommand(evidence, "config", "set", ...(secret || SOUNDS_SECRET.test(each) ? ["--secret"] : []), each),
  );
  return {
    headline: `${capitalised(theStack(evidence))} has no value for ${list(keys.map(code), 2)}`,
    cause: [
      `The project requires ${keys.length > 1 ? "these keys" : "this key"}, and ${lacking}.`,
      setters.length > 0
        ? `${code(key)} is set for ${list(setters.map(code))}, but each stack has its own values.`
        : "",
      namesake
        ? `The stack sets ${code(namesake)}, which is in another namespace: if that is the value meant, read it from there or rename it.`
        : "",
    ]
      .filter(Boolean)
      .join(" "),
    steps: [{ text: "Enter the value at the prompt, and commit the stack file:", code: commands.join("\n") }],
    subjects: keys,
    at: findMention(nameOf(key), evidence) ?? declarationOf(key, evidence),
  };
}

function misspelt(key: string, unset: Diagnosis, evidence: Evidence): Diagnosis | undefined {
  const file = stackFileOf(evidence);
  const written = file && nearKey(key, file, evidence);
  if (!file || !written) return undefined;
  const near = qualifiedKey(written, evidence);
  const headline = `The program requires ${code(key)}, but the stack sets ${code(near)}`;
  if (otherStacksSetting(near, evidence).length > 0 && otherStacksSetting(key, evidence).length === 0) {
    const steps = [{ text: `Read ${code(nameOf(near))} in the program, or rename the key in every stack file.` }];
    return {
      ...unset,
      headline,
      cause: `The other stacks set ${code(near)} too, so the program probably has the misspelling.`,
      steps,
    };
  }
  const to = written.includes(":") ? key : nameOf(key);
  const title = `Rename ${code(written)} to ${code(to)} in ${code(file.path)}.`;
  return {
    ...unset,
    headline,
    cause: `The program does not name ${code(near)}, so one of the two is probably misspelt.`,
    steps: [{ text: title }],
    remedies: [
      { title, intents: [{ kind: "rename-yaml-key", file: file.path, path: ["config", written], to }], safety: "safe" },
    ],
  };
}

/** A key of the stack file that differs by a typo in one of its halves, and that the project has no other use for. */
function nearKey(key: string, file: SettingsFile, evidence: Evidence): string | undefined {
  const isTypo = (half: (key: string) => string, other: string): boolean =>
    closest(half(key), [half(other)]) !== undefined;
  const near = configKeysOf(file).filter((written) => {
    const other = qualifiedKey(written, evidence);
    if (nameOf(other) === nameOf(key)) return isTypo(namespaceOf, other) && !isProviderNamespace(other, evidence);
    if (namespaceOf(other) !== namespaceOf(key) || !isTypo(nameOf, other)) return false;
    return (
      !isProviderNamespace(other, evidence) && !findMention(nameOf(other), evidence) && !declarationOf(other, evidence)
    );
  });
  return near.length === 1 ? near[0] : undefined;
}

function isProviderNamespace(key: string, { versions }: Evidence): boolean {
  return versions.packages.some(({ sdk }) => sdk === namespaceOf(key));
}

function otherStacksSetting(key: string, evidence: Evidence): string[] {
  return stackFilesOf(evidence)
    .filter(({ path }) => path !== stackFilePathOf(evidence) && writtenKey(readSettings(evidence, path), key, evidence))
    .map(({ stack }) => stack);
}

function declarationOf(key: string, evidence: Evidence): Location | undefined {
  const written = writtenKey(projectFileOf(evidence), key, evidence);
  return written === undefined ? undefined : projectLine(evidence, "config", written);
}

function nameOf(key: string): string {
  return key.slice(key.indexOf(":") + 1);
}

function namespaceOf(key: string): string {
  return key.slice(0, Math.max(0, key.indexOf(":")));
}
