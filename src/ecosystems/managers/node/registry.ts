import { isObject, stringAt, valueAt } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import { sdkName } from "../../packages.ts";
import type { Workspace } from "../../workspace.ts";
import type { Registry } from "../manager.ts";
import { ask } from "../shared/tool.ts";
import { toolOptions } from "./install.ts";
import type { NodeLayout } from "./layout.ts";

export function nodeRegistry(workspace: Workspace, layout: NodeLayout, signal: AbortSignal | undefined): Registry {
  const options = toolOptions(workspace, layout, signal);
  const view = async (specifier: string, fields: string[]): Promise<unknown> => {
    if (layout.berry)
      return parseJson(await ask("yarn", ["npm", "info", specifier, "--json", "-f", fields.join()], options));
    if (layout.tool === "yarn")
      return valueAt(parseJson(await ask("yarn", ["info", specifier, "--json"], options)), "data");
    // With a single field that exists, npm prints its value alone.
    const args = ["view", specifier, "name", "version", ...fields, "--json"];
    return parseJson(await ask(layout.tool === "pnpm" ? "pnpm" : "npm", args, options));
  };
  return {
    async versions(name) {
      const versions = valueAt(await view(name, ["versions"]), "versions");
      return versions ? [versions].flat().map(String) : undefined;
    },
    async requirements(name, version) {
      const metadata = await view(`${name}@${version}`, ["dependencies", "peerDependencies"]);
      const ranges = (section: string): [string, string][] => {
        const table = valueAt(metadata, section);
        return isObject(table) ? Object.keys(table).map((other) => [other, stringAt(table, other) ?? ""]) : [];
      };
      // Any other library gets a nested copy, which does no harm.
      return new Map([
        ...ranges("dependencies").filter(([other]) => sdkName("npm", other)),
        ...ranges("peerDependencies"),
      ]);
    },
  };
}
