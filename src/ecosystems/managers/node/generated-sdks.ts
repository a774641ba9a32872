import { join, posix } from "node:path";
import { ancestors, readText } from "../../../host/files.ts";
import { isObject, stringAt, valueAt } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import { beside, escapes, realPath, type Workspace } from "../../workspace.ts";

/**
 * The installed folders of the SDKs that `pulumi package add` has generated in the repository, and that are not built.
 * Each is TypeScript that its `postinstall` script compiles. They are the user's own code, which the preview runs anyway.
 */
export function unbuiltSdks({ root, files }: Workspace, manifest: string): string[] {
  const listed = parseJson(files.read(manifest));
  const dependencies = ["dependencies", "devDependencies"].map((key) => valueAt(listed, key)).filter(isObject);
  return dependencies.flatMap(Object.entries).flatMap(([name, source]) => {
    const path = /^(?:file|link|portal):(.+)/.exec(String(source))?.[1];
    const sdk = path && parseJson(files.read(posix.join(beside(manifest, path), "package.json")));
    if (!valueAt(sdk, "pulumi") || !stringAt(sdk, "scripts", "postinstall")) return [];
    const installed = ancestors(join(root, posix.dirname(manifest)), root)
      .map((directory) => join(directory, "node_modules", name))
      .find((folder) => readText(join(folder, "package.json")) !== undefined);
    if (!installed || escapes(root, installed)) return [];
    return readText(join(installed, stringAt(sdk, "main") ?? "bin/index.js")) === undefined
      ? [realPath(installed)]
      : [];
  });
}
