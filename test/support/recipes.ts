import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

const RECIPES = join(import.meta.dirname, "../../lab/recipes.sh");

/** Runs a shell script with the lab's recipes, and returns what it prints. */
export async function run(cwd: string, script: string, env = process.env) {
  const options = { cwd, env, timeout: 800_000, maxBuffer: 2 ** 26 };
  const result = await promisify(execFile)("bash", ["-ec", `source "$0"\n${script}`, RECIPES], options).catch(
    (error) => {
      throw new Error(`${script}\n${error.stdout.slice(-4000)}\n${error.stderr.slice(-4000)}`);
    },
  );
  return result.stdout;
}
