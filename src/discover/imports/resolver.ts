import type { Source } from "../tree.ts";

/** Gives the repository's own modules and packages that a file imports or depends on; none for another language's file. */
export type ImportResolver = (path: string) => Source[];
