import type { Diagnosis, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import type { Language, Location } from "../../model/source.ts";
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
import { sentences, theStack, type Wording } from "../shared/wording.ts";

const REQUIRED = /[Mm]issing [Rr]equired configuration (?:variable|value) \\?['"‘]([^'"’\\\n]{1,300})/;
const DECLARED = /Stack '[^'\n]{0,200}' is missing configuration values? /;
const SOUNDS_SECRET = /password|secret|token|api_?key|private_?key/i;

/** How each language reads a key from another namespace. Both arguments come quoted. */
const READ_FROM: Record<Exclude<Language, "yaml">, (namespace: string, name: string) => string> = {
  typescript: (namespace, name) => `new pulumi.Config(${namespace}).require(${name})`,
  python: (namespace, name) => `pulumi.Config(${namespace}).require(${name})`,
  go: (namespace, name) => `config.New(ctx, ${namespace}).Require(${name})`,
  csharp: (namespace, name) => `new Config(${namespace}).Require(${name})`,
  java: (namespace, name) => `ctx.config(${namespace}).require(${name})`,
};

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
    const unset = notSet(keys, text, evidence);
    if (keys.length > 1) return unset;
    if (locateConfigKey(evidence, key)) return overlooked(key, evidence);
    return { ...unset, ...misspelt(key, evidence) };
  },
} satisfies Rule;

function wrongNamespace(key: string, evidence: Evidence): Diagnosis {
  const [project = "", namespace = "", ...rest] = key.split(":");
  const known = knownValue(evidence.project)?.language;
  const language = known && known !== "yaml" ? known : "typescript";
  const meant = key.slice(project.length + 1);
  return {
    headline: `The program reads ${code(meant)} from the wrong namespace`,
    cause: `A \`Config\` puts its own namespace before every key, so this one looks for ${code(key)}, which no stack can set.`,
    steps: [
      {
        text: `Open the ${code(namespace)} namespace, and read the bare name:`,
        code: READ_FROM[language](JSON.stringify(namespace), JSON.stringify(rest.join(":"))),
        language,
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

function notSet(keys: string[], text: string, evidence: Evidence): Diagnosis {
  const [key = ""] = keys;
  const setters = otherStacksSetting(key, evidence);
  const namesake = configKeysOf(stackFileOf(evidence)).find(
    (other) => nameOf(other) === nameOf(key) && qualifiedKey(other, evidence) !== key,
  );
  const isSecret = (each: string): boolean => text.includes(" --secret ") || SOUNDS_SECRET.test(each);
  const commands = keys.map((each) =>
    pulumiCommand(evidence, "config", "set", ...(isSecret(each) ? ["--secret"] : []), each),
  );
  return {
    headline: `${capitalised(theStack(evidence))} has no value for ${list(keys.map(code), 2)}`,
    cause: sentences(
      `The project requires ${keys.length > 1 ? "these keys" : "this key"}, and ${whereLacking(keys, evidence)}.`,
      setters.length > 0 && `${code(key)} is set for ${list(setters.map(code))}, but each stack has its own values.`,
      namesake &&
        `The stack sets ${code(namesake)}, which is in another namespace: if that is the value meant, read it from there or rename it.`,
    ),
    steps: [{ text: "Enter the value at the prompt, and commit the stack file:", code: commands.join("\n") }],
    subjects: keys,
    at: findMention(nameOf(key), evidence) ?? declarationOf(key, evidence),
  };
}

function whereLacking(keys: string[], evidence: Evidence): Prose {
  const path = stackFilePathOf(evidence);
  if (!path || !evidence.files.known) return "each stack needs its own value";
  if (!stackFileOf(evidence)) return `there are no settings in ${code(path)}`;
  return `${code(path)} does not set ${keys.length > 1 ? "them" : "it"}`;
}

/** What to say instead when the stack sets a key that is spelt almost alike. */
function misspelt(key: string, evidence: Evidence): (Wording & Pick<Diagnosis, "remedies">) | undefined {
  const file = stackFileOf(evidence);
  const written = file && nearKey(key, file, evidence);
  if (!file || !written) return undefined;
  const near = qualifiedKey(written, evidence);
  const headline = `The program requires ${code(key)}, but the stack sets ${code(near)}`;
  if (otherStacksSetting(near, evidence).length > 0 && otherStacksSetting(key, evidence).length === 0) {
    return {
      headline,
      cause: `The other stacks set ${code(near)} too, so the program probably has the misspelling.`,
      steps: [{ text: `Read ${code(nameOf(near))} in the program, or rename the key in every stack file.` }],
    };
  }
  const to = written.includes(":") ? key : nameOf(key);
  const title = `Rename ${code(written)} to ${code(to)} in ${code(file.path)}.`;
  return {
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
  const isTypo = (wanted: string, other: string): boolean => closest(wanted, [other]) !== undefined;
  const near = configKeysOf(file).filter((written) => {
    const other = qualifiedKey(written, evidence);
    if (isProviderNamespace(other, evidence)) return false;
    if (nameOf(other) === nameOf(key)) return isTypo(namespaceOf(key), namespaceOf(other));
    if (namespaceOf(other) !== namespaceOf(key) || !isTypo(nameOf(key), nameOf(other))) return false;
    return !findMention(nameOf(other), evidence) && !declarationOf(other, evidence);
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
