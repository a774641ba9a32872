import { parseJson } from "../../text/json.ts";

/** Why a manifest or a lockfile cannot be trusted to say what it seems to. */
export function damageIn(path: string, text: string): string | undefined {
  if (text.includes("\0")) return `${path} is saved as UTF-16; save it as UTF-8`;
  if (/^<{7} /m.test(text)) return `${path} has a merge conflict`;
  return path.endsWith(".json") && parseJson(text) === undefined ? `${path} is not valid JSON` : undefined;
}
