import { describe, expect, test } from "vitest";
import { unifiedDiff } from "../../../src/edits/diff.ts";
import type { StandIn } from "../../support/github/server.ts";
import { openPullRequest } from "../../support/pull-request.ts";
import { failing, patch, publish, report } from "./reports.ts";

const BASE = Array.from({ length: 40 }, (_, index) => `line ${index + 1}\n`).join("");
const HEAD = BASE.replace("line 20\n", "wrong 20\n").replace("line 35\n", "wrong 35\n");
const ADDED_BY_BASE = "new 1\nnew 2\nnew 3\n";
const MERGED = ADDED_BY_BASE + HEAD;

/** The base branch has since added three lines, so the previewed file's numbers are not the head's. */
async function openDiverged() {
  const github = await openPullRequest({
    base: { "index.ts": BASE, "other.ts": BASE },
    head: { "index.ts": HEAD, "package-lock.json": "{}\n" },
  });
  github.pushBase({ "index.ts": ADDED_BY_BASE + BASE });
  return github;
}

function withPatch(github: StandIn, after: string, more = {}, otherFiles = {}) {
  const proposal = patch({ "index.ts": [MERGED, after], ...otherFiles }, more);
  return failing(github, { location: { path: "index.ts", line: 23 } }, { patch: proposal });
}

const FIXED = MERGED.replace("wrong 20\n", "right 20\n");
const placed = (github: StandIn) =>
  github.reviewComments.map(({ subject_type, line, body }) => [
    subject_type === "file" ? "file" : line,
    /`suggestion/.test(body),
  ]);

describe("suggestions", () => {
  test.each([
    ["a replacement", FIXED],
    ["a range", MERGED.replace("wrong 20\nline 21\n", "one\ntwo\nthree\n")],
    ["a deletion", MERGED.replace("wrong 20\n", "")],
    ["an insertion at a hunk's start", MERGED.replace("line 17\n", "first\nline 17\n")],
    ["two hunks, with a fence in one", FIXED.replace("wrong 35\n", "wrong 35\n```\n")],
  ])("for %s give exactly the patch, in one review", async (_, after) => {
    const github = await openDiverged();
    const step = await publish(github, [withPatch(github, after)]);
    expect([step.warnings, github.reviews.map(({ commit_id }) => commit_id)]).toEqual([[], [github.head]]);
    expect(github.reviewComments[0].body).toMatch(/shop:region.*Verified/s);
    github.push(github.applySuggestions());
    expect(github.origin.read(github.merge, "index.ts")).toBe(after);
  });

  test.each([
    ["one edit is outside the hunks", FIXED.replace("line 5\n", "five\n"), {}],
    ["one edit is on a line that only the base has", FIXED.replace("new 2\n", "two\n"), {}],
    ["one file is not in the pull request", FIXED, { "other.ts": [BASE, `${BASE}more\n`] }],
    ["a lockfile changes too", FIXED, { "package-lock.json": ["{}\n", "[]\n"] }],
  ])("give way to the cause on its line when %s", async (_, after, otherFiles) => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, after, {}, otherFiles)]);
    expect(placed(github)).toEqual([[20, false]]);
    expect(github.comments[0].body).toContain("+right 20");
  });

  test("restate no line that the diff leaves out, which may hold a secret", async () => {
    const head = HEAD.replace("wrong 20", "phrase: plum-orchard-lantern");
    const after = head.replace("line 21\n", "added\nline 21\n");
    const github = await openPullRequest({ base: { "index.ts": BASE }, head: { "index.ts": head } });
    const diff = unifiedDiff("index.ts", head, after, { before: 0, after: 1 });
    await publish(github, [failing(github, {}, { patch: patch({ "index.ts": [head, after] }, { diff }) })]);
    expect(JSON.stringify(github.requests)).not.toContain("plum-orchard");
    expect(github.applySuggestions()).toEqual({ "index.ts": after });
  });

  test("say when the patch is unverified or could do harm", async () => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, FIXED, { verification: "not-run", safety: "review" })]);
    expect(github.reviewComments[0].body).toMatch(/Not verified.*Review it first/);
  });

  test("that stacks share are posted once", async () => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, FIXED), { ...withPatch(github, FIXED), stack: "dev" }]);
    expect(placed(github)).toEqual([[20, true]]);
  });
});

describe("review comments", () => {
  test("go on the file outside the hunks, and nowhere for a file that is not changed", async () => {
    const github = await openDiverged();
    const at = (path: string) => failing(github, { location: { path, line: 8 } }, { stack: path });
    await publish(github, [at("index.ts"), at("other.ts")]);
    expect([placed(github), github.reviews]).toEqual([[["file", false]], []]);
  });

  test("lose nothing to a 422, and are not repeated after one", async () => {
    const github = await openDiverged();
    github.fail({ on: /reviews$/, status: 422, times: 2 });
    for (const _ of [1, 2]) expect((await publish(github, [withPatch(github, FIXED)])).warnings).toEqual([]);
    expect(placed(github)).toEqual([["file", false]]);
    expect(github.comments[0].body).toContain("+right 20");
  });

  test("are not repeated by a re-run, or by a create that failed after taking effect", async () => {
    const github = await openDiverged();
    github.fail({ on: /reviews$/, status: 502, afterEffect: true });
    for (const _ of [1, 2]) await publish(github, [withPatch(github, FIXED)]);
    expect([placed(github), github.reviews.length]).toEqual([[[20, true]], 1]);
  });

  test("are posted again once outdated, since an outdated suggestion cannot be committed", async () => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, FIXED)]);
    github.reviewComments[0].line = null;
    await publish(github, [withPatch(github, FIXED)]);
    expect([placed(github), github.reviews.length]).toEqual([[[20, true]], 2]);
  });

  test("are removed when stale, unless they are answered, another step's or a person's", async () => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, FIXED.replace("wrong 35", "right 35"))]);
    await publish(github, [failing(github, { location: { path: "index.ts", line: 8 } })], {
      inputs: { "comment-key": "other" },
    });
    const [answered, stale, otherStep] = github.reviewComments;
    github.reply(answered, "contributor", "Why?");
    github.reviewComments.push({ ...stale, id: 1, user: { login: "contributor" } });
    await publish(github, [report(github)]);
    expect(github.reviewComments.map(({ id }) => id)).toEqual([answered.id, otherStep.id, expect.any(Number), 1]);
  });

  test("can be turned off", async () => {
    const github = await openDiverged();
    await publish(github, [withPatch(github, FIXED)], { inputs: { "review-comments": false } });
    expect([github.reviewComments, github.comments.length]).toEqual([[], 1]);
  });
});
