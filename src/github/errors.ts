import type { IncomingHttpHeaders } from "node:http";
import { messageOf } from "../model/errors.ts";

const SECONDARY_LIMIT_MS = 60_000;

/** GitHub refused or failed. `status` is 0 when it did not answer. */
export class GitHubError extends Error {
  readonly status: number;
  /** The permissions that GitHub says would do, as a workflow spells them. */
  readonly permissions: string[];
  /** For a rate limit, how long GitHub asks to wait. */
  readonly waitMs: number | undefined;

  constructor(status: number, message: string, more: { permissions?: string[]; waitMs?: number } = {}) {
    super(message);
    this.status = status;
    this.permissions = more.permissions ?? [];
    this.waitMs = more.waitMs;
  }

  get rateLimited(): boolean {
    return this.waitMs !== undefined;
  }

  /** The request may have taken effect all the same. */
  get unclear(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

/** The error for an answer, with what its headers say of rate limits and permissions. */
export function refusal(status: number, headers: IncomingHttpHeaders, message: string): GitHubError {
  const accepted = String(headers["x-accepted-github-permissions"]).matchAll(/([a-z_]{1,40})=(read|write)/g);
  const permissions = [...accepted].map(([, scope = "", level]) => `${scope.replaceAll("_", "-")}: ${level}`);
  return new GitHubError(status, message, { permissions, waitMs: rateLimitWait(status, headers, message) });
}

function rateLimitWait(status: number, headers: IncomingHttpHeaders, message: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers["retry-after"]);
  if (retryAfter >= 0) return retryAfter * 1000;
  const reset = Number(headers["x-ratelimit-reset"]);
  if (headers["x-ratelimit-remaining"] === "0" && reset > 0) return reset * 1000 - Date.now();
  return status === 429 || /rate limit/i.test(message) ? SECONDARY_LIMIT_MS : undefined;
}

/** A 404 is also how GitHub hides what a token may not see. */
export function isDenied(error: unknown): boolean {
  return error instanceof GitHubError && (error.status === 403 || error.status === 404) && !error.rateLimited;
}

export function hasStatus(error: unknown, status: number): error is GitHubError {
  return error instanceof GitHubError && error.status === status;
}

/** Why a call failed, with the permission to grant when that is the cause. `permission` is the one that it needs. */
export function explainFailure(error: unknown, permission: string): string {
  if (!(error instanceof GitHubError)) return `${messageOf(error)}.`;
  const said = error.message.replace(/\.$/, "");
  if (error.status === 0) return `GitHub did not answer (${said}).`;
  const answer = `GitHub answered ${error.status} (${said}).`;
  if (error.status === 401) return `${answer} Check the \`github-token\` input.`;
  if (!isDenied(error)) return answer;
  const needed = error.permissions.includes(permission) ? permission : (error.permissions[0] ?? permission);
  return `${answer} Add \`${needed}\` to the job's \`permissions\`.`;
}
