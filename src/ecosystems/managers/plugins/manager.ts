import { join, posix } from "node:path";
import { findExecutable } from "../../../host/executable.ts";
import { namesIn } from "../../../host/files.ts";
import { declined, done, type Fact, known, unknown } from "../../../model/fact.ts";
import type { Files } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { compareVersions } from "../../../text/version.ts";
import { yamlValues } from "../../formats/yaml.ts";
import { homeOf, shown, type Workspace } from "../../workspace.ts";
import type { Declaration, Manager } from "../manager.ts";

/** The fields of each section's entries that can hold a version. */
const PINS = new Map([
  ["packages", ["", "version", "source"]],
  ["resources", ["options.version"]],
]);

/** The package in `type: aws:s3:Bucket` or `type: pulumi:providers:aws`. */
const PACKAGE_OF_TYPE = /type"?: {0,40}["']?(?:pulumi:providers:([\w-]{1,99})|([\w-]{1,99}):)/g;

/** A YAML program has no packages. It can only pin its providers' plugins, which Pulumi fetches as it runs. */
export function pluginManager(workspace: Workspace): Manager {
  const { project, env } = workspace;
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
      installed: installedPlugins(workspace),
      unlisted: unknown("Pulumi fetches plugins as it runs"),
    }),
    newStyle: "pin",
    add: (_files, name) => declined(`${code(project.file)} does not pin ${code(name)}`),
    install: async () => done(env),
  };
}

/** For each provider that the program names, the plugin that Pulumi picks: the pinned one, or else the newest. */
function installedPlugins(workspace: Workspace): Map<string, Fact<string>> {
  const { root, files, project, env } = workspace;
  const program = [project.file, posix.join(project.programDirectory, "Main.yaml")].map(files.read).join("\n");
  const types = program.matchAll(PACKAGE_OF_TYPE);
  const pins = pluginPins(files, project.file);
  const folder = join(env.PULUMI_HOME ?? join(homeOf(env), ".pulumi"), "plugins");
  const plugins = namesIn(folder);
  const installed = new Map<string, Fact<string>>();
  for (const name of new Set([...types].map((type) => type[1] ?? type[2] ?? ""))) {
    // A plugin on PATH is used first, and its version cannot be read.
    if (findExecutable(`pulumi-resource-${name}`, env, root)) continue;
    const pin = pins.find((entry) => entry.name === name)?.range;
    const prefix = `resource-${name}-v`;
    const version = plugins
      .filter((plugin) => plugin.startsWith(prefix) && !/\.(?:lock|partial|lastused)$/.test(plugin))
      .map((plugin) => plugin.slice(prefix.length))
      .filter((found) => /^\d/.test(found) && (!pin || compareVersions(found, pin) === 0))
      .sort(compareVersions)
      .at(-1);
    if (version) installed.set(name, known(version, shown(workspace, folder)));
  }
  return installed;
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
