import type { Checkout } from "../evidence/checkout.ts";
import { gatherEvidence, type Sources } from "../evidence/gather.ts";
import { locateMessage } from "../evidence/locate.ts";
import { runProcess } from "../host/process.ts";
import type { Prose } from "../model/diagnosis.ts";
import type { Message } from "../model/run.ts";
import { flagValue } from "../pulumi/arguments.ts";
import { runPreview } from "../pulumi/preview.ts";
import { type Appraisal, appraise, type DiagnosisContext } from "../report/appraise.ts";
import { code } from "../text/prose.ts";
import type { Observation } from "./judge.ts";
import type { Scratch } from "./scratch.ts";

export interface ObserveOptions {
  context: DiagnosisContext;
  sources: Sources;
  args: string[];
  signal: AbortSignal;
}

export function observationOf({ evidence, causes, ignored, unexplained, unchecked }: Appraisal): Observation {
  return {
    evidence,
    causes: causes.filter((cause) => !ignored.has(cause)),
    unexplained,
    sound: !unchecked,
    errorLocations: [],
  };
}

/** Previews the scratch copy and diagnoses it, just as the original was. */
export async function observe(
  scratch: Scratch,
  stack: string | undefined,
  { context, sources, args, signal }: ObserveOptions,
): Promise<Observation> {
  const checkout = scratch.checkout();
  const { run, secrets, processError } = await runPreview({
    cwd: checkout.cwd,
    env: checkout.env,
    stack,
    args: scratch.arguments(args),
    signal,
  });
  context.redactor.add(...secrets);
  const restore = (message: Message): Message => ({
    ...message,
    text: scratch.restored(message.text),
    frames: message.frames.map((frame) => ({ ...frame, file: scratch.restored(frame.file) })),
  });
  const gathered = await gatherEvidence(
    { ...run, stack: context.stack, messages: run.messages.map(restore) },
    checkout,
    sources,
  );
  // Rules see the copy's files under the original's name, as the messages now have it.
  const evidence = {
    ...gathered,
    files: { known: true as const, value: checkout.files, source: scratch.restored(checkout.root) },
  };
  const appraisal = appraise(evidence, context, { expectsEvents: true, processError });
  const errors = [...appraisal.unexplained, ...appraisal.causes.flatMap((cause) => cause.messages.slice(0, 1))];
  const thrown = errors.filter((message) => message.frames.length > 0 && !message.resource).slice(0, 10);
  const locations = await Promise.all(thrown.map((message) => locateMessage(message, evidence)));
  return {
    ...observationOf(appraisal),
    sound: !appraisal.unchecked && !processError,
    errorLocations: locations.filter((location) => location !== null),
  };
}

/** Pulumi remembers the selected stack by the project's path, so a copy has none. Its list gives the name in full. */
export async function selectedStack({ cwd, env }: Checkout, signal: AbortSignal): Promise<string | undefined> {
  const { stdout } = await runProcess("pulumi", ["stack", "ls", "--json", "--non-interactive"], {
    cwd,
    env,
    signal,
    timeoutMs: 60_000,
  });
  try {
    return (JSON.parse(stdout) as { name: string; current: boolean }[]).find((stack) => stack.current)?.name;
  } catch {
    return undefined;
  }
}

/** Why a second preview in this job cannot show what a change to a file does. */
export function untestable(path: string, args: string[]): Prose | undefined {
  if (path.startsWith(".github/") || /(?:^|\/)(?:\.[\w.-]{0,40}versions?|\.nvmrc|global\.json)$/.test(path)) {
    return `${code(path)} sets up the job, so only the next run can show what this change does`;
  }
  const isStackFile = /(?:^|\/)Pulumi\.[^/]+\.(?:ya?ml|json)$/.test(path);
  return isStackFile && flagValue(args, "--config-file")
    ? "this preview reads its configuration from another file"
    : undefined;
}
