import { posix } from "node:path";

/** A backslash before a square or round bracket is a glob's escape. */
const WINDOWS_SEPARATOR = /\\(?![[\]()])/g;

/** A path or a glob that a person wrote, as reports spell it: `./infra/`, `/infra` and `.\infra` all mean `infra`. */
export function pathFromRoot(path: string): string {
  return posix.join(".", path.replace(WINDOWS_SEPARATOR, "/"), ".");
}
