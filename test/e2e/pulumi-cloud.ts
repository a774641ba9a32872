import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { onTestFinished } from "vitest";

/** Marks a value of an environment as secret. */
export class Secret {
  constructor(readonly value: string) {}
}

/** A value as ESC's API writes it. */
function escValue(value: unknown): object {
  if (value instanceof Secret) return { value: value.value, secret: true, trace: {} };
  if (typeof value !== "object" || value === null) return { value, trace: {} };
  return { value: Object.fromEntries(Object.entries(value).map(([key, item]) => [key, escValue(item)])), trace: {} };
}

/**
 * As much of Pulumi Cloud as a preview needs, on loopback: one empty stack, `acme/shop/prod`, whose configuration is the
 * given ESC environment. Its answers are written from the CLI's client, and its encryption changes nothing.
 */
export async function startPulumiCloud(environment: object, { holdsConfig = true } = {}) {
  const { value: properties } = escValue(environment) as { value: object };
  const config = holdsConfig ? { environment: "shop/prod" } : undefined;
  const stack = { orgName: "acme", projectName: "shop", stackName: "prod", config };
  const routes: [RegExp, (body) => object][] = [
    [/^\/api\/user$/, () => ({ githubLogin: "acme", organizations: [] })],
    [/\/prod$/, () => stack],
    [/\/export(?:\/\w+)?$/, () => ({ version: 3, deployment: {} })],
    [/\/yaml\/open$/, () => ({ id: "opened" })],
    [/\/yaml\/open\/opened$/, () => ({ properties })],
    [/\/encrypt$/, (body) => ({ ciphertext: body.plaintext })],
    [/\/decrypt$/, (body) => ({ plaintext: body.ciphertext })],
    [/\/batch-encrypt$/, (body) => ({ ciphertexts: body.plaintexts })],
    [/\/batch-decrypt$/, (body) => ({ plaintexts: Object.fromEntries(body.ciphertexts.map((text) => [text, text])) })],
    [/\/preview$/, () => ({ updateID: "first" })],
    [/\/first$/, () => ({ version: 1, token: "lease", status: "succeeded" })],
  ];
  const paths: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://cloud").pathname;
    paths.push(path);
    const sent = await buffer(request);
    const text = String(request.headers["content-encoding"] === "gzip" ? gunzipSync(sent) : sent);
    const answer = routes.find(([pattern]) => pattern.test(path))?.[1];
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify(answer?.(path.endsWith("crypt") ? JSON.parse(text) : undefined) ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  return { env: { PULUMI_BACKEND_URL: url, PULUMI_API: url, PULUMI_ACCESS_TOKEN: "stand-in-token" }, paths };
}
