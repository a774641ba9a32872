import { existsSync } from "node:fs";
import { join } from "node:path";
import { explainFailure } from "../../github/errors.ts";
import { fileAt, parentsOf } from "../../github/repository.ts";
import { readText } from "../../host/files.ts";
import { git } from "../../host/repository.ts";
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from "../../model/config.ts";
import type { Prose } from "../../model/diagnosis.ts";
import { InputError } from "../../model/errors.ts";
import { MISNAMED_NOTICE, MISNAMED_PATH, readConfig } from "../../pipeline/settings.ts";
import { code } from "../../text/prose.ts";
import type { ActionStep } from "./step.ts";
import type { Trigger } from "./trigger.ts";

interface Settings {
  config: Config;
  notices: Prose[];
}

const NAME = code(CONFIG_PATH);

/** A pull request's settings are the base branch's, so that it cannot waive its own findings. */
export async function loadSettings(step: ActionStep, { base }: Trigger, root: string): Promise<Settings> {
  if (existsSync(join(root, MISNAMED_PATH))) step.log.warn(MISNAMED_NOTICE);
  const proposed = readText(join(root, CONFIG_PATH));
  if (!base) return { config: readConfig(proposed), notices: [] };
  let merged: string | undefined;
  try {
    merged = await baseText(step, root, await base(), proposed !== undefined);
  } catch (error) {
    return unread(step, proposed, explainFailure(error, "contents: read"));
  }
  const sameText = proposed?.replaceAll("\r\n", "\n") === merged?.replaceAll("\r\n", "\n");
  if (sameText) return { config: readConfig(merged), notices: [] };

  // A mistake must fail the pull request that makes it, and must not fail the one that fixes it.
  readConfig(proposed);
  try {
    // A sparse checkout may simply lack the file.
    const notices = proposed === undefined ? [] : [`The changes to ${NAME} take effect once they are merged.`];
    return { config: readConfig(merged), notices };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return defaults(step, `The base branch's ${NAME} is invalid, so the default settings apply.`);
  }
}

/** The defaults alone could pass what the team has chosen to fail, so the checkout's copy stands in where it is stricter. */
function unread(step: ActionStep, proposed: string | undefined, why: Prose): Settings {
  const { severity, guard, rules: all } = readConfig(proposed);
  const rules = all.filter((rule) => rule.severity ?? severity[rule.id]);
  const except =
    rules.length + guard.length + Object.keys(severity).length > 0
      ? ", except where this checkout's copy is stricter"
      : "";
  const notice = `${NAME} could not be read from the base branch, so the default settings apply${except}. ${why}`;
  return defaults(step, notice, { severity, guard, rules, onlyTightens: true });
}

function defaults(step: ActionStep, notice: Prose, overrides?: Partial<Config>): Settings {
  step.log.warn(notice);
  return { config: { ...DEFAULT_CONFIG, ...overrides }, notices: [notice] };
}

/** From git, or from the API when the checkout is too shallow to have that commit. */
async function baseText(
  step: ActionStep,
  root: string,
  base: string,
  inCheckout: boolean,
): Promise<string | undefined> {
  const entry = git(root, "ls-tree", base, "--", CONFIG_PATH);
  if (entry === "") return undefined;
  // Of a link, git gives the target's name and the API its text.
  const local = entry?.startsWith("100") ? git(root, "cat-file", "blob", `${base}:${CONFIG_PATH}`) : undefined;
  const text = local ?? (await fileAt(step.github, base, CONFIG_PATH));
  // A token that may not see the repository gets a 404 too. For such a token, this call fails.
  if (text === undefined && inCheckout) await parentsOf(step.github, base);
  return text;
}
