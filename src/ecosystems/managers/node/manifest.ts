import { posix } from "node:path";
import type { Files } from "../../../model/source.ts";
import { parseJson } from "../../../parse/json.ts";
import { readYaml } from "../../../parse/yaml.ts";

/** In the order in which Pulumi prefers them. Only pnpm reads a package.yaml. */
export const MANIFESTS = ["package.json", "package.yaml"];

/** Undefined when the file is missing or not valid. */
export function readManifest(files: Files, path: string): unknown {
  if (!path.endsWith(".yaml")) return parseJson(files.read(path));
  const documents = readYaml(files.read(path) ?? "");
  return documents.ok ? documents.value[0]?.value : undefined;
}

/** The path of a directory's manifest, which need not exist. */
export function manifestIn(files: Files, directory: string): string {
  const paths = MANIFESTS.map((name) => posix.join(directory, name));
  return paths.find((path) => files.read(path) !== undefined) ?? posix.join(directory, "package.json");
}
