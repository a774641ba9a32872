import { COMMENT_BYTES } from "../render/sections.ts";
import type { GitHub } from "./client.ts";
import { hasStatus } from "./errors.ts";
import { hidden, type Marker, type RunAttempt, readMarker, shortened, writeMarker } from "./marker.ts";
import { getPull, type User } from "./repository.ts";

interface Comment {
  id: number;
  node_id: string;
  body?: string;
  user: User | null;
}

interface MarkedComment extends Comment {
  marker: Marker;
}

export interface PullTarget {
  number: number;
  /** The run was made for the pull request's head, so it is out of date once the head is another commit. */
  atHead: boolean;
}

interface Sticky {
  marker: Marker;
  /** Gets the room that is left beside the marker. */
  render(maxBytes: number): string;
  /** False to correct an existing comment only. */
  create: boolean;
}

/** Those of the candidates that this token wrote. Anyone can paste a marker. */
export async function ownOf<T extends { user: User | null }>(github: GitHub, candidates: T[]): Promise<T[]> {
  if (candidates.length === 0) return [];
  const login = await github.login();
  return candidates.filter(({ user }) => user?.login === login);
}

/** The oldest first. */
export async function ownComments(github: GitHub, pull: number): Promise<MarkedComment[]> {
  const marked = (await github.list<Comment>(`issues/${pull}/comments`)).flatMap((comment) => {
    const marker = readMarker(comment.body);
    return marker ? [{ ...comment, marker }] : [];
  });
  return ownOf(github, marked);
}

/** `superseded` means that a newer commit or run has the word. */
export async function postSticky(
  github: GitHub,
  pull: PullTarget,
  sticky: Sticky,
): Promise<"posted" | "superseded" | "nothing-to-correct"> {
  const { marker } = sticky;
  const siblings = commentsFor(marker, await ownComments(github, pull.number));
  if (siblings.length === 0 && !sticky.create) return "nothing-to-correct";
  if (await isSuperseded(github, pull, marker, siblings.at(-1)?.marker)) return "superseded";

  const header = `${writeMarker(marker)}\n`;
  const body = header + sticky.render(COMMENT_BYTES - Buffer.byteLength(header));
  const isThisRun = ({ marker: other }: MarkedComment): boolean =>
    other.run === marker.run && other.attempt === marker.attempt;
  const editable = marker.kept ? siblings.filter(isThisRun) : siblings;
  const current = editable.pop();
  if (!current || !(await changeIfPresent(github, "PATCH", `issues/comments/${current.id}`, { body }))) {
    await github.create<Comment>(`issues/${pull.number}/comments`, { body }, async () =>
      commentsFor(marker, await ownComments(github, pull.number)).find(isThisRun),
    );
  }
  // Two first runs at once each create a comment, and the one that is not edited would go stale.
  for (const twin of editable.filter((comment) => !comment.marker.kept))
    await changeIfPresent(github, "DELETE", `issues/comments/${twin.id}`);
  return "posted";
}

/** A comment that is never edited. Its marker only lets a create that may have failed be looked for. */
export async function postReply(
  github: GitHub,
  pull: number,
  { run, attempt }: RunAttempt,
  text: string,
): Promise<void> {
  const marker = hidden("reply", { run: String(run), attempt: String(attempt) });
  const path = `issues/${pull}/comments`;
  await github.create<Comment>(path, { body: `${marker}\n${text}` }, async () => {
    const marked = (await github.list<Comment>(path)).filter(({ body }) => body?.startsWith(marker));
    return (await ownOf(github, marked))[0];
  });
}

/** False when someone has deleted the comment meanwhile. */
export async function changeIfPresent(github: GitHub, ...change: Parameters<GitHub["change"]>): Promise<boolean> {
  try {
    await github.change(...change);
    return true;
  } catch (error) {
    if (hasStatus(error, 404)) return false;
    throw error;
  }
}

function commentsFor(own: Marker, comments: MarkedComment[]): MarkedComment[] {
  const nearby = comments.filter(
    ({ marker }) => marker.directory === shortened(own.directory) && marker.key === shortened(own.key),
  );
  const exact = nearby.filter(({ marker }) => marker.stack === shortened(own.stack));
  if (exact.length > 0 || !own.inferred) return exact;
  // One of the two runs did not learn the stack's name. They are the same step if there is no other candidate.
  const likely = nearby.filter(({ marker }) => marker.inferred && (marker.stack === "" || own.stack === ""));
  return new Set(likely.map(({ marker }) => marker.stack)).size === 1 ? likely : [];
}

/** A re-run keeps its commit for 30 days, so the order of runs alone does not tell which result is the newer. */
async function isSuperseded(github: GitHub, pull: PullTarget, own: Marker, last?: Marker): Promise<boolean> {
  if (last?.run === own.run && last.attempt > own.attempt) return true;
  const laterRun = last !== undefined && last.run > own.run;
  if (laterRun && last.commit === own.commit && own.attempt === 1) return true;
  const current = pull.atHead ? await getPull(github, pull.number).catch(() => undefined) : undefined;
  return current ? current.head.sha !== own.commit : laterRun && last.commit !== own.commit;
}
