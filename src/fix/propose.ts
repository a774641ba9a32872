import type { Cause } from "../diagnose/diagnose.ts";
import type { Advice, Remedy } from "../model/diagnosis.ts";
import { type Attempt, declined } from "../model/fact.ts";
import type { SourceFile } from "../model/source.ts";
import { snippetFor } from "../syntax/snippet.ts";
import { withFiles } from "../text/files.ts";
import { type Draft, diffOf, extended, NO_EDITS, type Original } from "./patch.ts";
import { type EditOptions, type EditWorkspace, editsFor, isProgramIntent } from "./remedy.ts";

export const MAX_FIXES = 3;
export const MAX_CAUSES_TRIED = 6;

export interface EditContext extends EditOptions {
  checkout: EditWorkspace;
  original: Original;
  /** Why a remedy could not be made into an edit, as far as it has been tried. */
  declined: Map<Remedy, string>;
}

/** A remedy's edits on top of a draft, if they change something and their diff can be shown. */
export async function tryRemedy(remedy: Remedy, draft: Draft, editing: EditContext): Promise<Attempt<SourceFile[]>> {
  const edits = await editsFor(
    remedy,
    { ...editing.checkout, files: withFiles(draft.files, editing.checkout.files) },
    editing,
  );
  if (edits.ok && edits.value.length === 0) return declined("the files say that already");
  const shown = edits.ok ? diffOf(edits.value, editing.original) : edits;
  if (shown.ok) return edits;
  editing.declined.set(remedy, shown.reason);
  return shown;
}

/** The best remedy that applies for each of the first causes, with nothing run. */
export async function propose(
  causes: Map<number, Cause>,
  editing: EditContext,
  refuted = new Set<string>(),
): Promise<Draft> {
  let draft = NO_EDITS;
  for (const [index, cause] of [...causes].slice(0, MAX_CAUSES_TRIED)) {
    if (draft.fixes.length === MAX_FIXES) break;
    for (const remedy of cause.diagnosis.remedies ?? []) {
      if (refuted.has(remedy.title)) continue;
      const edits = await tryRemedy(remedy, draft, editing);
      if (!edits.ok) continue;
      draft = extended(draft, { cause: index, remedy }, edits.value);
      break;
    }
  }
  return draft;
}

/** What to write by hand where a remedy was declined, with a snippet in the program's language. */
export async function writtenSteps(remedy: Remedy, reason: string, { project }: EditWorkspace): Promise<Advice[]> {
  const why: Advice = { text: `${remedy.title} There is no patch for that, because ${reason.replace(/\.$/, "")}.` };
  const intent = remedy.intents.find(isProgramIntent);
  if (!intent || !project?.language) return [why];
  const snippet = await snippetFor(project.language, intent);
  return snippet ? [why, snippet] : [why];
}
