import { isObject, stringAt, valueAt } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import type { LockEntry, NameFilter } from "../manager.ts";

/** packages.lock.json has a table of packages for each target framework. */
export function nugetLockEntries(text: string, filter: NameFilter): LockEntry[] {
  const frameworks = valueAt(parseJson(text), "dependencies");
  const tables = Object.values(isObject(frameworks) ? frameworks : {}).filter(isObject);
  return tables.flatMap((packages) =>
    Object.keys(packages).flatMap((name) => {
      const version = filter(name) && stringAt(packages, name, "resolved");
      return version ? { name, version, start: text.indexOf('"resolved"', text.indexOf(`"${name}": {`)) } : [];
    }),
  );
}
