import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import { bareStackName } from "../../../model/run.ts";
import { isObject, type Location, stringAt, valueAt } from "../../../model/source.ts";
import { stackFilePath, stackFiles } from "../../../pulumi/project.ts";
import { checkoutOf } from "./checkout.ts";
import { readSettings, type SettingsFile } from "./settings.ts";

/** Where this run's stack file belongs, whether or not it exists. */
export function stackFilePathOf(evidence: Evidence): string | undefined {
  const project = knownValue(evidence.project);
  return project && evidence.run.stack ? stackFilePath(project, bareStackName(evidence.run.stack)) : undefined;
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

/** A key as a file spells it under `config`: with its namespace, or without. */
export function writtenKey(file: SettingsFile | undefined, key: string, evidence: Evidence): string | undefined {
  return configKeysOf(file).find((other) => qualifiedKey(other, evidence) === qualifiedKey(key, evidence));
}

/** The line of the stack file that sets a key. */
export function locateConfigKey(evidence: Evidence, key: string): Location | undefined {
  const file = stackFileOf(evidence);
  const written = writtenKey(file, key, evidence);
  return written === undefined ? undefined : file?.locate("config", written);
}

/** The stack file's text on the base branch, where the pull request changes it. */
export function stackFileBefore(evidence: Evidence): string | undefined {
  const file = stackFileOf(evidence);
  return knownValue(evidence.change)?.files.find(({ path }) => path === file?.path)?.before;
}

/** The project's stack files, each with the name of its stack. */
export function stackFilesOf(evidence: Evidence): { stack: string; path: string }[] {
  const checkout = checkoutOf(evidence);
  return checkout ? stackFiles(checkout.files, checkout.project) : [];
}

/** Whether the pull request replaces the salt from which the stack's key is derived. */
export function changesSalt(evidence: Evidence): boolean {
  const before = stackFileBefore(evidence);
  const salt = stringAt(stackFileOf(evidence)?.value, "encryptionsalt");
  return salt !== undefined && before?.includes("encryptionsalt") === true && !before.includes(salt);
}
