import type { Evidence } from "../../../model/evidence.ts";
import type { Message } from "../../../model/run.ts";
import { anyOf } from "../patterns.ts";
import { oncePerRun } from "../run.ts";

/** The engine's message that a provider's process has exited. It captures the provider's path. */
export const EXITED_PREMATURELY = /Detected that ([^\n]{1,250}?) exited prematurely/;

/** What a call says when the plugin at the other end has died. */
export const CONNECTION_LOST =
  /error reading from server: (?:EOF|unexpected EOF|connection reset|read (?:tcp|unix) )|transport is closing|transport: Error while dialing:? dial tcp 127\.0\.0\.1:|could not read plugin \[/;

const DUMP_NOTICE = /This is \*always\* a bug in the provider|To assist with debugging we have dumped/;

const SHUTDOWN = anyOf(CONNECTION_LOST, EXITED_PREMATURELY, DUMP_NOTICE);
const echoesIn = oncePerRun(({ messages }) => messages.filter(({ text }) => SHUTDOWN.test(text)));

/** The errors that follow when a provider's process exits, for whatever reason. */
export function errorsAfterExit({ run }: Evidence): Message[] {
  return echoesIn(run);
}
