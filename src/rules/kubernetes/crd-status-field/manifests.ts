import { posix } from "node:path";
import type { Project } from "../../../model/evidence.ts";
import { isUnder } from "../../../text/files.ts";
import { documentsIn, type ManifestDocument, scalarOf } from "../../shared/kubernetes/manifests.ts";
import type { LoaderKind } from "../../shared/kubernetes/objects.ts";
import { type Checkout, programPaths } from "../../shared/repository/checkout.ts";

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
  loader: LoaderKind;
  fields: StatusField[];
}

function statusFieldOf(file: string, { start, lines }: ManifestDocument): StatusField | undefined {
  const at = lines.findIndex((line) => line.startsWith("status:"));
  const kind = firstValue(lines, "kind") ?? "";
  if (at === -1 || !KINDS_WITH_STATUS.has(kind) || !BUILT_IN_API.test(firstValue(lines, "apiVersion") ?? ""))
    return undefined;
  const metadata = lines.findIndex((line) => line.startsWith("metadata:"));
  const name = firstValue(lines.slice(metadata + 1), "  name");
  return {
    file,
    line: start + at,
    kind,
    name: name?.includes("{{") ? undefined : name,
    count: lengthOfField(lines.slice(at)),
  };
}

function firstValue(lines: string[], key: string): string | undefined {
  return lines.map((line) => scalarOf(line, key)).find((value) => value !== undefined);
}

/** How many lines the top-level field on the first one takes; undefined where a template action hides its end. */
function lengthOfField([first = "", ...below]: string[]): number | undefined {
  const margin = below.findIndex((line) => /^[^\s#]/.test(line));
  const [body, rest] = margin === -1 ? [below, []] : [below.slice(0, margin), below.slice(margin)];
  // An action at the margin may end the field, or only interrupt it.
  const resumed = rest.find((line) => !/^(?:\{\{|#|\s*$)/.test(line)) ?? "";
  if ([first, ...body].some((line) => line.includes("{{")) || /^\s/.test(resumed)) return undefined;
  const lastIndented = body.findLastIndex((line) => /^\s+\S/.test(line));
  return [first, ...body.slice(0, lastIndented + 1)].length;
}

/** The text of each Python file of the program. */
export function pythonSources(checkout: Checkout): string[] {
  return programPaths(checkout, /\.py$/).map((path) => checkout.files.read(path) ?? "");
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
export function findStatusSources(checkout: Checkout): ManifestSource[] {
  const { files, project } = checkout;
  const strings = pythonSources(checkout).flatMap((text) => [...text.matchAll(/["']([^"'\s]{1,200})["']/g)]);
  const literals = [...new Set(strings.map(([, literal = ""]) => literal))];
  const paths = files.paths();
  const sources = new Map<string, ManifestSource>();
  for (const file of paths.filter((path) => /\.ya?ml$/.test(path))) {
    const text = files.read(file) ?? "";
    const fields = text.includes("status:")
      ? documentsIn(text).flatMap((document) => statusFieldOf(file, document) ?? [])
      : [];
    if (fields.length === 0) continue;
    const charts = foldersWith(/(?:^|\/)Chart\.yaml$/, paths, file);
    const candidates: [LoaderKind, string[]][] = [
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
