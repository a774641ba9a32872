import { withoutBom } from "../edits/edit.ts";

/** Undefined for a text that is missing or is not JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(withoutBom(text ?? ""));
  } catch {
    return undefined;
  }
}
