import { buffer } from "node:stream/consumers";
import { HttpClient } from "@actions/http-client";
import type { Transport } from "../github/client.ts";

// GitHub's own servers give up after 10 s.
const SILENCE_MS = 15_000;

/** Honours the runner's proxy variables, and keeps the token from a redirect to another host. */
export function createTransport(): Transport {
  const client = new HttpClient("preview-doctor", [], { keepAlive: true, socketTimeout: SILENCE_MS, maxRedirects: 5 });
  return async (method, url, headers, body) => {
    const { message } = await client.request(method, url, body ?? null, headers);
    return { status: message.statusCode ?? 0, headers: message.headers, body: await buffer(message) };
  };
}
