import { ACTIONS_BOT } from "../github/client.ts";
import { type Comment, ownOf } from "../github/comment.ts";
import { explainFailure } from "../github/errors.ts";
import { type Committed, commitFix } from "../github/fix.ts";
import { hidden } from "../github/marker.ts";
import type { Prose } from "../model/diagnosis.ts";
import { InputError } from "../model/errors.ts";
import { type Attempt, declined } from "../model/fact.ts";
import { inline, link } from "../text/markdown.ts";
import { clip, code, list } from "../text/prose.ts";
import { setOutputs } from "./outputs.ts";
import { orWarn, type Step } from "./step.ts";

const COMMAND = /^\/doctor[ \t]+fix(?:[ \t]+(\S{1,100})|\s|$)/;

/** Answers `/doctor fix ID`. True unless it was asked for a commit and made none. */
export async function fix(step: Step): Promise<boolean> {
  const { issue, comment, action } = step.payload;
  if (step.event !== "issue_comment" || !issue || !comment)
    throw new InputError("`command: fix` answers a comment, so it runs only under `issue_comment`.");
  const command = COMMAND.exec(comment.body.trim());
  // Someone else can edit a comment, and it would still bear its author's name.
  if (!command || !issue.pull_request || action !== "created") {
    step.log.info("This is not a new `/doctor fix` comment on a pull request, so there is nothing to do.");
    await setOutputs(step, { conclusion: "success" });
    return true;
  }
  const outcome = await attempt(step, issue.number, comment.user.login, command[1] ?? "");
  await setOutputs(step, {
    conclusion: outcome.ok ? "success" : "failure",
    commit: outcome.ok ? outcome.value.commit : "",
  });
  const reply = outcome.ok
    ? await confirmation(step, outcome.value)
    : `❌ Nothing was committed. ${inline(safe(step, outcome.reason))}`;
  if (outcome.ok) step.log.info(`Committed the patch ${outcome.value.patch.id} as ${outcome.value.commit}.`);
  else step.log.error(outcome.reason);
  await orWarn(step, { what: "reply", permission: "pull-requests: write" }, () => postReply(step, issue.number, reply));
  return outcome.ok;
}

async function attempt(step: Step, pull: number, commenter: string, id: string): Promise<Attempt<Committed>> {
  if (!/^[0-9a-f]{7,64}$/.test(id))
    return declined("Write `/doctor fix ID`, with the id that is shown beside the diff.");
  try {
    return await commitFix(step.github, { pull, id, commenter, redact: (text) => step.redactor.text(text) });
  } catch (error) {
    return declined(explainFailure(error, "contents: write"));
  }
}

/** Some of a reply's words come from the stored report. */
function safe(step: Step, text: Prose): Prose {
  return clip(step.redactor.text(text), 2000);
}

async function confirmation(step: Step, { commit, patch }: Committed): Promise<string> {
  const target = link(code(commit.slice(0, 7)), `${step.repositoryUrl}/commit/${commit}`);
  const what = safe(step, `It changes ${list(patch.files.map(({ path }) => code(path)))}. ${patch.titles.join(" ")}`);
  const byWorkflow = (await step.github.login().catch(() => ACTIONS_BOT)) === ACTIONS_BOT;
  const checks =
    "The workflow's own token made this commit, so its checks wait until someone with write permission approves them, or pushes again. To have them start by themselves, set `github-token` to a GitHub App's token.";
  return [
    `✅ Committed the patch ${code(patch.id)} as ${target}. ${inline(what)}`,
    ...(byWorkflow ? [checks] : []),
  ].join("\n\n");
}

async function postReply({ github, run, attempt }: Step, pull: number, text: string): Promise<void> {
  const marker = hidden("reply", { run: String(run), attempt: String(attempt) });
  const path = `issues/${pull}/comments`;
  await github.create<Comment>(path, { body: `${marker}\n${text}` }, async () => {
    const marked = (await github.list<Comment>(path)).filter(({ body }) => body?.startsWith(marker));
    return (await ownOf(github, marked))[0];
  });
}
