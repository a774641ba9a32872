import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "@actions/http-client";
import type { HttpResponse, Transport } from "../../github/client.ts";

// GitHub's own servers give up after 10 s.
const SILENCE_MS = 15_000;
const DEADLINE_MS = 60_000;

/** Honours the runner's proxy variables, and keeps the token from a redirect to another host. */
export function createTransport(signal: AbortSignal): Transport {
  const client = new HttpClient("preview-doctor", [], { keepAlive: true, socketTimeout: SILENCE_MS, maxRedirects: 5 });
  const exchange: Transport = async (method, url, headers, body) => {
    const { message } = await client.request(method, url, body ?? null, headers);
    return { status: message.statusCode ?? 0, headers: message.headers, body: await buffer(message) };
  };
  // The client's own time-out does not cover an answer that stalls halfway, and it cannot be cancelled.
  const deadline = async (finished: AbortSignal): Promise<HttpResponse> => {
    await sleep(DEADLINE_MS, undefined, { signal: AbortSignal.any([signal, finished]) });
    throw new Error("the answer never ended");
  };
  return (...request) => {
    const finished = new AbortController();
    return Promise.race([exchange(...request), deadline(finished.signal)]).finally(() => finished.abort());
  };
}
