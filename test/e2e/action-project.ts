import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type ActionCall, runAction } from "../support/action.ts";
import { ROOT } from "../support/cases.ts";
import type { Changes } from "../support/github/origin.ts";
import type { Options } from "../support/github/state.ts";
import { openPullRequest } from "../support/pull-request.ts";

export const PYTHON_PROJECT = {
  ".gitignore": ".venv\n__pycache__\n",
  "infra/Pulumi.yaml": "name: shop\nruntime: { name: python, options: { virtualenv: .venv } }\n",
  "infra/requirements.txt": "pulumi\n",
  "infra/__main__.py": "import pulumi\n",
};

/** A pull request on a project in `infra`, whose stack `prod` exists in a backend of its own. */
export async function openProject(base: Changes, head: Changes, options: Options = {}) {
  const github = await openPullRequest({ base, head, ...options });
  const backend = join(github.scratch, "state");
  mkdirSync(backend);
  const env = { PULUMI_BACKEND_URL: `file://${backend}` };
  const shell = (workspace: string, script: string) =>
    execFileSync("bash", ["-ec", `source "$0"; ${script}`, join(ROOT, "lab/recipes.sh")], {
      cwd: join(workspace, "infra"),
      env: { ...process.env, ...env },
      encoding: "utf8",
      stdio: "pipe",
    });
  const checkout = (commit?: string) => {
    const workspace = github.checkout(commit);
    if ("infra/requirements.txt" in base) shell(workspace, "use_python .venv");
    return workspace;
  };
  const deployed = checkout(github.base);
  shell(deployed, "pulumi stack init prod");
  const preview = (step: ActionCall = {}) =>
    runAction(github, {
      ...step,
      workspace: step.workspace ?? checkout(),
      env: { ...env, ...step.env },
      inputs: { "work-dir": "infra", "stack-name": "prod", ...step.inputs },
    });
  return { github, env, shell, checkout, preview, deploy: () => shell(deployed, "pulumi up --yes") };
}
