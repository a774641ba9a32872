import { setTimeout as sleep } from "node:timers/promises";
import { retry } from "@octokit/plugin-retry";
import { RequestError } from "@octokit/request-error";
import { Octokit, type RestEndpointMethodTypes } from "@octokit/rest";
import { describeFailure, isDenied, rateLimitWait } from "./errors.ts";

type Hook = Parameters<typeof Octokit.prototype.hook.wrap<"request">>[1];
type Response = Awaited<ReturnType<Hook>>;

/** The body of an endpoint's answer. */
export type Data<
  Scope extends keyof RestEndpointMethodTypes,
  Method extends keyof RestEndpointMethodTypes[Scope],
> = RestEndpointMethodTypes[Scope][Method] extends { response: { data: infer Body } } ? Body : never;

export interface GitHub extends Octokit {
  repo: { owner: string; repo: string };
  /** `owner/name`. */
  repository: string;
  /** Who the token is. */
  login(): Promise<string>;
}

interface Connection {
  /** The API's address, and the proxy. */
  options: ConstructorParameters<typeof Octokit>[0];
  repo: GitHub["repo"];
  token: string;
  signal: AbortSignal;
}

export const ACTIONS_BOT = "github-actions[bot]";

/** All the time that one step may lose to failed requests and to waiting. It covers one secondary rate limit. */
const BUDGET_MS = 90_000;
const TIMEOUT_MS = 30_000;
const RETRIES = 3;
const UNPACED_WRITES = 6;
/** GraphQL answers 200 even when it refuses. These are REST's statuses for the same errors. */
const GRAPHQL_STATUSES: Record<string, number> = { FORBIDDEN: 403, NOT_FOUND: 404, STALE_DATA: 409, RATE_LIMITED: 429 };

export function connect(connection: Connection): GitHub {
  const { options, repo, token } = connection;
  const octokit = new (Octokit.plugin((inner) => inner.hook.wrap("request", eachAttempt(connection)), retry))({
    ...options,
    auth: token,
    userAgent: "preview-doctor",
    retry: { retries: RETRIES, retryAfterBaseValue: 250, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    // The caller reports a failure, and some are expected.
    log: { ...console, debug() {}, info() {}, error() {} },
  });
  let login: string | undefined;
  return Object.assign(octokit, {
    repo,
    repository: `${repo.owner}/${repo.repo}`,
    login: async () => (login ??= await viewer(octokit)),
  });
}

/** For a create, which can fail after it took effect: before it is repeated, `find` looks for the body of its answer. */
export function unlessFound(find: () => Promise<object | undefined>): { request: object } {
  return { request: { find } };
}

/** Runs inside the retry plugin, so once for each attempt. */
function eachAttempt({ token, signal }: Connection): Hook {
  let budgetMs = BUDGET_MS;
  let writes = 0;
  /** Once this is set, nothing more is sent. Without a token, a private repository would look empty. */
  let fatal = token ? undefined : new Error("The `github-token` input is empty");
  return async (send, options) => {
    if (fatal) throw fatal;
    const found = options.request.retryCount && (await options.request.find?.());
    if (found) return { status: 200, url: options.url, headers: {}, data: found };
    // GitHub asks for a second between writes when there are many.
    if (options.method !== "GET" && !options.query && ++writes > UNPACED_WRITES) await sleep(1000, null, { signal });
    const started = Date.now();
    // Inside `AbortSignal.any`, Node 20 can collect an `AbortSignal.timeout` before it fires.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error(`timed out after ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS);
    options.request = { ...options.request, signal: AbortSignal.any([signal, timeout.signal]) };
    try {
      return checked(await send(options), options);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof RequestError)) throw error;
      // Octokit's paging takes a 409 for an empty list.
      if (error.status === 409 && options.method === "GET") throw new Error(describeFailure(error));
      const waitMs = rateLimitWait(error);
      if (waitMs === undefined && error.status < 500) throw error;
      // The retry plugin itself pauses for about a second.
      budgetMs -= Date.now() - started + (waitMs ?? 1000);
      if (budgetMs < 0) {
        fatal = new Error(describeFailure(error));
        throw fatal;
      }
      if (waitMs === undefined) throw error;
      await sleep(waitMs, null, { signal });
      // This is how the retry plugin is asked to repeat a request.
      error.request.request = { ...options.request, retries: RETRIES, retryAfter: 1 };
      throw error;
    } finally {
      clearTimeout(timer);
    }
  };
}

/** Octokit gives a body that was cut off, or a proxy's page, as a success. That could pass for an empty list. */
function checked(response: Response, request: Parameters<Hook>[1]): Response {
  const { data, status } = response;
  const isArchive = data instanceof ArrayBuffer;
  const whole = isArchive ? data.byteLength > 0 && "archive_format" in request : data && typeof data === "object";
  if (!whole && status !== 204) throw new RequestError("what came back is cut off, or is not JSON", 500, { request });
  const [error] = data.errors ?? [];
  // The retry plugin knows a time-out of GraphQL by these words.
  if (error && !error.message.startsWith("Something went wrong"))
    throw new RequestError(error.message, GRAPHQL_STATUSES[error.type] ?? 422, { request, response });
  return response;
}

/** REST's `/user` is closed to an App's token, so GraphQL is asked. */
async function viewer(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }")).viewer.login;
  } catch (error) {
    if (isDenied(error)) return ACTIONS_BOT;
    throw error;
  }
}
