import type { Cause } from "../diagnose/diagnose.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Target } from "../model/intent.ts";
import type { Message } from "../model/run.ts";
import type { Location } from "../model/source.ts";
import { userFrame } from "../pulumi/locations.ts";
import { targetOf } from "../rules/shared/message.ts";
import { locateResource } from "../syntax/program.ts";

/** More than a comment can show. Later ones are reported with no line, since finding one means parsing. */
const MAX_LOCATED = 50;

/** The line of each cause and of each unexplained error, where it can be found. */
export async function locateAll(
  causes: Cause[],
  unexplained: Message[],
  evidence: Evidence,
): Promise<Map<Cause | Message, Location>> {
  const locations = new Map<Cause | Message, Location>();
  for (const item of [...causes.slice(0, MAX_LOCATED), ...unexplained.slice(0, MAX_LOCATED)]) {
    const location = await ("rule" in item ? locateCause(item, evidence) : locateMessage(item, evidence));
    if (location) locations.set(item, location);
  }
  return locations;
}

/** Where the rule points; else the message's last frame in the user's code; else its resource's declaration. */
async function locateCause({ diagnosis: { at }, messages }: Cause, evidence: Evidence): Promise<Location | undefined> {
  if (at && "path" in at) return at;
  return (at && (await locateTarget(at, evidence))) ?? (messages[0] && locateMessage(messages[0], evidence));
}

async function locateMessage(message: Message, evidence: Evidence): Promise<Location | undefined> {
  return userFrame(message, evidence) ?? (message.resource && locateTarget(targetOf(message.resource), evidence));
}

async function locateTarget(target: Target, { files, project }: Evidence): Promise<Location | undefined> {
  if (!files.known || !project.known) return undefined;
  try {
    const location = await locateResource(files.value, project.value, target);
    return location.ok ? location.value : undefined;
  } catch {
    // A cause without its line is still the cause.
    return undefined;
  }
}
