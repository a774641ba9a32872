import { posix } from "node:path";
import type { Language } from "../model/source.ts";
import { isLockfile } from "../text/files.ts";
import type { FileTree } from "./tree.ts";

/** Files that govern every project in their directory or below it. */
const SETTINGS: Record<Language, RegExp> = {
  typescript:
    /^(?:package(?:-lock)?\.json|package\.yaml|npm-shrinkwrap\.json|pnpm-(?:lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|tsconfig[\w.-]*\.json|\.(?:npmrc|yarnrc|yarnrc\.yml|nvmrc|node-version))$/,
  python:
    /^(?:[\w.-]{0,50}(?:requirements|constraints)[\w.-]*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|(?:uv|poetry)\.(?:lock|toml)|Pipfile(?:\.lock)?|\.python-version)$/,
  go: /^(?:go\.(?:mod|sum|work|work\.sum)|\.go-version)$/,
  csharp: /^(?:Directory\.\w+\.(?:props|targets)|global\.json|nuget\.config)$/i,
  java: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|gradle|buildSrc|\.mvn|\.java-version)$/,
  yaml: /^$/,
};
const TOOL_VERSIONS = /^\.?(?:pulumi\.version|pulumi-version|tool-versions|mise\.toml)$/;

/** Lockfiles that decide every version for the directory that they are in, and Pulumi's SDK as they spell it. */
const COMPLETE_LOCKS: Partial<Record<Language, { names: string[]; sdk: string }>> = {
  typescript: { names: ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"], sdk: "@pulumi/pulumi" },
  python: { names: ["uv.lock"], sdk: 'name = "pulumi"' },
  go: { names: ["go.mod"], sdk: "github.com/pulumi/pulumi/sdk" },
};

/** With no language, those of every language count. */
export function isSettingsFile(path: string, language: Language | undefined): boolean {
  const patterns = [TOOL_VERSIONS, ...(language ? [SETTINGS[language]] : Object.values(SETTINGS))];
  return patterns.some((pattern) => pattern.test(posix.basename(path)));
}

export function listsDependencies(path: string): boolean {
  return isLockfile(path) || /(?:^|\/)(?:package\.json|pyproject\.toml|go\.mod)$/.test(path);
}

export function hasOwnDependencies(tree: FileTree, directory: string, language: Language | undefined): boolean {
  const { names = [], sdk = "" } = (language && COMPLETE_LOCKS[language]) ?? {};
  return names
    .map((name) => posix.join(directory, name))
    .some((path) => tree.has(path) && tree.read(path).includes(sdk));
}

export function isWorkspaceRoot(tree: FileTree, directory: string): boolean {
  const read = (name: string): string => tree.read(posix.join(directory, name));
  return (
    ["go.work", "pnpm-workspace.yaml"].some((name) => tree.has(posix.join(directory, name))) ||
    read("package.json").includes('"workspaces"') ||
    read("pyproject.toml").includes("[tool.uv.workspace]")
  );
}
