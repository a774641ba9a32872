import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runAction } from "../../support/action.ts";
import { caseById, recordingPath } from "../../support/cases.ts";
import { openPullRequest } from "../../support/pull-request.ts";

const CASE = "kubernetes/object-renamed/new-name-yaml";

// Git on a Windows runner checks files out with CRLF.
test.each(["\n", "\r\n"])(
  "a green preview that would lose an object fails, on its line and with its patch (%j)",
  async (lineEnd) => {
    const { before, files } = caseById(CASE);
    const github = await openPullRequest({ base: before, head: files });
    // The base branch has since moved the line down by two.
    github.pushBase({ "Pulumi.yaml": `# The shop\n# Its settings\n${before["Pulumi.yaml"]}` });
    const inputs = {
      command: "explain",
      "events-file": recordingPath(CASE, "jsonl"),
      "exit-code": 0,
      "check-name": "Pulumi",
    };
    const workspace = github.checkout();
    const program = join(workspace, "Pulumi.yaml");
    writeFileSync(program, readFileSync(program, "utf8").replaceAll("\n", lineEnd));
    const step = await runAction(github, { inputs, workspace });

    expect([step.exitCode, step.outputs.rules, step.patch]).toEqual([
      1,
      "kubernetes/object-renamed",
      step.report.patch.diff,
    ]);
    expect(step.annotations).toMatchObject([{ name: "error", properties: { file: "Pulumi.yaml", line: "4" } }]);
    expect(github.checkRuns[0].output.annotations).toMatchObject([
      { path: "Pulumi.yaml", start_line: 4, annotation_level: "failure" },
    ]);
    expect(github.comments[0].body).toContain(`/blob/${github.head}/Pulumi.yaml#L4`);
    expect(github.comments[0].body).toMatch(/Not verified.*aliases/s);
    expect(github.comments[0].body).not.toContain("/doctor fix");
    expect(github.reviewComments).toMatchObject([{ path: "Pulumi.yaml", line: 4 }]);
  },
);
