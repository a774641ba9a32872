import { isObject, type Json } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { readSettingsFile } from "../parse/settings-file.ts";
import { readYaml } from "../parse/yaml.ts";
import { isSecretName } from "./names.ts";
import { secretRanges } from "./patterns.ts";
import { randomWordsIn } from "./random.ts";

const SHORTEST_ENCODED_DOCUMENT = 24;
/** Among several values that are kept as one secret, a shorter one that looks like no credential is a name or a setting. */
export const SHORTEST_PHRASE = 12;

/** The fields of a credentials file that only say whose it is and where it is used. */
const IDENTIFIES =
  /^(?:(?:project|tenant|subscription|client)_?id|\w{0,40}(?:email|ur[il]|domain)|type|host|region|server|user(?:name)?|database|dbname|engine)$/i;
/** What the patterns miss in a kubeconfig: a folded value, punctuation in a password, and an exec plugin's settings. */
const NEEDS_PARSER = /: +[>|]|password:|value:|--[\w-]{0,40}(?:secret|password|token|key)/i;

/**
 * The credentials in a text that is not secret as a whole: a kubeconfig, a settings file, a connection string or a URL,
 * or one of these in base64.
 */
export function secretsIn(text: string): string[] {
  const spotted = secretRanges(text, { structured: true }).map(([start, end]) =>
    text.slice(start, end).replaceAll("\\n", "\n").trim(),
  );
  const named = fieldsOf(documentIn(text)).flatMap(([name, value]) => {
    // Docker and Helm keep a registry's login as `user:password` in base64.
    if (name === "auth") return decodedBase64(value)?.match(/^[^:]{1,200}:(.+)/s)?.[1] ?? [];
    return isSecretName(name) ? value : [];
  });
  const decoded = text.length >= SHORTEST_ENCODED_DOCUMENT ? decodedBase64(text) : undefined;
  const encoded = decoded ? secretsIn(decoded) : [];
  return [...new Set([...spotted, ...named, ...encoded, ...(encoded.length > 0 ? [text] : [])])];
}

/** What to mask of a secret value. Of a document or a URL, the names of fields, servers and accounts stay readable. */
export function secretPartsOf(secret: string): string[] {
  const credentials = secretsIn(secret);
  // One that logs in through a command has no credential at all.
  if (isKubeconfig(secret) && (credentials.length > 0 || /\bclusters"?:/.test(secret))) return credentials;
  const fields = fieldsOf(documentIn(secret));
  // The path of a webhook's URL is its credential.
  const others = fields.flatMap(([name, value]) =>
    !IDENTIFIES.test(name) ? value : value.includes("://") ? randomWordsIn(value) : [],
  );
  if (credentials.length + others.length > 0 && fields.length > 0) return [...credentials, ...others];
  // A program may split a value, such as `user:password`, a list or a `.env` file, and print one part.
  const items = [...secret.split(/,\s?/), ...readSettingsFile(secret).map(([, value]) => value)];
  const phrases = items.filter((item) => item !== secret && item.length >= SHORTEST_PHRASE);
  const parts = [...credentials, ...randomWordsIn(secret), ...phrases];
  const url = /^[a-z+]{2,20}:\/\/(?<login>[^\s@]{1,500}@)?[^\s/?]{0,300}(?<path>(?:[/?]\S*)?)$/.exec(secret)?.groups;
  if (!url || credentials.length === 0) return [...parts, secret];
  // With a password in front, the path is only a database's name.
  return url.login ? credentials : [...parts, url.path ?? secret];
}

/** The text that a value encodes, if it is base64 of printable text. The `base64` command wraps its lines. */
export function decodedBase64(value: string): string | undefined {
  const joined = value.trim().replace(/\r?\n/g, "");
  const alphabet = joined.length < SHORTEST_ENCODED_DOCUMENT ? /^[A-Za-z0-9+/]+={0,2}$/ : /^[\w+/-]+={0,2}$/;
  const decoded = alphabet.test(joined) ? Buffer.from(joined, "base64").toString() : "";
  return decoded !== "" && !/(?![\t\r\n])[\p{Cc}\ufffd]/u.test(decoded) ? decoded : undefined;
}

function isKubeconfig(text: string): boolean {
  return /^users:|"users": ?\[\s{0,100}\{/m.test(text);
}

function documentIn(text: string): Json | undefined {
  if (/^\s{0,100}[{[]/.test(text)) return parseJson(text) as Json | undefined;
  const yaml = isKubeconfig(text) && NEEDS_PARSER.test(text) ? readYaml(text) : undefined;
  return yaml?.ok ? yaml.value[0]?.value : undefined;
}

/** Each string with its name: its key, the `name` beside a `value`, or the flag before an argument. */
function fieldsOf(value: Json | undefined, name = "", depth = 0): [name: string, value: string][] {
  if (typeof value === "string" || typeof value === "number") return [[name, String(value)]];
  if (depth > 20) return [];
  if (Array.isArray(value)) {
    const flagBefore = (index: number): string | undefined => /^--[\w-]{1,100}$/.exec(String(value[index - 1]))?.[0];
    return value.flatMap((item, index) => fieldsOf(item, flagBefore(index) ?? "", depth + 1));
  }
  if (!isObject(value)) return [];
  const nameOf = (key: string): string => (key === "value" && typeof value.name === "string" ? value.name : key);
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, nameOf(key), depth + 1));
}
