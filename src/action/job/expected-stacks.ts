import { pathFromRoot } from "../../config/paths.ts";
import { InputError } from "../../model/errors.ts";
import type { Report } from "../../model/report.ts";
import { bareStackName } from "../../model/run.ts";
import { stringAt, valueAt } from "../../model/source.ts";
import type { ActionStep } from "./step.ts";

interface ExpectedStack {
  directory: string;
  stack: string;
}

/** The stacks of `expected`. Only `workflow_run` goes without: it cannot read the outputs of the run that it follows. */
export function expectedStacks({ inputs, event }: ActionStep): ExpectedStack[] | undefined {
  const failure = inputs.text("discover-error");
  if (failure) throw new InputError(`\`discover\` failed, so no stack was previewed. ${failure}`);
  const json = inputs.text("expected");
  if (json) return parseMatrix(json);
  if (event === "workflow_run") return undefined;
  throw new InputError(
    "`expected` is empty, so it is not known which stacks should have reported. Set it to the `matrix` of `command: discover`; if it is set so, that job failed.",
  );
}

function parseMatrix(json: string): ExpectedStack[] {
  const invalid = new InputError(
    '`expected` must be the `matrix` of `command: discover`, such as `{"include": [{"work-dir": "infra", "stack-name": "prod"}]}`.',
  );
  let include: unknown;
  try {
    include = valueAt(JSON.parse(json), "include");
  } catch {
    throw invalid;
  }
  if (!Array.isArray(include)) throw invalid;
  return include.map((entry: unknown) => {
    const stack = stringAt(entry, "stack-name");
    if (!stack) throw invalid;
    return { directory: pathFromRoot(stringAt(entry, "work-dir") ?? "."), stack };
  });
}

/** The expected stacks that have no report. One report counts for one stack, whether or not it names the organization. */
export function missingFrom(reports: Report[], expected: ExpectedStack[]): ExpectedStack[] {
  const unclaimed = new Set(reports);
  const claim = (wanted: ExpectedStack, same: (a: string, b: string) => boolean): boolean => {
    const report = [...unclaimed].find(
      ({ directory, stack }) => directory === wanted.directory && same(stack ?? "", wanted.stack),
    );
    return report !== undefined && unclaimed.delete(report);
  };
  // Exact names go first, so that a bare one cannot take another stack's report.
  return expected
    .filter((wanted) => !claim(wanted, (a, b) => a === b))
    .filter((wanted) => !claim(wanted, (a, b) => a === bareStackName(b) || b === bareStackName(a)));
}
