import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withPrivateFolder } from "../../../host/files.ts";
import type { Env, ProcessOptions } from "../../../host/process.ts";
import type { Attempt } from "../../../model/fact.ts";
import { valueAt } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import { keyOf } from "../../packages.ts";
import { lowestAllowed } from "../../ranges/read.ts";
import { directoryOf, realPath, type Workspace } from "../../workspace.ts";
import type { Registry, Wanted } from "../manager.ts";
import { ask, QUESTION_TIMEOUT_MS, runTool } from "../shared/tool.ts";
import { environmentFolder, hasPip, pythonIn, pythonOnPath } from "./environment.ts";
import { pipEnv } from "./install.ts";
import { isPyproject, type PythonLayout } from "./layout.ts";
import { parseRequirement, readRequirements } from "./requirements.ts";

const INDEX_VARIABLES: Record<string, string> = {
  "-i": "PIP_INDEX_URL",
  "--index-url": "PIP_INDEX_URL",
  "--extra-index-url": "PIP_EXTRA_INDEX_URL",
  "-f": "PIP_FIND_LINKS",
  "--find-links": "PIP_FIND_LINKS",
  "--trusted-host": "PIP_TRUSTED_HOST",
  "--no-index": "PIP_NO_INDEX",
};

export function pythonRegistry(workspace: Workspace, layout: PythonLayout, signal: AbortSignal | undefined): Registry {
  if (layout.tool === "uv") return uvRegistry(toolOptions(workspace, layout, signal));
  // Poetry has no command that lists versions, and pip does not know Poetry's own sources.
  if (layout.tool === "poetry" && workspace.files.read(layout.manifest ?? "")?.includes("[[tool.poetry.source]]")) {
    return { versions: async () => undefined };
  }
  const pip = pipOf(workspace, layout, signal);
  return {
    async versions(name) {
      const answer = (await pip("index", "versions", name)) ?? "";
      return /^Available versions: (.+)/m.exec(answer)?.[1]?.trim().split(", ");
    },
    async requirements(name, version) {
      const flags = ["--dry-run", "--no-deps", "--ignore-installed", "--quiet", "--report", "-"];
      const chosen = valueAt(parseJson(await pip("install", ...flags, `${name}==${version}`)), "install");
      const needs = Array.isArray(chosen) ? valueAt(chosen[0], "metadata", "requires_dist") : undefined;
      if (!Array.isArray(needs)) return undefined;
      // A requirement with an environment marker may not apply here. If it does, the install reports the conflict.
      const certain = needs
        .map(String)
        .flatMap((text) => (text.includes(";") ? [] : (parseRequirement(text, "", 0) ?? [])));
      return new Map(certain.map((need) => [need.name, need.range]));
    },
  };
}

function toolOptions(workspace: Workspace, layout: PythonLayout, signal: AbortSignal | undefined): ProcessOptions {
  const { files, env, project } = workspace;
  const { manifest = project.file } = layout;
  const indexes: Env = {};
  for (const [option, value] of isPyproject(manifest) ? [] : readRequirements(files, manifest).options) {
    const variable = INDEX_VARIABLES[option];
    const expanded = value.replace(/\$\{(\w+)\}/g, (whole, name) => env[name] ?? whole) || "1";
    if (variable) indexes[variable] = [indexes[variable], expanded].filter(Boolean).join(" ");
  }
  return { cwd: directoryOf(workspace, manifest), env: { ...pipEnv(env), ...indexes }, signal };
}

/** Asks pip a question. Undefined when it gives no answer. */
export type Pip = (...args: string[]) => Promise<string | undefined>;

/** The project's own pip, whose Python decides which releases fit, or else that of the Python it was made from. */
export function pipOf(workspace: Workspace, layout: PythonLayout, signal: AbortSignal | undefined): Pip {
  const folder = environmentFolder(workspace, layout);
  const own = folder && existsSync(pythonIn(folder)) ? pythonIn(folder) : (pythonOnPath(workspace) ?? "python3");
  const home = dirname(dirname(own));
  const python = existsSync(join(home, "pyvenv.cfg")) && !hasPip(home) ? realPath(own) : own;
  const options = toolOptions(workspace, layout, signal);
  return (...args) => ask(python, ["-m", "pip", ...args], options);
}

/** uv lists no versions, but it resolves to the lowest or the highest on request. */
function uvRegistry(options: ProcessOptions): Registry {
  const compile = (lines: string[], ...flags: string[]): Promise<Attempt<string>> =>
    withPrivateFolder((folder) => {
      const file = join(folder, "requirements.in");
      writeFileSync(file, lines.join("\n"));
      const args = ["pip", "compile", file, "--no-header", "--no-annotate", ...flags];
      return runTool("uv", args, { ...options, timeoutMs: QUESTION_TIMEOUT_MS });
    });
  const pinsIn = (answer: Attempt<string>): [string, string][] =>
    answer.ok
      ? [...answer.value.matchAll(/^([\w.-]+)==([\w.!+]+)/gm)].map(([, name = "", version = ""]) => [name, version])
      : [];
  return {
    async versions(name, wanted) {
      const resolution = "below" in wanted ? "highest" : "lowest";
      const answer = await compile([name + specifierOf(wanted)], "--no-deps", "--resolution", resolution);
      if (answer.ok) return pinsIn(answer).map(([, version]) => version);
      return /Because (?:only|there is no version)/.test(answer.reason) ? [] : undefined;
    },
    async requirements(name, version, declared) {
      const floors = declared.flatMap((other) => {
        const lowest = lowestAllowed("pypi", other.range);
        return lowest && !other.limitOnly && !other.fixed ? [`${other.name}>=${lowest}`] : [];
      });
      const answer = await compile([`${name}==${version}`, ...floors], "--resolution", "lowest-direct");
      const direct = pinsIn(answer).filter(([other]) =>
        floors.some((floor) => keyOf("pypi", floor).startsWith(`${other}>`)),
      );
      return new Map(direct.map(([other, lowest]) => [other, `>=${lowest}`]));
    },
  };
}

function specifierOf(wanted: Wanted): string {
  if ("atLeast" in wanted) return `>=${wanted.atLeast}`;
  return "below" in wanted ? `<${wanted.below}` : `==${wanted.exactly}`;
}
