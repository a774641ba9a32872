import { type Data, type GitHub, unlessFound } from "./client.ts";
import { ownOf } from "./comment.ts";
import { hasStatus, ifMissing } from "./errors.ts";
import { digest, hidden, readHidden } from "./marker.ts";
import type { PlannedComment, ReviewPlan } from "./review-plan.ts";

interface ReviewTarget {
  pull: number;
  commit: string;
  /** Tells this step's comments from those about other stacks. */
  scope: string;
}

interface Posted extends Data<"pulls", "getReviewComment"> {
  draft: string;
  scope: string;
  answered: boolean;
}

const REVIEW_BODY =
  "Preview Doctor commented on the lines at fault. Its comment on this pull request has the full report.";

/** Makes this step's review comments those of the plan: posts what is new, and removes what is stale and unanswered. */
export async function syncReview(github: GitHub, target: ReviewTarget, plan: ReviewPlan): Promise<void> {
  const posted = await ownReviewComments(github, target.pull);
  // Another stack's step may have said the very same, and one suggestion for a line is enough.
  const missing = (drafts: PlannedComment[]): PlannedComment[] =>
    drafts.filter((draft) => !posted.some((old) => isStillPosted(old, draft)));
  let wanted = plan.drafts;
  try {
    await postLines(github, target, missing(wanted.filter(({ range }) => range)));
  } catch (error) {
    // A review is all or nothing, and the answer does not say which line was refused.
    if (!hasStatus(error, 422)) throw error;
    wanted = plan.fallback;
  }
  for (const draft of missing(wanted.filter(({ range }) => !range))) {
    await github.rest.pulls.createReviewComment({
      ...github.repo,
      pull_number: target.pull,
      commit_id: target.commit,
      path: draft.path,
      subject_type: "file",
      body: bodyOf(target, draft),
      ...unlessFound(() => findPosted(github, target, draft)),
    });
  }
  for (const old of posted) {
    if (old.scope !== target.scope || old.answered || wanted.some((draft) => isStillPosted(old, draft))) continue;
    await github.rest.pulls.deleteReviewComment({ ...github.repo, comment_id: old.id }).catch(ifMissing);
  }
}

async function postLines(github: GitHub, target: ReviewTarget, drafts: PlannedComment[]): Promise<void> {
  const [first] = drafts;
  if (!first) return;
  const comments = drafts.map((draft) => ({
    path: draft.path,
    body: bodyOf(target, draft),
    line: draft.range?.last,
    side: "RIGHT",
    ...(draft.range?.first !== draft.range?.last && { start_line: draft.range?.first, start_side: "RIGHT" }),
  }));
  await github.rest.pulls.createReview({
    ...github.repo,
    pull_number: target.pull,
    commit_id: target.commit,
    event: "COMMENT",
    body: REVIEW_BODY,
    comments,
    ...unlessFound(() => findPosted(github, target, first)),
  });
}

/** Leaves out the line, which moves whenever a push adds one above it. */
function idOf(draft: PlannedComment): string {
  return digest(draft.path, draft.range ? "line" : "file", draft.body);
}

function bodyOf(target: ReviewTarget, draft: PlannedComment): string {
  return `${hidden("review", { scope: target.scope, draft: idOf(draft) })}\n${draft.body}`;
}

/** A comment has no `line` once a push has changed its lines. */
function isStillPosted(comment: Posted, draft: PlannedComment): boolean {
  return comment.draft === idOf(draft) && (!draft.range || typeof comment.line === "number");
}

async function findPosted(github: GitHub, target: ReviewTarget, draft: PlannedComment): Promise<Posted | undefined> {
  return (await ownReviewComments(github, target.pull)).find((comment) => isStillPosted(comment, draft));
}

async function ownReviewComments(github: GitHub, pull: number): Promise<Posted[]> {
  const comments = await github.paginate(github.rest.pulls.listReviewComments, {
    ...github.repo,
    pull_number: pull,
    per_page: 100,
  });
  const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
  const marked = comments.flatMap((comment) => {
    const fields = readHidden("review", comment.body);
    const [draft, scope] = [fields?.get("draft"), fields?.get("scope")];
    return draft && scope ? [{ ...comment, draft, scope, answered: answered.has(comment.id) }] : [];
  });
  return ownOf(github, marked);
}
