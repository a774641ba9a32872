import type { ProgramIntent } from "../../model/intent.ts";
import type { Language } from "../../model/source.ts";

/**
 * `ran on Pulumi`: an end-to-end test previews the edited program. `parsed`: the edit is made and parsed again, but no
 * test runs it. `written steps`: no edit is made.
 */
type Support = "ran on Pulumi" | "parsed" | "written steps";

/** An intent, or `change-child`: an alias or `ignoreChanges` for the child of a ConfigFile, ConfigGroup, Chart or Directory. */
export type Edit = ProgramIntent["kind"] | "change-child";

export const EDIT_TITLES: Record<Edit, string> = {
  "add-alias": "Add an alias",
  "ignore-changes": "Ignore changes",
  "change-child": "Either, for the child of a chart or manifest",
  "set-option": "Set `deleteBeforeReplace` or `retainOnDelete`",
  "set-input": "Set an input",
  "replace-literal": "Correct a string",
  "stringify-input": "Stringify an input",
  "drop-manifest-field": "Drop a field from manifests",
};

function all(support: Support): Record<Edit, Support> {
  return Object.fromEntries(Object.keys(EDIT_TITLES).map((edit) => [edit, support])) as Record<Edit, Support>;
}

const NO_TRANSFORMS = { "change-child": "written steps", "drop-manifest-field": "written steps" } as const;

export const SUPPORT: Record<Language, Record<Edit, Support>> = {
  typescript: all("ran on Pulumi"),
  python: all("ran on Pulumi"),
  // Of the loaders, only a v4 Chart runs in Go.
  go: all("ran on Pulumi"),
  yaml: { ...all("ran on Pulumi"), ...NO_TRANSFORMS },
  csharp: all("parsed"),
  java: { ...all("parsed"), ...NO_TRANSFORMS, "stringify-input": "written steps" },
};
