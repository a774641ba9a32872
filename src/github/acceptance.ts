import { ACCEPT_LABEL } from "../model/config.ts";
import type { Prose } from "../model/diagnosis.ts";
import { code, list } from "../text/prose.ts";
import type { GitHub } from "./client.ts";
import { ownComments } from "./comment.ts";
import { digest, digestOfAll, readMarker } from "./marker.ts";
import { canWrite } from "./repository.ts";

export interface Acceptance {
  fingerprints: string[];
  reason: Prose;
  /** Why a label that is there does not accept everything. */
  notices: Prose[];
}

interface Actor {
  __typename: string;
  login: string;
}

interface Revision {
  editedAt: string;
  editor: Actor | null;
  /** Despite its name, the whole text. Null once the revision is deleted. */
  diff: string | null;
}

interface History {
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  author: Actor | null;
  editor: Actor | null;
  userContentEdits: { nodes: Revision[] } | null;
}

const HISTORY = `query($ids: [ID!]!) { nodes(ids: $ids) { ... on IssueComment {
  body createdAt lastEditedAt author { __typename login } editor { __typename login }
  userContentEdits(first: 100) { nodes { editedAt diff editor { __typename login } } } } } }`;
const COMMENTS_PER_QUERY = 10;
/** Of a longer history, GitHub keeps the original and the last 99 edits. */
const MOST_REVISIONS = 100;

/**
 * The fingerprints that the label accepts on any of these pull requests. Nothing is stored: GitHub's own records of
 * the label and of each comment's revisions say what was shown, when, and by whom.
 */
export async function acceptanceOf(github: GitHub, pulls: number[], fingerprints: string[]): Promise<Acceptance> {
  const accepted = new Set<string>();
  const maintainers = new Set<string>();
  const notices: Prose[] = [];
  for (const [index, pull] of pulls.entries()) {
    const events = await github.paginate(github.rest.issues.listEvents, {
      ...github.repo,
      issue_number: pull,
      per_page: 100,
    });
    const last = events.findLast((event) => "label" in event && event.label.name.toLowerCase() === ACCEPT_LABEL);
    if (last?.event !== "labeled" || !last.actor) continue;
    if (!(await canWrite(github, last.actor.login))) {
      notices.push(
        `${code(ACCEPT_LABEL)} was added by ${code(last.actor.login)}, who has no write permission, so it accepts nothing.`,
      );
      continue;
    }
    const shown = await shownAt(github, pull, Date.parse(last.created_at));
    const covered = shown.has(digestOfAll(fingerprints))
      ? fingerprints
      : fingerprints.filter((fingerprint) => shown.has(digest(fingerprint)));
    for (const fingerprint of covered) accepted.add(fingerprint);
    if (covered.length > 0) maintainers.add(code(last.actor.login));
    if (index === pulls.length - 1 && fingerprints.some((fingerprint) => !accepted.has(fingerprint))) {
      notices.push(
        `${code(ACCEPT_LABEL)} accepts only what Preview Doctor's own comment showed when the label was added. To accept the rest, remove the label and add it again.`,
      );
    }
  }
  return {
    fingerprints: [...accepted],
    reason: `${list([...maintainers])} added the label ${code(ACCEPT_LABEL)}.`,
    notices,
  };
}

async function shownAt(github: GitHub, pull: number, time: number): Promise<Set<string>> {
  const ids = (await ownComments(github, pull)).map((comment) => comment.node_id);
  const shown: string[] = [];
  for (let start = 0; start < ids.length; start += COMMENTS_PER_QUERY) {
    const variables = { ids: ids.slice(start, start + COMMENTS_PER_QUERY) };
    const { nodes } = await github.graphql<{ nodes: (History | null)[] }>(HISTORY, variables);
    shown.push(...nodes.flatMap((history) => (history ? (readMarker(textAt(history, time))?.shown ?? []) : [])));
  }
  return new Set(shown);
}

/** What the comment said at that time, provided that its author, and nobody else, had written it. */
function textAt(history: History, time: number): string | undefined {
  const { author, lastEditedAt } = history;
  const newest = {
    editedAt: lastEditedAt ?? history.createdAt,
    editor: lastEditedAt ? history.editor : author,
    diff: history.body,
  };
  const edits = history.userContentEdits?.nodes ?? [];
  const oldestFirst = edits.toReversed().sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
  // Once the edits that followed the original may be gone, it is not known for how long the original was shown.
  const unbroken = oldestFirst.slice(edits.length < MOST_REVISIONS ? 0 : 1);
  const earlier = [newest, ...unbroken.reverse()].filter(({ editedAt }) => Date.parse(editedAt) < time);
  const latest = Math.max(...earlier.map(({ editedAt }) => Date.parse(editedAt)));
  // Times are whole seconds, so several revisions can share one.
  const current = earlier.filter(({ editedAt }) => Date.parse(editedAt) === latest);
  const genuine = current.every(
    ({ editor }) => editor && editor.login === author?.login && editor.__typename === author.__typename,
  );
  return genuine ? (current[0]?.diff ?? undefined) : undefined;
}

/** A queue entry's branch is named for its pull request, and for the commit that it is built on. */
function queueEntry(ref: string): { prefix: string; pull: number; base: string } | undefined {
  const [, prefix, pull, base] = /^refs\/(heads\/gh-readonly-queue\/.{1,255}\/)pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return prefix && base ? { prefix, pull: Number(pull), base } : undefined;
}

/** The entry's pull request, after those ahead of it in the merge queue, whose changes are in its plan too. */
export async function queuedPulls(github: GitHub, ref: string): Promise<number[]> {
  let entry = queueEntry(ref);
  if (!entry) return [];
  const { data: refs } = await github.rest.git.listMatchingRefs({ ...github.repo, ref: `${entry.prefix}pr-` });
  const entries = new Map(refs.map(({ ref, object }) => [object.sha, queueEntry(ref)]));
  const pulls: number[] = [];
  for (; entry && !pulls.includes(entry.pull); entry = entries.get(entry.base)) pulls.unshift(entry.pull);
  return pulls;
}
