import { RequestError } from "@octokit/request-error";
import { messageOf } from "../model/errors.ts";
import { clip } from "../text/prose.ts";

const SECONDARY_LIMIT_MS = 60_000;

/** How long GitHub asks to wait; undefined when the error is not a rate limit. */
export function rateLimitWait({ status, response, message }: RequestError): number | undefined {
  if (!response || (status !== 403 && status !== 429)) return undefined;
  const retryAfter = Number(response.headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(response.headers["x-ratelimit-reset"]);
  if (response.headers["x-ratelimit-remaining"] === "0" && reset > 0) return Math.max(reset * 1000 - Date.now(), 0);
  return status === 429 || /rate limit/i.test(message) ? SECONDARY_LIMIT_MS : undefined;
}

/** A 404 is also how GitHub hides what a token may not see. */
export function isDenied(error: unknown): boolean {
  return (hasStatus(error, 403) || hasStatus(error, 404)) && rateLimitWait(error) === undefined;
}

export function hasStatus(error: unknown, status: number): error is RequestError {
  return error instanceof RequestError && error.status === status;
}

/** For `.catch`: gives undefined in place of a 404. */
export function ifMissing(error: unknown): undefined {
  if (!hasStatus(error, 404)) throw error;
}

export function describeFailure({ status, response, message }: RequestError): string {
  const said = clip(message, 300)
    .replace(/ - https:\S*$/, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "");
  if (!response) return `GitHub did not answer (${said})`;
  return `GitHub answered ${status} (${typeof response.data === "string" ? "with no explanation" : said})`;
}

/** Why a call failed, with the permission to grant when that is the cause. `permission` is the one that it needs. */
export function explainFailure(error: unknown, permission: string): string {
  if (!(error instanceof RequestError)) return `${messageOf(error)}.`;
  const answer = `${describeFailure(error)}.`;
  if (error.status === 401) return `${answer} Check the \`github-token\` input.`;
  // A 403 has other causes too, such as a ruleset, a locked conversation or an archived repository.
  if (error.status !== 404 && !error.message.includes("not accessible by")) return answer;
  const header = String(error.response?.headers["x-accepted-github-permissions"]);
  const accepted = [...header.matchAll(/([a-z_]{1,40})=(read|write)/g)].map(
    ([, scope = "", level]) => `${scope.replaceAll("_", "-")}: ${level}`,
  );
  const needed = accepted.includes(permission) ? permission : (accepted[0] ?? permission);
  if (error.message.includes("personal access token")) return `${answer} Give that token \`${needed}\`.`;
  return `${answer} Add \`${needed}\` to the job's \`permissions\`.`;
}
