import { parseConfig } from "../config/parse.ts";
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import { RULES } from "../rules/catalog.generated.ts";

export const MISNAMED_PATH = ".github/preview-doctor.yaml";
export const MISNAMED_NOTICE: Prose = `\`${MISNAMED_PATH}\` is not read. Rename it to \`${CONFIG_PATH}\`.`;

/** A team's settings, checked against the catalog; the defaults when it has no file. */
export function readConfig(text: string | undefined): Config {
  if (text === undefined) return DEFAULT_CONFIG;
  const ruleIds = RULES.map((rule) => rule.id);
  return parseConfig(text, ruleIds);
}
