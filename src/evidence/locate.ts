import type { Cause } from "../diagnose/diagnose.ts";
import type { Evidence } from "../model/evidence.ts";
import { knownValue } from "../model/fact.ts";
import type { Target } from "../model/intent.ts";
import type { Message } from "../model/run.ts";
import type { Location } from "../model/source.ts";
import { userLocations } from "../pulumi/locations.ts";
import { targetOf } from "../rules/shared/message.ts";
import { locateResource } from "../syntax/program.ts";

/** Where the rule points; else the message's last frame in the user's code; else its resource's declaration. */
export async function locateCause(
  { diagnosis: { at }, messages }: Cause,
  evidence: Evidence,
): Promise<Location | null> {
  if (at && "path" in at) return at;
  const declared = at && (await locateTarget(at, evidence));
  return declared ?? (messages[0] ? await locateMessage(messages[0], evidence) : null);
}

export async function locateMessage(message: Message, evidence: Evidence): Promise<Location | null> {
  const { files, project } = evidence;
  const [frame] = message.frames.some(({ library }) => !library)
    ? userLocations(
        message.frames,
        project.known ? knownValue(files) : undefined,
        knownValue(project),
        files.known ? files.source : undefined,
      )
    : [];
  return frame ?? (message.resource ? await locateTarget(targetOf(message.resource), evidence) : null);
}

async function locateTarget(target: Target, { files, project }: Evidence): Promise<Location | null> {
  if (!files.known || !project.known) return null;
  try {
    const location = await locateResource(files.value, project.value, target);
    return location.ok ? location.value : null;
  } catch {
    // A cause without its line is still the cause.
    return null;
  }
}
