import { isObject, type Json, stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { decodedBase64, SHORTEST_PHRASE, secretsIn } from "./credentials.ts";

const MAX_STATE_SECRETS = 5000;

/**
 * The secrets in the output of `pulumi config --json --show-secrets`. It calls a structured value secret if any field is,
 * so the fields that stand in clear in another copy of the value are left out.
 */
export function secretsInConfig(json: string, copiesInClear: (key: string) => Json[]): string[] {
  const config = parseJson(json);
  return Object.entries(isObject(config) ? config : {}).flatMap(([key, entry]) => {
    if (!valueAt(entry, "secret")) return [];
    const fields = valueAt(entry, "objectValue");
    return fields === undefined ? leavesOf(valueAt(entry, "value") ?? []) : leavesNotIn(fields, copiesInClear(key));
  });
}

function leavesNotIn(value: Json, copies: (Json | undefined)[]): string[] {
  if (typeof value !== "object" || value === null)
    return copies.some((copy) => String(copy) === String(value)) ? [] : [String(value)];
  const inside = (copy: Json | undefined, key: string): Json | undefined =>
    Array.isArray(copy) ? copy[Number(key)] : valueAt(copy, key);
  return Object.entries(value).flatMap(([key, item]) =>
    leavesNotIn(
      item,
      copies.map((copy) => inside(copy, key)),
    ),
  );
}

/** The variables of an ESC environment, from the table that `pulumi config` prints. A row with no name continues a value. */
export function environmentVariablesIn(output: string): Map<string, string> {
  const variables = new Map<string, string>();
  const header = /^(ENVIRONMENT VARIABLE +)VALUE\r?\n/m.exec(output);
  if (!header) return variables;
  const column = header[1]?.length;
  let name = "";
  for (const row of output.slice(header.index + header[0].length).split(/\r?\n/)) {
    if (row === "") break;
    const [named, value] = [row.slice(0, column).trim(), row.slice(column)];
    name = named || name;
    variables.set(name, named ? value : `${variables.get(name)}\n${value}`);
  }
  return variables;
}

/**
 * The secrets in the output of `pulumi stack export --show-secrets`. A state marks whole objects as secret, with their
 * user names and manifests, so outside a Kubernetes Secret only what looks like a credential is taken. It is read by
 * line, since a very large one is cut short.
 */
export function secretsInState(json: string): string[] {
  const secrets = new Set<string>();
  let inSecret = false;
  for (const line of json.split("\n")) {
    const field = /^\s{0,400}("(?:urn|plaintext)": ".*"),?$/.exec(line)?.[1];
    if (!field) continue;
    const entry = parseJson(`{${field}}`);
    const urn = stringAt(entry, "urn");
    if (urn) inSecret = /kubernetes:core\/v1:Secret(?:Patch)?::/.test(urn);
    for (const leaf of leavesOf((parseJson(stringAt(entry, "plaintext") ?? "") ?? []) as Json)) {
      const value = decodedBase64(leaf)?.trim() ?? leaf;
      const isPhrase = inSecret && value.length >= SHORTEST_PHRASE && !value.startsWith("{");
      for (const secret of isPhrase || isCredential(value) ? [value] : secretsIn(value)) secrets.add(secret);
    }
  }
  return [...secrets].slice(0, MAX_STATE_SECRETS);
}

function isCredential(value: string): boolean {
  return /^\S{8,512}$/.test(value) && /[^a-z./:_-]/.test(value) && !value.includes("://");
}

export function leavesOf(value: Json): string[] {
  if (Array.isArray(value)) return value.flatMap(leavesOf);
  return isObject(value) ? Object.values(value).flatMap(leavesOf) : [String(value)];
}
