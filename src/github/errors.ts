import { messageOf } from "../model/errors.ts";

/** GitHub refused or failed. `status` is 0 when it did not answer. */
export class GitHubError extends Error {
  readonly status: number;
  /** The permissions that GitHub says would do, as a workflow spells them. */
  readonly permissions: string[];
  readonly rateLimited: boolean;

  constructor(status: number, message: string, more: { permissions?: string[]; rateLimited?: boolean } = {}) {
    super(message);
    this.status = status;
    this.permissions = more.permissions ?? [];
    this.rateLimited = more.rateLimited ?? false;
  }

  /** The request may have taken effect all the same. */
  get unclear(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** A 404 is also how GitHub hides what a token may not see. */
  get denied(): boolean {
    return (this.status === 403 || this.status === 404) && !this.rateLimited;
  }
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
  if (!error.denied) return answer;
  const needed = error.permissions.includes(permission) ? permission : (error.permissions[0] ?? permission);
  return `${answer} Add \`${needed}\` to the job's \`permissions\`.`;
}
