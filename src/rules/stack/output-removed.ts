import { lineAt } from "../../edits/edit.ts";
import { stepsUpWouldTake } from "../../forecast/steps.ts";
import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Project } from "../../model/evidence.ts";
import type { Group } from "../../model/groups.ts";
import type { RawChange } from "../../model/property.ts";
import { SECRET_VALUE } from "../../model/run.ts";
import type { Files, Location } from "../../model/source.ts";
import { listProjects } from "../../pulumi/project.ts";
import { STACK_TYPE } from "../../pulumi/urn.ts";
import { isUnder } from "../../text/files.ts";
import { code, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { checkoutOf } from "../shared/repository/checkout.ts";
import { factsFor } from "../shared/wording.ts";

const SOURCE = /\.(?:[cm]?[jt]s|py|go|cs|fs|java|kt)$|(?:^|\/)(?:Pulumi(?:\.[^/]{1,200})?|Main)\.ya?ml$/;
/** `.getOutput("name")` and its kin in each SDK, `.outputs["name"]`, and YAML's `${reference.outputs.name}`. */
const READ =
  /\.(?:(?:(?:get|require)_?[a-z\d]{0,8}?)?output(?:_?(?:value|details))?(?:Async)?\(\s{0,100}(?:pulumi\.String\()?["'`]([^"'`\n]{1,200})["'`]|outputs(?:\[["']([^"'\n]{1,200})["']\]|\.([\w-]{1,200})))/gi;
const COMMENT = /^\s{0,200}(?:\/\/|#|\/?\*)/;
/** The project in `organization/project/stack`, where the other two parts may be expressions. */
const PROJECT_IN_NAME = /\/([\w.-]{1,100})\//;

interface Reader {
  output: string;
  project: Project;
  location: Location;
}

export default {
  id: "stack/output-removed",
  summary: "The plan removes or renames a stack output that another project of the repository still reads",
  doc: `A \`StackReference\` reads the other stack's deployed outputs by name. Once this stack is deployed without the output, \`requireOutput\`
fails in the other project, and \`getOutput\` gives nothing. That project's own preview passes until then.

The rule looks for a literal output name, in a project whose program or stack files name this project as
\`organization/project/stack\`. It does not see a name that is computed, or a reader in another repository.`,
  links: ["https://www.pulumi.com/docs/iac/concepts/stacks/#stackreferences"],

  inspect(evidence) {
    const changes = stepsUpWouldTake(evidence).find(({ type }) => type === STACK_TYPE)?.outputChanges ?? [];
    const removed = changes.filter(({ after }) => after === undefined);
    const checkout = checkoutOf(evidence);
    if (!checkout || removed.length === 0) return [];
    const readers = readersOf(checkout.files, checkout.project);
    return removed.flatMap((change) => {
      const [first, ...others] = readers.filter(({ output }) => output === change.path[0]);
      return first ? diagnose(change, changes, [first, ...others]) : [];
    });
  },
} satisfies Rule;

/** Each place where another project reads one of this project's outputs. */
function readersOf(files: Files, own: Project): Reader[] {
  const projects = listProjects(files).sort((a, b) => b.directory.length - a.directory.length);
  const sources = new Map<Project | undefined, string[]>();
  for (const path of files.paths().filter((each) => SOURCE.test(each))) {
    const owner = projects.find(({ directory }) => isUnder(directory, path));
    if (!sources.get(owner)?.push(path)) sources.set(owner, [path]);
  }
  return [...sources].flatMap(([project, paths]) => {
    if (!project || project.file === own.file) return [];
    const texts = paths.map((path) => ({ path, text: files.read(path) ?? "" }));
    const mentions = (words: string): boolean => texts.some(({ text }) => text.includes(words));
    if (!mentions("StackReference") || !mentions(`/${own.name}/`)) return [];
    return texts.flatMap(({ path, text }) =>
      [...text.matchAll(READ)].flatMap(({ 1: called, 2: indexed, 3: dotted, index }): Reader[] => {
        const before = text.slice(text.lastIndexOf("\n", index) + 1, index).slice(-400);
        if (COMMENT.test(before) || (referencedProject(text, before) ?? own.name) !== own.name) return [];
        return [{ output: called ?? indexed ?? dotted ?? "", project, location: { path, line: lineAt(text, index) } }];
      }),
    );
  });
}

/** The project that a reference is declared with, where the same file spells it out. `before` ends with the reference. */
function referencedProject(text: string, before: string): string | undefined {
  const variable = /\w{1,100}$/.exec(before)?.[0];
  const declaration = variable
    ? new RegExp(String.raw`\b${variable}\b[^\n]{0,80}(?::\s{1,40}type: [\w:]{0,20})?StackReference([^)]{0,300})`).exec(
        text,
      )
    : /StackReference(.{0,300})/.exec(before);
  return PROJECT_IN_NAME.exec(declaration?.[1] ?? "")?.[1];
}

function diagnose(removed: RawChange, changes: RawChange[], readers: Group<Reader>): Diagnosis {
  const [{ output, location }] = readers;
  const [renamed, rival] = changes.filter(
    ({ before, after }) =>
      before === undefined && after !== SECRET_VALUE && JSON.stringify(after) === JSON.stringify(removed.before),
  );
  const newName = renamed && !rival ? code(String(renamed.path[0])) : undefined;
  const projects = [...new Set(readers.map(({ project }) => code(project.name)))];
  const reads = `${list(projects, 3)} still ${projects.length === 1 ? "reads" : "read"}`;
  return {
    headline: `The plan removes the output ${code(output)}, which ${reads}`,
    cause: `${newName ? `The stack now exports the same value as ${newName}. ` : ""}Once this stack is deployed, a stack reference finds no ${code(output)}: requiring it fails, and getting it gives nothing.`,
    steps: [
      {
        text: `Keep exporting ${code(output)}${newName ? ` beside ${newName}` : ""} for now. Remove it in a later change, when no deployed project reads it.`,
      },
    ],
    subjects: [output],
    at: location,
    facts: factsFor(readers, ({ location: { path, line } }) => `It is read at ${code(`${path}:${line}`)}.`),
    severity: "warning",
  };
}
