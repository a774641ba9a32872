import { decodedBase64, secretsIn } from "./credentials.ts";
import { isSecretName } from "./names.ts";
import { randomWordsIn } from "./random.ts";
import type { Origin } from "./workflow/origins.ts";

/** What the runner and a shell set. */
const SET_BY_SYSTEM =
  /^(?:(?:RUNNER|ACTIONS|XDG|LC|npm_package)_\w+|GITHUB_(?:ACTION\w*|ACTOR|TRIGGERING_ACTOR|JOB|REPOSITORY\w*|WORKFLOW\w*|WORKSPACE|\w+_URL)|Image(?:OS|Version)|USER|(?:OLD)?PWD|LS_?COLORS|TERM(?:_\w+)?|PS\d|_)$/;
/** Names of values that are often random, and are needed to understand an error. */
const NAMES_AN_IDENTIFIER =
  /(?:(?:^|[_:-])(?:id|ref|rev|tag|dir|home|host|build|release|image|stack|bucket|(?:commit|git)_hash)|sha\d{0,3}|commit|revision|branch|version|digest|checksum|name|namespace|path|region)s?$/i;
/** Whoever knows the id or the path of one of these can use it. */
const GRANTS_ACCESS = /hook|session/i;

/** What is secret in the value of a variable, an input or a setting. `isPublic` clears a word that only looks random. */
export function secretsOfVariable(
  name: string,
  value: string,
  origin: Origin,
  isPublic: (word: string) => boolean = () => false,
): string[] {
  if (origin.kind === "secret") return [...origin.parts, ...secretsIn(value)];
  // A committed passphrase is often a word such as the stack's name, and hiding that everywhere protects nothing.
  if (isSecretName(name))
    return origin.kind === "committed" && randomWordsIn(value).length === 0 ? secretsIn(value) : [value];
  const random = origin.kind === "unknown" && !isIdentifier(name) ? randomWordsIn(value) : [];
  const secret = random.filter((word) => !isPublic(word));
  // The lines of a document in base64 mean nothing apart.
  return [...secretsIn(value), ...(secret.length > 0 && decodedBase64(value) ? [value] : secret)];
}

function isIdentifier(name: string): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, "_");
  return SET_BY_SYSTEM.test(name) || (NAMES_AN_IDENTIFIER.test(words) && !GRANTS_ACCESS.test(name));
}
