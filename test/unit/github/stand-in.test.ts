import { expect, test } from "vitest";
import { openPullRequest } from "../../support/pull-request.ts";

const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join("");

test("the stand-in refuses what GitHub would, so that the action's tests can fail", async () => {
  const head = { "a.txt": LINES.replace("line 5\n", "five\n").replace("line 20\n", "twenty\n") };
  const github = await openPullRequest({ base: { "a.txt": LINES }, head });
  const post = async (path: string, body: object, authorization = `Bearer ${github.token}`) => {
    const url = `${github.url}/repos/${github.env.GITHUB_REPOSITORY}/${path}`;
    return (await fetch(url, { method: "POST", headers: { authorization }, body: JSON.stringify(body) })).status;
  };
  const review = (...places: object[]) =>
    post("pulls/7/reviews", {
      commit_id: github.head,
      event: "COMMENT",
      body: "x",
      comments: places.map((place) => ({ path: "a.txt", body: "x", side: "RIGHT", start_side: "RIGHT", ...place })),
    });
  const check = { name: "x", head_sha: github.head, status: "completed", conclusion: "success" };

  for (const place of [
    { line: 9 },
    { start_line: 8, line: 17 },
    { start_line: 5, line: 5 },
    { line: 5, path: "b.txt" },
  ])
    expect(await review({ line: 5 }, place)).toBe(422);
  expect(await post("issues/7/comments", { body: "é".repeat(33_000) })).toBe(422);
  expect(await post("issues/7/comments", { body: "x" }, "Bearer other")).toBe(401);
  expect([github.reviewComments, github.comments, github.violations]).toEqual([[], [], []]);
  expect([await review({ start_line: 2, line: 8 }), await post("check-runs", check)]).toEqual([200, 201]);

  for (const wrong of [{ conclusion: undefined }, { conclusion: "passed" }, { sha: github.head }])
    expect(await post("check-runs", { ...check, ...wrong })).toBe(422);
  expect(github.violations).toEqual([expect.stringContaining("conclusion"), expect.stringContaining("has no sha")]);
});
