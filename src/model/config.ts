import type { Severity } from "./diagnosis.ts";
import type { JsonObject } from "./source.ts";

export const CONFIG_PATH = ".github/preview-doctor.yml";

/** The label by which a maintainer accepts the findings of a passing preview. */
export const ACCEPT_LABEL = "preview-doctor: accept";

/** Steps that need a maintainer's consent. `stack` and `type` are globs. */
export interface Guard {
  stack?: string;
  type?: string;
  steps: string[];
}

export interface Ignore {
  rule: string;
  subject?: string;
  stack?: string;
  reason: string;
}

export interface CustomRule {
  /** `custom/<name>`. */
  id: string;
  /** Runs in linear time. Gives the pattern's named and numbered groups, or undefined when it does not match. */
  match(text: string): Record<string, string> | undefined;
  headline?: string;
  cause: string;
  steps: string[];
  link?: string;
  severity?: Severity;
}

export interface StackEntry {
  directory: string;
  stack: string;
  /** Globs of further paths whose change selects this stack. */
  watch: string[];
  matrix: JsonObject;
}

/** A team's settings, with every default filled in. */
export interface Config {
  ignore: Ignore[];
  guard: Guard[];
  severity: Record<string, Severity>;
  rules: CustomRule[];
  discover: { include: string[]; exclude: string[]; watch: string[]; stacks: StackEntry[] };
  /** `exclude` holds globs of paths to leave out of the scratch copy. */
  verify: { exclude: string[] };
  /** Set when the base branch's settings cannot be read: these lower no severity, and their rules follow the built-in ones. */
  onlyTightens?: true;
}

export const DEFAULT_CONFIG: Config = {
  ignore: [],
  guard: [],
  severity: {},
  rules: [],
  discover: { include: [], exclude: [], watch: [], stacks: [] },
  verify: { exclude: [] },
};
