import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, writeFiles } from "./cases.ts";
import { runCli, startCli } from "./cli.ts";
import { git, withFolder } from "./folders.ts";

export function pythonProject(program, name = "shop") {
  return {
    "Pulumi.yaml": `name: ${name}\nruntime:\n  name: python\n  options:\n    virtualenv: .venv\n`,
    "__main__.py": program,
  };
}

/**
 * Lends a committed checkout with a stack `dev`, a backend and a temporary folder of its own, once `setup` has run in
 * it with the functions of lab/recipes.sh. It must be called inside the lab.
 */
export function withProject({ files, setup = "", env: extra = {} }, work) {
  if (!process.env.LAB_SESSION) throw new Error("This test needs the lab: run it with `npm run test:e2e`.");
  return withFolder(async (folder) => {
    const [root, state, temp] = ["shop", "state", "temp"].map((name) => join(folder, name));
    for (const path of [root, state, temp]) mkdirSync(path);
    const env = { ...process.env, PULUMI_BACKEND_URL: `file://${state}`, OUTSIDE: folder, ...extra };
    const sh = async (script) =>
      (
        await promisify(execFile)("bash", ["-ec", `source ${join(ROOT, "lab/recipes.sh")}\n${script}`], {
          cwd: root,
          env,
          maxBuffer: 2 ** 28,
        })
      ).stdout;
    writeFiles(root, { ".gitignore": ".venv\nnode_modules\n__pycache__\n", ...files });
    await sh(`pulumi stack init dev --non-interactive\n${setup}`);
    git(root, ["init", "--quiet"]);
    git(root, ["add", "--all"]);
    git(root, ["commit", "--quiet", "--message", "A project"]);
    const options = (more = {}) => ({ cwd: root, ...more, env: { ...env, TMPDIR: temp, ...more.env } });
    return work({
      folder,
      root,
      temp,
      env,
      sh,
      cli: (args, more) => runCli(args, options(more)),
      start: (args, more) => startCli(args, options(more)),
      leftovers: () => ({
        processes: processesIn(folder),
        folders: readdirSync(temp).filter((name) => name.startsWith("preview-doctor-")),
      }),
    });
  });
}

/** The processes whose working directory lies in a folder. */
export function processesIn(folder) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      if (!readlinkSync(`/proc/${pid}/cwd`).startsWith(folder)) return [];
      return [{ pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ") }];
    } catch {
      return [];
    }
  });
}

export const NOTHING_LEFT = { processes: [], folders: [] };
