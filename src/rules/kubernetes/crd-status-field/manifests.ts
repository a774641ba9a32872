import { posix } from "node:path";
import type { Project } from "../../../model/evidence.ts";
import type { Files } from "../../../model/source.ts";
import { withoutBom } from "../../../text/edit.ts";
import { isUnder } from "../../../text/files.ts";

/** The built-in kinds that have a `status`. The loader passes only `spec` and `metadata` for a custom kind. */
export const KINDS_WITH_STATUS = new Set(
  `APIService CertificateSigningRequest CronJob CustomResourceDefinition DaemonSet Deployment FlowSchema
  HorizontalPodAutoscaler Ingress Job Namespace NetworkPolicy Node PersistentVolume PersistentVolumeClaim Pod
  PodDisruptionBudget PriorityLevelConfiguration ReplicaSet ReplicationController ResourceClaim ResourceQuota Service
  StatefulSet ValidatingAdmissionPolicy VolumeAttachment`.split(/\s+/),
);

const BUILT_IN_API = /^(?:[a-z]+\/)?v\d|\.k8s\.io\/|^\{\{/;

/** A top-level `status` in a manifest. */
export interface StatusField {
  file: string;
  line: number;
  kind: string;
  name?: string;
  /** How many lines it takes; absent where a template action makes cutting them out unsafe. */
  count?: number;
}

/** The manifests that one string in the program leads to. */
export interface ManifestSource {
  /** As the program spells it. */
  literal: string;
  loader: "Chart" | "Directory" | "Config*";
  fields: StatusField[];
}

/** Read line by line, because a chart's templates are not YAML. */
function statusFieldsIn(file: string, text: string): StatusField[] {
  const lines = [...withoutBom(text).split(/\r?\n/), "---"];
  const fields: StatusField[] = [];
  let start = 0;
  for (const [end, line] of lines.entries()) {
    if (!line.startsWith("---")) continue;
    const field = statusFieldOf(lines.slice(start, end));
    if (field) fields.push({ ...field, file, line: start + field.line });
    start = end + 1;
  }
  return fields;
}

function statusFieldOf(lines: string[]): Omit<StatusField, "file"> | undefined {
  const value = (key: string, from = 0): string | undefined =>
    lines
      .find((line, index) => index >= from && line.startsWith(`${key}:`))
      ?.slice(key.length + 1)
      .split(" #")[0]
      ?.replace(/["']/g, "")
      .trim();
  const at = lines.findIndex((line) => line.startsWith("status:"));
  const kind = value("kind") ?? "";
  if (at === -1 || !KINDS_WITH_STATUS.has(kind) || !BUILT_IN_API.test(value("apiVersion") ?? "")) return undefined;
  const next = lines.findIndex((line, index) => index > at && /^[^\s#]/.test(line));
  const block = lines.slice(at, next === -1 ? undefined : next);
  const count = block.findLastIndex((line) => /^(?:status:|\s+\S)/.test(line)) + 1;
  // An action at the margin may end the field, or only interrupt it.
  const resumed = next === -1 ? undefined : lines.slice(next).find((line) => !/^(?:\{\{|#|\s*$)/.test(line));
  const unsafe = block.some((line) => line.includes("{{")) || /^\s/.test(resumed ?? "");
  const name = value(
    "  name",
    lines.findIndex((line) => line.startsWith("metadata:")),
  );
  return { line: at + 1, kind, name: name?.includes("{{") ? undefined : name, count: unsafe ? undefined : count };
}

/** The text of each Python file of the program. */
export function pythonSources(files: Files, project: Project): string[] {
  const paths = files.paths().filter((path) => path.endsWith(".py") && isUnder(project.programDirectory, path));
  return paths.map((path) => files.read(path) ?? "");
}

/** Whether a string in the program names a path: whole, as a pattern with `*`, or by its last parts. */
function names(literal: string, path: string, project: Project): boolean {
  const relative = posix.normalize(literal.replace(/^\{[^}]{0,80}\}\//, "")).replace(/\/$/, "");
  const resolved = posix.join(project.programDirectory, relative);
  const star = resolved.indexOf("*");
  if (star === -1) return resolved === path || (/\.ya?ml$/.test(relative) && path.endsWith(`/${relative}`));
  const [head, tail] = [resolved.slice(0, star), resolved.slice(resolved.lastIndexOf("*") + 1)];
  const staysInFolder = resolved.includes("**") || path.split("/").length === resolved.split("/").length;
  return relative.length > 1 && staysInFolder && path.startsWith(head) && path.endsWith(tail);
}

/** The nearest folders above a file that hold a marker such as Chart.yaml, the innermost first. */
function foldersWith(marker: RegExp, paths: readonly string[], file: string): string[] {
  const folders = paths.filter((path) => marker.test(path)).map((path) => posix.dirname(path));
  return folders.filter((folder) => isUnder(folder, file)).sort((a, b) => b.length - a.length);
}

/** Each manifest, local chart or kustomization that the program names and that has a `status` in a built-in kind. */
export function findStatusSources(files: Files, project: Project): ManifestSource[] {
  const strings = pythonSources(files, project).flatMap((text) => [...text.matchAll(/["']([^"'\s]{1,200})["']/g)]);
  const literals = [...new Set(strings.map(([, literal = ""]) => literal))];
  const paths = files.paths();
  const sources = new Map<string, ManifestSource>();
  for (const file of paths.filter((path) => /\.ya?ml$/.test(path))) {
    const text = files.read(file) ?? "";
    const fields = text.includes("status:") ? statusFieldsIn(file, text) : [];
    if (fields.length === 0) continue;
    const charts = foldersWith(/(?:^|\/)Chart\.yaml$/, paths, file);
    const candidates: [ManifestSource["loader"], string[]][] = [
      ["Config*", [file]],
      ["Chart", charts],
      ["Directory", foldersWith(/(?:^|\/)kustomization\.ya?ml$/, paths, file)],
    ];
    for (const [loader, targets] of candidates) {
      const literal = literals.find((candidate) => targets.some((target) => names(candidate, target, project)));
      if (literal === undefined) continue;
      sources.set(literal, { literal, loader, fields: [...(sources.get(literal)?.fields ?? []), ...fields] });
      break;
    }
  }
  return [...sources.values()];
}
