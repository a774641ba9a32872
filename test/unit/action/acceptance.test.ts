import { describe, expect, test } from "vitest";
import type { ActionCall } from "../../support/action.ts";
import type { StandIn } from "../../support/github/server.ts";
import { explainLog, openPullRequest } from "../../support/pull-request.ts";
import { publish } from "./reports.ts";

const LABEL = "preview-doctor: accept";

/** A passing preview that deletes these namespaces, which fails under `fail-on: warning`. */
function preview(github: StandIn, namespaces: string[], step: ActionCall = {}) {
  const rows = namespaces.map((name) => ` -  kubernetes:core/v1:Namespace ${name} delete \n`).join("");
  const log = `Previewing update (prod):\n\n${rows}    pulumi:pulumi:Stack shop-prod  \n\nResources:\n    - ${namespaces.length} to delete\n    1 unchanged\n`;
  return explainLog(github, log, { ...step, inputs: { "fail-on": "warning", "exit-code": 0, ...step.inputs } });
}

const passes = async (...args: Parameters<typeof preview>) => (await preview(...args)).exitCode === 0;

async function shown(namespaces = ["old"]) {
  const github = await openPullRequest();
  expect(await passes(github, namespaces)).toBe(false);
  return github;
}

describe("the label", () => {
  test("accepts what was shown, through later pushes, and not what they bring", async () => {
    const github = await shown(["old", "older"]);
    github.label("maintainer", LABEL);
    expect(await passes(github, ["old", "older"])).toBe(true);
    expect(github.comments[0].body).toMatch(/Accepted.*maintainer/);

    github.push({ "NOTES.md": "More\n" });
    expect(await passes(github, ["old"])).toBe(true);
    // The second run sees a comment that shows the new finding, but that came after the label.
    for (const _ of [1, 2]) expect(await passes(github, ["old", "payments"])).toBe(false);
    expect(github.comments[0].body).toContain("remove the label and add it again");

    github.label("owner", LABEL, "unlabeled");
    expect(await passes(github, ["old"])).toBe(false);
    await preview(github, ["old", "payments"]);
    github.label("owner", LABEL);
    expect(await passes(github, ["old", "payments"])).toBe(true);
  });

  test("accepts nothing in advance", async () => {
    const github = await openPullRequest();
    github.label("maintainer", LABEL);
    for (const _ of [1, 2]) expect(await passes(github, ["old"])).toBe(false);
  });

  test("accepts nothing for another stack, or by another name", async () => {
    const github = await shown();
    github.label("maintainer", "accept");
    expect(await passes(github, ["old"])).toBe(false);
    github.label("maintainer", LABEL);
    expect(await passes(github, ["old"], { inputs: { "stack-name": "dev" } })).toBe(false);
  });

  test("needs write permission", async () => {
    const github = await shown();
    github.label("contributor", LABEL);
    expect(await passes(github, ["old"])).toBe(false);
    expect(github.comments[0].body).toContain("no write permission");
  });

  test("accepts a plan too large for the marker to list", async () => {
    const namespaces = Array.from({ length: 600 }, (_, index) => `team-${index}`);
    const github = await shown(namespaces);
    github.label("maintainer", LABEL);
    expect(await passes(github, namespaces)).toBe(true);
  });

  test("works from the comment of many stacks, in a job that can only read", async () => {
    const github = await openPullRequest();
    const job = { inputs: { "comment-on-pr": false } };
    await publish(github, [(await preview(github, ["old"], job)).report]);
    github.label("maintainer", LABEL);
    github.permissions = { contents: "read", pull_requests: "read" };
    expect(await passes(github, ["old"], job)).toBe(true);
  });

  test("fails closed when GitHub will not say", async () => {
    const github = await shown();
    github.label("maintainer", LABEL);
    github.fail({ on: /userContentEdits/, status: 403 });
    const step = await preview(github, ["old"]);
    expect([step.exitCode, step.warnings]).toEqual([
      1,
      expect.arrayContaining([expect.stringContaining("acceptance label")]),
    ]);
  });

  test("holds in the merge queue, for the entries behind it too", async () => {
    const github = await shown();
    const own = github.enqueue();
    const behind = github.enqueue(8, github.origin.commit("other", github.base, { "OTHER.md": "" }), own.head_sha);
    const queued = (merge_group, namespaces: string[]) =>
      passes(github, namespaces, {
        event: { name: "merge_group", payload: { merge_group }, sha: merge_group.head_sha },
      });
    expect(await queued(own, ["old"])).toBe(false);
    github.label("maintainer", LABEL);
    expect([await queued(own, ["old"]), await queued(behind, ["old"]), await queued(own, ["old", "new"])]).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe("an acceptance is not widened", () => {
  /** What the comment would say, had it shown the wider plan. */
  const wider = async () => (await shown(["old", "payments"])).comments[0].body;

  test.each(["before", "after"])("by editing the comment %s the label is added", async (when) => {
    const github = await shown();
    if (when === "after") github.label("maintainer", LABEL);
    github.edit(github.comments[0], "contributor", await wider());
    if (when === "before") github.label("maintainer", LABEL);
    for (const _ of [1, 2]) expect(await passes(github, ["old", "payments"])).toBe(false);
    expect(await passes(github, ["old"])).toBe(when === "after");
  });

  test("by a comment of one's own", async () => {
    const github = await shown();
    github.comment("contributor", await wider());
    github.label("maintainer", LABEL);
    expect(await passes(github, ["old", "payments"])).toBe(false);
  });

  test("by editing the comment until GitHub forgets the revision that the maintainer saw", async () => {
    const github = await shown(["old", "payments"]);
    await preview(github, ["old"]);
    github.label("maintainer", LABEL);
    const [comment] = github.comments;
    const edit = (times: number) => {
      for (let count = 0; count < times; count++) github.edit(comment, "contributor", comment.body);
    };
    edit(90);
    expect(await passes(github, ["old"])).toBe(true);
    edit(10);
    expect(await passes(github, ["old", "payments"])).toBe(false);
    expect(comment.body).toContain("remove the label and add it again");
    github.label("maintainer", LABEL);
    expect(await passes(github, ["old", "payments"])).toBe(true);
  });

  test("by deleting the revision that the maintainer saw, to bring back an earlier one", async () => {
    const github = await shown(["old", "payments"]);
    await preview(github, ["old"]);
    github.label("maintainer", LABEL);
    await preview(github, ["old"]);
    github.comments[0].revisions[1].text = null;
    expect(await passes(github, ["old", "payments"])).toBe(false);
  });
});
