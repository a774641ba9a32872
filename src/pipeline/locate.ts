import type { Analysis } from "../diagnose/analysis.ts";
import type { Cause } from "../diagnose/diagnose.ts";
import type { Offer } from "../fix/offer.ts";
import type { Target } from "../model/intent.ts";
import type { Message } from "../model/run.ts";
import type { Location } from "../model/source.ts";
import { userFrame } from "../pulumi/locations.ts";
import { withPosition } from "../pulumi/positions.ts";
import { targetOf } from "../rules/shared/message.ts";
import { locateResource } from "../syntax/program.ts";

/** More than a comment can show. Later ones are reported with no line, since finding one means parsing. */
const MAX_LOCATED = 50;

/**
 * The line of each cause and of each unexplained error: where the rule points, else the message's last frame in the
 * user's code, else its resource's declaration.
 */
export async function locateAll(
  { causes, unexplained, evidence }: Analysis,
  offer: Offer,
): Promise<Map<Cause | Message, Location>> {
  const { files, project } = evidence;
  async function declarationOf(target: Target): Promise<Location | undefined> {
    if (!files.known || !project.known) return undefined;
    const placed = offer.positions ? withPosition(target, offer.positions) : target;
    // A cause without its line is still the cause.
    const location = await locateResource(files.value, project.value, placed).catch(() => undefined);
    return location?.ok ? location.value : undefined;
  }
  async function ofMessage(message: Message | undefined): Promise<Location | undefined> {
    return (
      (message && userFrame(message, evidence)) ?? (message?.resource && declarationOf(targetOf(message.resource)))
    );
  }
  async function ofCause({ diagnosis: { at }, messages }: Cause): Promise<Location | undefined> {
    return at && "path" in at ? at : ((at && (await declarationOf(at))) ?? ofMessage(messages[0]));
  }

  const locations = new Map<Cause | Message, Location>();
  for (const item of [...offer.uncovered, ...causes.slice(0, MAX_LOCATED), ...unexplained.slice(0, MAX_LOCATED)]) {
    const location = await ("rule" in item ? ofCause(item) : ofMessage(item));
    if (location) locations.set(item, location);
  }
  return locations;
}
