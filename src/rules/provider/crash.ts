import { providerVersion } from "../../forecast/providers.ts";
import type { Advice, Diagnosis } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import type { Message } from "../../model/run.ts";
import { isRealError } from "../../pulumi/noise.ts";
import { isBefore } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import { describePanic, type Panic, panicIn } from "../shared/errors/go-panic.ts";
import { EXITED_PREMATURELY, errorsAfterExit } from "../shared/errors/plugin-exit.ts";
import { providerNameIn } from "../shared/errors/remote.ts";
import { targetOf } from "../shared/message.ts";
import { firstCapture } from "../shared/patterns.ts";
import { bumpFacts } from "../shared/repository/change.ts";
import { providerLabel, resourceLabel } from "../shared/wording.ts";

const NAMES = [
  /pulumi-resource-([\w-]{1,60})/,
  /Bridged provider panic \(provider=([\w-]{1,60})/,
  /\/pulumi-(?!terraform|go-provider)([\w-]{1,60})\/(?:provider|pkg\/provider)\b/,
];
const VERSIONS = [
  /[/\\]resource-[\w-]{1,60}-v(\d[\w.+-]{1,40})[/\\]/,
  /panic \(provider=\S{1,60} v=v?(\d[\w.+-]{1,40})/,
];
const DECODE_RELEASE_FIXED = "4.22.2";

export default {
  id: "provider/crash",
  summary: "A provider panicked or exited early",
  doc: `A provider's process died. The resource that it was working on says only \`error reading from server: EOF\` or \`transport is
closing\`, and the panic is printed under the stack. An unusual input, such as a null in a list, often triggers it. With no panic,
the process was usually killed for lack of memory.

The frames tell whose panic it is: the CLI's is \`ci/cli-crash\`, and a Go program's is \`program/exception\`.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/3600"],
  general: true,

  explain(message, evidence) {
    const { messages } = evidence.run;
    const panic = panicIn(message.text);
    if (panic) return isProviderPanic(panic, messages) ? crashed(message, panic, evidence) : undefined;
    const exited = EXITED_PREMATURELY.test(message.text);
    if (!exited && message !== errorsAfterExit(evidence)[0]) return undefined;
    const followOns = new Set(errorsAfterExit(evidence));
    // A lost connection also follows from any other error, as the engine shuts its plugins down.
    const explainsLoss = (other: Message): boolean =>
      EXITED_PREMATURELY.test(other.text) || (isRealError(other) && !followOns.has(other));
    const betterClue = (other: Message): boolean =>
      panicIn(other.text) !== undefined || (!exited && explainsLoss(other));
    return messages.some(betterClue) ? undefined : crashed(message, undefined, evidence);
  },
} satisfies Rule;

/** If no frame shows whose panic it is, it is the program's when the program died and no provider did. */
function isProviderPanic({ origin }: Panic, messages: Message[]): boolean {
  if (origin === "provider") return true;
  if (messages.some(({ text }) => EXITED_PREMATURELY.test(text))) return origin !== "cli";
  return (
    origin === "unknown" && !messages.some(({ text }) => /[Pp]rogram exited with non-zero exit code: [12]\b/.test(text))
  );
}

function crashed(message: Message, panic: Panic | undefined, evidence: Evidence): Diagnosis {
  const followOns = errorsAfterExit(evidence);
  const notice = followOns.find(({ text }) => EXITED_PREMATURELY.test(text));
  const affected = followOns.find((followOn) => providerNameIn(followOn) !== undefined);
  const clues = `${message.text}\n${notice?.text ?? ""}`;
  const provider = firstCapture(clues, ...NAMES) ?? (affected && providerNameIn(affected));
  const version = firstCapture(clues, ...VERSIONS) ?? (provider && providerVersion(evidence, provider));
  const certain = panic?.origin === "provider" || followOns.length > 0;
  const unnamed = certain ? "A provider" : "A Go process, probably a provider,";
  const subject = provider ? `${providerLabel(provider)}${version ? ` ${version}` : ""}` : unnamed;
  const during = affected?.resource ? ` It was working on ${resourceLabel(affected.resource)}.` : "";
  const how = panic
    ? describePanic(panic)
    : "Its process ended and the log holds no panic, so it may have been killed, most often for lack of memory.";
  const otherVersion = versionAdvice(provider, version, clues, evidence);
  const doubt = certain
    ? ""
    : " The log has no frame that tells a provider from the CLI or a Go program: the lines below the panic would.";
  return {
    headline: `${subject} ${panic ? "crashed" : "exited unexpectedly"}`,
    cause: `${how}${during}${doubt}`,
    steps: panic ? [otherVersion, AFTER_PANIC] : [AFTER_EXIT, otherVersion],
    subjects: provider ? [provider] : [],
    at: affected?.resource && targetOf(affected.resource),
    explains: followOns,
  };
}

const AFTER_PANIC: Advice = {
  text: "Look for a null, an empty entry or a wrong type among the resource's inputs, and report the trace to the provider's maintainers.",
};
const AFTER_EXIT: Advice = {
  text: "Run it again with a lower `parallel` or more memory. If it dies at the same resource, keep the provider's own output for a report:",
  code: "pulumi preview --logtostderr --logflow --verbose 3",
};

function versionAdvice(
  provider: string | undefined,
  version: string | undefined,
  clues: string,
  evidence: Evidence,
): Advice {
  if (clues.includes("provider.decodeRelease(") && (!version || isBefore(version, DECODE_RELEASE_FIXED))) {
    return { text: `Upgrade the provider: ${DECODE_RELEASE_FIXED} fixes a panic in \`decodeRelease\`.` };
  }
  const bumped = bumpFacts(evidence, provider);
  return { text: [...bumped, "Try the last release of the provider that worked, or its latest."].join(" ") };
}
