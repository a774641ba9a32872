import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../../src/github/client.ts";
import { getPull } from "../../../src/github/repository.ts";

test("requests that get no answer use up the budget, and after that nothing is sent", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fetch = vi.fn(
    (_url, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
  );
  const github = connect({
    options: { request: { fetch } },
    repo: { owner: "example", repo: "platform" },
    token: "token",
    signal: new AbortController().signal,
  });
  const failures = [];
  for (const wait of [95_000, 100]) {
    getPull(github, 7).catch(({ message }) => failures.push(message));
    await vi.advanceTimersByTimeAsync(wait);
  }
  expect(failures).toEqual(Array(2).fill("GitHub did not answer (timed out after 30 s)"));
  expect(fetch).toHaveBeenCalledTimes(3);
});
