import { runProcess } from "../host/process.ts";
import { stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import type { Checkout } from "./checkout.ts";

const TIMEOUT_MS = 60_000;

/** Each deployed resource's `deletedWith` option, by URN. It is empty when the state cannot be read, so a loss is still reported. */
export async function readDeletedWith(
  { cwd, env }: Checkout,
  stack: string | undefined,
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const args = ["stack", "export", "--non-interactive", ...(stack ? [`--stack=${stack}`] : [])];
  const { stdout } = await runProcess("pulumi", args, { cwd, env, signal, timeoutMs: TIMEOUT_MS });
  const resources = valueAt(parseJson(stdout), "deployment", "resources");
  const entries = (Array.isArray(resources) ? resources : []).flatMap((resource) => {
    const [urn, other] = [stringAt(resource, "urn"), stringAt(resource, "deletedWith")];
    return urn && other ? [[urn, other] as const] : [];
  });
  return new Map(entries);
}
