import * as v from "valibot";
import { SEVERITIES } from "../model/diagnosis.ts";

/** In characters, and in instructions of the compiled pattern. The time to match grows with the second. */
export const MAX_CONFIG_LENGTH = 256 * 1024;
const MAX_PATTERN_LENGTH = 1000;
export const MAX_PATTERN_PROGRAM = 2000;
const MAX_CUSTOM_RULES = 100;
const MAX_GLOB_LENGTH = 300;

function described<const Schema extends v.GenericSchema>(
  description: string,
  schema: Schema,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(description));
}

const text = v.pipe(v.string(), v.nonEmpty("is empty"));
/** YAML reads an unquoted `2024` as a number. */
const name = v.union([text, v.pipe(v.number(), v.integer("must be in quotes"))], "must be text");
const matrixKey = v.pipe(v.string(), v.regex(/^[A-Za-z_][\w-]*$/, "must be letters, digits, `-` and `_`"));
const severity = v.picklist(SEVERITIES);
const globs = v.array(
  v.pipe(
    text,
    v.maxLength(MAX_GLOB_LENGTH, `is longer than ${MAX_GLOB_LENGTH} characters`),
    v.regex(/^[^!]/, "cannot start with `!`; list what to leave out under `exclude`"),
  ),
);

const ignore = v.strictObject({
  rule: described("The rule's id, as `preview-doctor rules` lists it.", text),
  subject: v.optional(described("Only the finding about this object, key or resource.", name)),
  stack: v.optional(described("Only in this stack.", name)),
  reason: described("Why it is ignored. The comment shows it.", text),
});

const guard = v.strictObject({
  stack: v.optional(described("A glob of the stacks' names. All stacks by default.", name)),
  type: v.optional(
    described(
      "A glob of resource types, such as `aws:rds*`. All types by default.",
      v.pipe(text, v.maxLength(MAX_GLOB_LENGTH, `is longer than ${MAX_GLOB_LENGTH} characters`)),
    ),
  ),
  steps: v.nullish(
    described(
      "The steps to guard: `delete` and `replace` by default.",
      v.pipe(v.array(v.picklist(["delete", "replace", "create", "import", "update"])), v.nonEmpty("is empty")),
    ),
  ),
});

const rule = v.strictObject({
  id: described(
    "A name, such as `vpn`. The rule's id is then `custom/vpn`.",
    v.pipe(
      v.string(),
      v.regex(
        /^(?:custom\/)?[a-z0-9][a-z0-9-]{0,59}$/,
        "must be lower-case letters, digits and hyphens, as in `custom/vpn-down`",
      ),
    ),
  ),
  pattern: described(
    "An RE2 regular expression, searched for in each message.",
    v.pipe(text, v.maxLength(MAX_PATTERN_LENGTH, `is longer than ${MAX_PATTERN_LENGTH} characters`)),
  ),
  headline: v.optional(described("One line that stands alone.", text)),
  cause: described("What went wrong. `${name}` and `${1}` stand for the pattern's groups.", text),
  steps: v.nullish(described("What to do next.", v.array(text))),
  link: v.optional(
    described(
      "A runbook's address.",
      v.pipe(v.string(), v.regex(/^https?:\/\/[^\s<>]+$/, "must be an http or https address")),
    ),
  ),
  severity: v.optional(described("With this set, the rule also reads the plain output of a passing run.", severity)),
});

const stack = v.strictObject({
  directory: described("The project's directory, or a glob of them.", text),
  stack: described("The stack's name, or a glob. An entry with no glob adds a stack that has no file.", name),
  watch: v.nullish(described("Globs of further paths whose change selects this stack.", globs)),
  matrix: v.nullish(described("Further values for this stack's job.", v.record(matrixKey, v.unknown()))),
});

/** A section whose entries are all commented out is null. */
export const configSchema = v.strictObject({
  $schema: v.optional(v.string()),
  ignore: v.nullish(described("Findings that are shown but do not fail the check.", v.array(ignore))),
  guard: v.nullish(described("Steps that fail the check until a maintainer's label accepts them.", v.array(guard))),
  severity: v.nullish(described("Another severity for a rule, by its id.", v.record(v.string(), severity))),
  rules: v.nullish(
    described(
      "Your team's own rules. They come before the built-in ones.",
      v.pipe(v.array(rule), v.maxLength(MAX_CUSTOM_RULES, `has more than ${MAX_CUSTOM_RULES} entries`)),
    ),
  ),
  discover: v.nullish(
    v.strictObject({
      include: v.nullish(described("Only these projects: `DIRECTORY` or `DIRECTORY:STACK` globs.", globs)),
      exclude: v.nullish(described("Never these projects: `DIRECTORY` or `DIRECTORY:STACK` globs.", globs)),
      watch: v.nullish(described("Globs of paths whose change selects every stack.", globs)),
      stacks: v.nullish(v.array(stack)),
    }),
  ),
  verify: v.nullish(
    v.strictObject({ exclude: v.nullish(described("Globs of paths to leave out of the scratch copy.", globs)) }),
  ),
});

export type Settings = v.InferOutput<typeof configSchema>;
export type RuleSettings = v.InferOutput<typeof rule>;

export function customId(id: string): string {
  return id.startsWith("custom/") ? id : `custom/${id}`;
}
