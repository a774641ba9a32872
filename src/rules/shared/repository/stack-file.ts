import { posix } from "node:path";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import { isObject, type Location, valueAt } from "../../../model/source.ts";
import { stackFilePath } from "../../../pulumi/project.ts";
import { readSettings, type SettingsFile } from "./settings.ts";

/** Where this run's stack file belongs, whether or not it exists. */
export function stackFilePathOf(evidence: Evidence): string | undefined {
  const project = knownValue(evidence.project);
  return project && evidence.run.stack ? stackFilePath(project, posix.basename(evidence.run.stack)) : undefined;
}

export function stackFileOf(evidence: Evidence): SettingsFile | undefined {
  return readSettings(evidence, stackFilePathOf(evidence));
}

/** The keys under `config`, as they are written. */
export function configKeysOf(file: SettingsFile | undefined): string[] {
  const config = valueAt(file?.value, "config");
  return isObject(config) ? Object.keys(config) : [];
}

/** A key with its namespace, which is the project's name when it is left out. */
export function qualifiedKey(key: string, evidence: Evidence): string {
  const project = knownValue(evidence.project)?.name ?? evidence.run.project;
  return key.includes(":") || !project ? key : `${project}:${key}`;
}

/** The line of the stack file that sets a key. */
export function locateConfigKey(evidence: Evidence, key: string): Location | undefined {
  const file = stackFileOf(evidence);
  const written = configKeysOf(file).find((other) => qualifiedKey(other, evidence) === qualifiedKey(key, evidence));
  return written === undefined ? undefined : file?.locate("config", written);
}

/** Whether the pull request replaces the salt from which the stack's key is derived. */
export function changesSalt(evidence: Evidence): boolean {
  const file = stackFileOf(evidence);
  const before = knownValue(evidence.change)?.files.find(({ path }) => path === file?.path)?.before;
  const salt = valueAt(file?.value, "encryptionsalt");
  return typeof salt === "string" && before?.includes("encryptionsalt") === true && !before.includes(salt);
}
