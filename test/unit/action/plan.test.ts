import { expect, test } from "vitest";
import { pullRequestEvent, runAction } from "../../support/action.ts";
import { recordingPath } from "../../support/cases.ts";
import { explainLog, openPullRequest } from "../../support/pull-request.ts";

test("a public repository gets names only, unless it asks for values", async () => {
  const github = await openPullRequest();
  const event = pullRequestEvent(github);
  const run = (isPrivate, inputs = {}) =>
    runAction(github, {
      event: { ...event, payload: { ...event.payload, repository: { private: isPrivate } } },
      inputs: {
        command: "explain",
        "events-file": recordingPath("plans/kubernetes/scaled-to-zero", "jsonl"),
        ...inputs,
      },
    });
  const showsValues = ({ summary, report }) =>
    [summary, JSON.stringify(report)].map((text) => text.includes("checkout:1.5.0"));
  const open = await run(false);
  expect([showsValues(open), open.summary.includes("spec.replicas")]).toEqual([[false, false], true]);
  expect(showsValues(await run(false, { "plan-details": "values" }))).toEqual([true, true]);
  expect(showsValues(await run(true))).toEqual([true, true]);
});

test("on-findings posts for a delete, and the outputs give the totals", async () => {
  const github = await openPullRequest();
  const step = { inputs: { "comment-on-pr": "on-findings" } };
  const same = await explainLog(github, "Previewing update (prod):\n\nResources:\n    2 unchanged\n", step);
  expect([same.outputs["has-changes"], github.comments]).toEqual(["false", []]);

  const log = "Previewing update (prod):\n -  kubernetes:core/v1:Service web delete\nResources:\n    - 1 to delete\n";
  const { outputs } = await explainLog(github, log, step);
  expect(outputs).toMatchObject({ changes: '{"delete":1}', "has-changes": "true" });
  expect(github.comments[0].body).toContain("Service `web` is **deleted**");
});
