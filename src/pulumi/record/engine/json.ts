import { isObject, type JsonObject } from "../../../model/source.ts";

/** In characters: the longest event, step or one-line document that is read. */
export const MAX_JSON_LENGTH = 64 * 1024 * 1024;

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
