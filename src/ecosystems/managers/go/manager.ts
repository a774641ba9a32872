import { withPrivateFolder } from "../../../host/files.ts";
import { known, unknown } from "../../../model/fact.ts";
import { beside, nearest, type Workspace } from "../../workspace.ts";
import type { Manager } from "../manager.ts";
import { ask } from "../shared/tool.ts";
import { addToGoMod, checkMajors, goDeclarations } from "./go-mod.ts";
import { installGo } from "./install.ts";
import { goRuntime, selectedModules, vendoredModules } from "./installed.ts";

export function goManager(workspace: Workspace): Manager {
  const { files, project, env } = workspace;
  const manifest = nearest(files, project.programDirectory, "go.mod");
  const path = manifest ?? "go.mod";
  const sums = beside(path, "go.sum");
  return {
    ecosystem: "go",
    manifest,
    // `go get` also raises what the new version requires, in go.mod itself.
    lockfiles: [path, sums],
    declarations: (current) => goDeclarations(current, path),
    locked(filter) {
      const text = files.read(sums) ?? "";
      const summed = [...selectedModules(workspace, path, filter)].flatMap(([name, version]) =>
        version.known && text.includes(`${name} v${version.value} `)
          ? [[name, known(version.value, sums)] as const]
          : [],
      );
      return new Map(summed);
    },
    async inspect(filter, thorough = false) {
      const vendored = files.read(beside(path, "vendor/modules.txt")) !== undefined;
      const [name, reinstall] = vendored ? ["vendor", "go mod vendor"] : ["Go's module cache", "go mod tidy"];
      return {
        runtime: await goRuntime(workspace, thorough),
        environment: manifest
          ? known({ manager: "go", name, exists: true, reinstall }, path)
          : unknown("there is no go.mod"),
        installed: vendored ? vendoredModules(workspace, path, filter) : selectedModules(workspace, path, filter),
      };
    },
    newStyle: "pin",
    add: (current, name, version) => addToGoMod(current, path, name, version),
    complete: async (edited) => checkMajors(files, edited, path),
    registry: (signal) => ({
      async versions(name) {
        // Outside the module, it cannot touch go.mod or go.sum.
        const answer = await withPrivateFolder((cwd) =>
          ask("go", ["list", "-m", "-versions", name], { cwd, env: { ...env, GOFLAGS: "" }, signal }),
        );
        const versions = answer?.trim().split(" v").slice(1);
        return versions?.length ? versions : undefined;
      },
    }),
    install: (job) => installGo(workspace, path, job),
  };
}
