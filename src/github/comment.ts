import { COMMENT_BYTES } from "../render/sections.ts";
import { type Data, type GitHub, unlessFound } from "./client.ts";
import { ifMissing } from "./errors.ts";
import { hidden, type Marker, type RunAttempt, readMarker, shortened, writeMarker } from "./marker.ts";
import { getPull } from "./repository.ts";

type Comment = Data<"issues", "getComment">;
type MarkedComment = Comment & { marker: Marker };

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
export async function ownOf<T extends Pick<Comment, "user">>(github: GitHub, candidates: T[]): Promise<T[]> {
  if (candidates.length === 0) return [];
  const login = await github.login();
  return candidates.filter(({ user }) => user?.login === login);
}

function listComments(github: GitHub, issue_number: number): Promise<Comment[]> {
  return github.paginate(github.rest.issues.listComments, { ...github.repo, issue_number, per_page: 100 });
}

/** The oldest first. */
export async function ownComments(github: GitHub, pull: number): Promise<MarkedComment[]> {
  const marked = (await listComments(github, pull)).flatMap((comment) => {
    const marker = readMarker(comment.body);
    return marker ? [{ ...comment, marker }] : [];
  });
  return ownOf(github, marked);
}

/** `superseded` means that the comment is about a newer commit or run. */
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
  const { createComment, updateComment, deleteComment } = github.rest.issues;
  // Someone may have deleted the comment meanwhile.
  const updated = current && (await updateComment({ ...github.repo, comment_id: current.id, body }).catch(ifMissing));
  if (!updated) {
    const once = unlessFound(async () => commentsFor(marker, await ownComments(github, pull.number)).find(isThisRun));
    await createComment({ ...github.repo, issue_number: pull.number, body, ...once });
  }
  // Two first runs at once each create a comment, and the one that is not edited would go stale.
  for (const twin of editable.filter((comment) => !comment.marker.kept))
    await deleteComment({ ...github.repo, comment_id: twin.id }).catch(ifMissing);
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
  const once = unlessFound(async () => {
    const marked = (await listComments(github, pull)).filter(({ body }) => body?.startsWith(marker));
    return (await ownOf(github, marked))[0];
  });
  await github.rest.issues.createComment({ ...github.repo, issue_number: pull, body: `${marker}\n${text}`, ...once });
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
