/** A line of a file. Paths start at the repository's root and use `/`; lines start at 1. */
export interface Location {
  path: string;
  line: number;
}

/** A file's exact text, with its BOM and line ends. */
export interface SourceFile {
  path: string;
  text: string;
}

/** A read-only view of the repository. Asking twice gives the same answer, so code that reads it stays pure. */
export interface Files {
  /** Every file that is the user's own: nothing that git ignores, and no installed package. */
  paths(): readonly string[];
  /** Undefined when there is no such text file. Ignored files can be read too. */
  read(path: string): string | undefined;
}

/** JavaScript counts as `typescript`. */
export type Language = "typescript" | "python" | "go" | "yaml" | "csharp" | "java";

export type Json = string | number | boolean | null | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, ...path: string[]): Json | undefined {
  return path.reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value as Json | undefined);
}

export function stringAt(value: unknown, ...path: string[]): string | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "string" ? found : undefined;
}
