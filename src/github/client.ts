import type { IncomingHttpHeaders } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../model/errors.ts";
import { stringAt, valueAt } from "../model/source.ts";
import { clip } from "../text/prose.ts";
import { GitHubError, isDenied, refusal } from "./errors.ts";

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** One HTTP exchange, with redirects followed. */
export type Transport = (
  method: string,
  url: string,
  headers: Record<string, string>,
  body?: string,
) => Promise<HttpResponse>;

interface Connection {
  transport: Transport;
  apiUrl: string;
  graphqlUrl: string;
  /** `owner/name`. */
  repository: string;
  token: string;
  signal: AbortSignal;
}

type Query = Record<string, string>;

/** Looks for what a create would have made. */
type Find<T> = () => Promise<T | undefined>;

export const ACTIONS_BOT = "github-actions[bot]";

/** All the time that one step may lose to failed requests and to waiting. It covers one secondary rate limit. */
const PATIENCE_MS = 90_000;
const BACKOFF_MS = [250, 1000, 3000];
const UNPACED_WRITES = 6;
/** GraphQL answers 200 even when it refuses. These are REST's statuses for the same errors. */
const GRAPHQL_STATUSES: Record<string, number> = { FORBIDDEN: 403, NOT_FOUND: 404, STALE_DATA: 409, RATE_LIMITED: 429 };
const JSON_TYPE = "application/vnd.github+json";

/**
 * One repository's API; paths start after `/repos/OWNER/NAME/`. A general client would retry a create that failed after
 * taking effect, and would use up much of a green preview's time in starting.
 */
export class GitHub {
  readonly repository: string;
  readonly #connection: Connection;
  #patience = PATIENCE_MS;
  #writes = 0;
  #login: Promise<string> | undefined;
  /** Set once further requests could only waste time, or prolong a rate limit. */
  #hopeless: GitHubError | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.repository = connection.repository;
  }

  get<T>(path: string, query: Query = {}): Promise<T> {
    return this.#retry(async () => parse<T>(await this.#send("GET", this.#url(path, query))));
  }

  download(path: string, query: Query = {}, accept = JSON_TYPE): Promise<Buffer> {
    return this.#retry(async () => (await this.#send("GET", this.#url(path, query), undefined, accept)).body);
  }

  /** Every page of a list. `key` names the list in an answer that wraps it. */
  async list<T>(path: string, query: Query = {}, key?: string): Promise<T[]> {
    const items: T[] = [];
    let next: string | undefined = this.#url(path, { ...query, per_page: "100" });
    while (next) {
      const url: string = next;
      const response = await this.#retry(() => this.#send("GET", url));
      items.push(...(key ? (parse<Record<string, T[]>>(response)[key] ?? []) : parse<T[]>(response)));
      next = /<([^<>]{1,2000})>; rel="next"/.exec(String(response.headers.link))?.[1];
    }
    return items;
  }

  /** A write that is harmless to repeat. */
  async change(method: "POST" | "PATCH" | "DELETE", path: string, body?: object): Promise<void> {
    await this.#pace();
    await this.#retry(() => this.#send(method, this.#url(path), body));
  }

  async create<T>(path: string, body: object, find: Find<T>): Promise<T> {
    await this.#pace();
    return this.#retry(async () => parse<T>(await this.#send("POST", this.#url(path), body)), find);
  }

  graphql<T>(query: string, variables: object = {}, find?: Find<T>): Promise<T> {
    return this.#retry(async () => {
      const response = await this.#send("POST", this.#connection.graphqlUrl, { query, variables });
      const { data, errors } = parse<{ data: T; errors?: { type?: string; message: string }[] }>(response);
      const [error] = errors ?? [];
      if (!error) return data;
      throw refusal(GRAPHQL_STATUSES[error.type ?? ""] ?? 422, response.headers, error.message);
    }, find);
  }

  /** Who the token is. REST's `/user` is closed to an App's token, so GraphQL is asked. */
  login(): Promise<string> {
    this.#login ??= this.graphql<{ viewer: { login: string } }>("query { viewer { login } }").then(
      ({ viewer }) => viewer.login,
      (error: unknown) => {
        if (isDenied(error)) return ACTIONS_BOT;
        this.#login = undefined;
        throw error;
      },
    );
    return this.#login;
  }

  #url(path: string, query: Query = {}): string {
    const search = new URLSearchParams(query);
    return `${this.#connection.apiUrl}/repos/${this.repository}/${path}${search.size > 0 ? `?${search}` : ""}`;
  }

  /** GitHub asks for a second between writes when there are many. */
  async #pace(): Promise<void> {
    if (++this.#writes > UNPACED_WRITES) await sleep(1000, undefined, { signal: this.#connection.signal });
  }

  async #send(method: string, url: string, body?: object, accept = JSON_TYPE): Promise<HttpResponse> {
    const { transport, token, signal } = this.#connection;
    signal.throwIfAborted();
    if (this.#hopeless) throw this.#hopeless;
    const headers = { accept, authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }) };
    const started = Date.now();
    const response = await transport(method, url, headers, body && JSON.stringify(body)).catch(
      (error: unknown) => new GitHubError(0, messageOf(error)),
    );
    if (!(response instanceof GitHubError) && response.status < 300) return response;
    this.#patience -= Date.now() - started;
    throw response instanceof GitHubError
      ? response
      : refusal(response.status, response.headers, complaintIn(response.body));
  }

  async #retry<T>(attempt: () => Promise<T>, find?: Find<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof GitHubError) || !(error.unclear || error.rateLimited) || this.#hopeless) throw error;
        const backoff = BACKOFF_MS[failures];
        if (backoff === undefined) throw error;
        const wait = Math.max(error.waitMs ?? 0, backoff);
        if (wait > this.#patience) {
          this.#hopeless = error;
          throw error;
        }
        this.#patience -= wait;
        await sleep(wait, undefined, { signal: this.#connection.signal });
        const made = error.unclear ? await find?.() : undefined;
        if (made !== undefined) return made;
      }
    }
  }
}

function complaintIn(body: Buffer): string {
  try {
    const answer: unknown = JSON.parse(body.toString());
    const errors = valueAt(answer, "errors");
    const [first] = Array.isArray(errors) ? errors : [];
    const detail = typeof first === "string" ? first : stringAt(first, "message");
    return clip([stringAt(answer, "message"), detail].filter(Boolean).join(": "), 300);
  } catch {
    return "with no explanation";
  }
}

function parse<T>(response: HttpResponse): T {
  try {
    return JSON.parse(response.body.toString());
  } catch {
    throw new GitHubError(0, "what came back is not JSON");
  }
}
