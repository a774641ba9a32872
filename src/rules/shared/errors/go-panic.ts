import type { Prose } from "../../../model/diagnosis.ts";
import { code } from "../../../text/prose.ts";
import { tailAfter } from "../message.ts";

export interface Panic {
  /** Whose process it was. A language host ships with the CLI, and counts as the CLI. */
  origin: "cli" | "provider" | "program" | "unknown";
  reason?: string;
  /** The innermost function that is neither the Go runtime nor an assertion helper. */
  function?: string;
}

const CLI_BANNER = /The Pulumi CLI encountered a fatal error|^Panic: {2,20}\S/m;
const REASON =
  /(?<![\w/.-])panic: |^Panic: {1,20}|^(?=fatal: An? (?:assertion|precondition|failure) has )|\bfatal error: (?=concurrent map|stack overflow|all goroutines|sync: )/m;
const BRIDGED = /Bridged provider panic \([^)]{1,2000}\):? ?/;
const RUNTIME_FAULT = /\[signal (?:SIG[A-Z]{3,4}|0x[\da-f]{1,16})[: ]|goroutine \d{1,12} \[running\]:/;

/** Frames that only one kind of process has, in this order because each kind also contains the packages of the next. */
const ORIGINS: [Panic["origin"], RegExp][] = [
  [
    "provider",
    /\/pulumi-[\w-]{1,60}\/(?:provider|pkg\/provider)\b|\/terraform-(?:provider|plugin)-|\/pulumi-terraform(?:-bridge)?\/|\/pulumi-go-provider|\._ResourceProvider_| in RPC\[tf\.Provider\[/,
  ],
  ["cli", /\/pulumi-yaml(?:@[^/\s]{1,60})?\/pkg\/|\._LanguageRuntime_|\/cmd\/pulumi(?:-language-\w{1,20})?\//],
  ["cli", /\/pulumi\/pkg(?:\/v\d)?\/(?:engine|backend|resource\/(?:deploy|stack))[./]/],
  ["program", /\/sdk(?:\/v\d[^/\s]{0,60})?\/go\/pulumi[./]|\/pulumi\/pulumi-[\w-]{1,60}\/sdk\/|^[ \t]{0,40}main\.\w/m],
  ["cli", /\/pulumi\/pulumi\/(?:pkg|vendor)\/|\/go\/common\/(?:resource\/plugin|workspace)\./],
];

const FUNCTION = /^[ \t]{0,40}(?:[\w.-]{1,80}\/){0,12}([\w-]{1,60}\.(?:\(\*?\w{1,80}\)\.)?[\w.]{1,120})\(/gm;
const PLUMBING = /^(?:runtime|debug|contract)\.|^main\.panicHandler/;

export function panicIn(text: string): Panic | undefined {
  if (BRIDGED.test(text)) return { origin: "provider", reason: tailAfter(text, BRIDGED) };
  const banner = CLI_BANNER.test(text);
  if (!banner && !REASON.test(text) && !RUNTIME_FAULT.test(text)) return undefined;
  const origin = banner ? "cli" : (ORIGINS.find(([, frames]) => frames.test(text))?.[0] ?? "unknown");
  return { origin, reason: tailAfter(text, REASON), function: innermostFunction(text) };
}

export function describePanic({ function: name, reason }: Panic): Prose {
  return `It panicked${name ? ` in ${code(name)}` : ""}${reason ? ` with ${code(reason)}` : ""}.`;
}

function innermostFunction(text: string): string | undefined {
  for (const [, name = ""] of text.matchAll(FUNCTION)) if (!PLUMBING.test(name)) return name;
  return undefined;
}
