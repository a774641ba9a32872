import { withoutBom } from "../../../edits/edit.ts";

/** One document of a manifest, as lines: a chart's templates are not YAML, and cannot be parsed. */
export interface ManifestDocument {
  /** The number of its first line in the file. */
  start: number;
  lines: string[];
}

export function documentsIn(text: string): ManifestDocument[] {
  const documents: ManifestDocument[] = [{ start: 1, lines: [] }];
  for (const [index, line] of withoutBom(text).split(/\r?\n/).entries()) {
    if (line.startsWith("---")) documents.push({ start: index + 2, lines: [] });
    else documents.at(-1)?.lines.push(line);
  }
  return documents;
}

/** The value on a line that sets a key, without quotes or a comment. An indented key is given with its spaces. */
export function scalarOf(line: string, key: string): string | undefined {
  if (!line.startsWith(`${key}:`)) return undefined;
  const [value = ""] = line.slice(key.length + 1).split(/\s#/);
  return value.replace(/["']/g, "").trim();
}
