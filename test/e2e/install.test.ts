import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../support/cases.ts";
import { git } from "../support/folders.ts";
import { DIST } from "../support/lab.ts";
import { pythonProject, withProject } from "../support/project.ts";

const run = promisify(execFile);
const program = (name) =>
  `import pulumi_kubernetes as k8s\n\nk8s.core.v1.ConfigMap("${name}", metadata={"name": "installed"})\n`;

/** A repository of this checkout's files as they are now, which is what a clone of its commit would hold. */
function cloneInto(folder) {
  const clone = join(folder, "clone");
  for (const path of git(ROOT, ["ls-files", "-z", ":!dist", ":!test"]).split("\0").filter(Boolean))
    cpSync(join(ROOT, path), join(clone, path));
  cpSync(DIST, join(clone, "dist"), { recursive: true });
  for (const args of [
    ["init", "--quiet"],
    ["add", "--all"],
    ["commit", "--quiet", "--message", "A clone"],
  ])
    git(clone, args);
  return clone;
}

test("installed from a tarball or a git URL, it verifies a patch, in colour on a terminal", () =>
  withProject(
    {
      files: pythonProject(program("old")),
      setup: "use_python .venv\npulumi up --yes --skip-preview\nsed -i s/old/new/ __main__.py",
    },
    async ({ folder, sh }) => {
      const clone = cloneInto(folder);
      const tarball = (await run("npm", ["pack", "--silent"], { cwd: clone })).stdout.trim();
      for (const [name, source] of [
        ["tarball", join(clone, tarball)],
        ["git", `git+file://${clone}`],
      ]) {
        await run("npm", ["install", "--global", "--install-links", "--prefix", join(folder, name), source], {
          cwd: folder,
        });
        for (const file of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt"])
          expect(existsSync(join(folder, name, "lib/node_modules/preview-doctor", file)), file).toBe(true);
        const command = join(folder, name, "bin/preview-doctor");
        const screen = await sh(
          `TERM=xterm python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env -u NO_COLOR -u FORCE_COLOR ${command} preview < /dev/null`,
        );
        for (const words of [
          "\u001b[31merror[kubernetes/object-renamed]",
          "preview-doctor: Previewing with the patch",
          "Verified",
          "aliases",
        ])
          expect(screen, name).toContain(words);
      }
    },
  ));
