/** `ran` means that test/e2e/managers.test.ts does it with the real manager and its registry. */
export type Proof = "ran" | "unit-tested" | "not supported";

interface ManagerSupport {
  manager: string;
  files: string;
  edit: Proof;
  install: Proof;
  limits?: string;
}

const FLOOR_AS_GIVEN = "The registry is not asked, so the first fixed version is used as it is.";
const NEWEST_IN_RANGE = "A raised range is locked at its newest release, not at its floor.";

/** The data of the generated support table. */
export const MANAGER_SUPPORT: ManagerSupport[] = [
  { manager: "npm", files: "package.json, workspaces, overrides, package-lock.json", edit: "ran", install: "ran" },
  {
    manager: "pnpm",
    files: "package.json or package.yaml, workspaces, catalogs, pnpm-lock.yaml",
    edit: "ran",
    install: "ran",
  },
  {
    manager: "Yarn 1",
    files: "package.json, workspaces, resolutions, yarn.lock",
    edit: "ran",
    install: "ran",
    limits: NEWEST_IN_RANGE,
  },
  {
    manager: "Yarn 2 and later",
    files: "package.json, workspaces, resolutions, yarn.lock",
    edit: "ran",
    install: "ran",
    limits: `${NEWEST_IN_RANGE} Under Plug'n'Play the installed versions are unknown.`,
  },
  {
    manager: "Bun",
    files: "package.json, bun.lock (bun.lockb is recognised, and not read)",
    edit: "unit-tested",
    install: "not supported",
  },
  {
    manager: "pip",
    files: "requirements.txt with its includes, constraints and hashes; requirements.in; pyproject.toml",
    edit: "ran",
    install: "ran",
    limits: "A moved pin gets one hash, of the wheel that fits every platform; with no such wheel there is no edit.",
  },
  { manager: "uv", files: "pyproject.toml, workspaces, uv.lock", edit: "ran", install: "ran" },
  {
    manager: "Poetry",
    files: "pyproject.toml, poetry.lock",
    edit: "ran",
    install: "ran",
    limits: "pip lists the releases. With a source of the project's own, the first fixed version is used as it is.",
  },
  {
    manager: "Go",
    files: "go.mod, go.sum",
    edit: "ran",
    install: "ran",
    limits: "Vendored modules are not installed.",
  },
  {
    manager: "NuGet",
    files: ".csproj, .fsproj, .vbproj, properties, Directory.Packages.props, packages.lock.json",
    edit: "unit-tested",
    install: "unit-tested",
    limits: FLOOR_AS_GIVEN,
  },
  {
    manager: "Maven",
    files: "pom.xml, its parents, properties, dependencyManagement",
    edit: "unit-tested",
    install: "unit-tested",
    limits: FLOOR_AS_GIVEN,
  },
  {
    manager: "Gradle",
    files: "build.gradle, build.gradle.kts, gradle.properties, libs.versions.toml, gradle.lockfile",
    edit: "unit-tested",
    install: "unit-tested",
    limits: FLOOR_AS_GIVEN,
  },
];
