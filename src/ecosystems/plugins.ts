import { declined, done, unknown } from "../model/fact.ts";
import type { Files } from "../model/source.ts";
import { code } from "../text/prose.ts";
import type { Declaration, Manager } from "./manager.ts";
import type { Workspace } from "./workspace.ts";
import { yamlValues } from "./yaml-values.ts";

/** The fields of each section's entries that can hold a version. */
const PINS = new Map([
  ["packages", ["", "version", "source"]],
  ["resources", ["options.version"]],
]);

/** A YAML program has no packages. It can only pin its providers' plugins, which Pulumi fetches as it runs. */
export function pluginManager({ project, env }: Workspace): Manager {
  const none = unknown("a YAML program has no packages to install");
  return {
    ecosystem: "plugin",
    manifest: project.file,
    lockfiles: [],
    declarations: (files) => pluginPins(files, project.file),
    locked: () => new Map(),
    inspect: async () => ({
      runtime: unknown("a YAML program runs in Pulumi itself"),
      environment: none,
      installed: new Map(),
      unlisted: unknown("Pulumi fetches plugins as it runs"),
    }),
    newStyle: "pin",
    add: (_files, name) => declined(`${code(project.file)} does not pin ${code(name)}`),
    install: async () => done(env),
  };
}

export function pluginPins(files: Files, path: string): Declaration[] {
  const text = files.read(path) ?? "";
  if (!text.includes("version") && !text.includes("packages")) return [];
  const values = yamlValues(text);
  const types = new Map(values.filter((value) => value.path[2] === "type").map((type) => [type.path[1], type.text]));
  return values.flatMap(({ path: [section, key = "", ...rest], text: value, end }): Declaration[] => {
    const field = rest.join(".");
    const type = types.get(key) ?? "";
    const name = section === "packages" ? key : /^(?:pulumi:providers:)?([\w-]+)/.exec(type)?.[1];
    const pins = PINS.get(section ?? "");
    const range = /^v?\d[\w.+-]*$/.exec(value.slice(value.lastIndexOf("@") + 1))?.[0];
    return name && range && pins?.includes(field) ? [{ name, range, path, start: end - range.length, end }] : [];
  });
}
