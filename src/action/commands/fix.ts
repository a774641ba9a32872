import { ACTIONS_BOT } from "../../github/client.ts";
import { postReply } from "../../github/comment.ts";
import { explainFailure } from "../../github/errors.ts";
import { type Committed, commitFix } from "../../github/fix.ts";
import type { Prose } from "../../model/diagnosis.ts";
import { InputError } from "../../model/errors.ts";
import { type Attempt, declined } from "../../model/fact.ts";
import { blocks } from "../../render/sections.ts";
import { inline, link } from "../../text/markdown.ts";
import { clip, code, list } from "../../text/prose.ts";
import { type ActionStep, orWarn } from "../job/step.ts";
import { setOutputs } from "../results/outputs.ts";

/** `/doctor fix`, with or without a word after it on its line. */
const COMMAND = /^\/doctor[ \t]+fix(?:[ \t]+(\S{1,100})|\s|$)/;
const PATCH_ID = /^[0-9a-f]{7,64}$/;
const MAX_QUOTED_LENGTH = 2000;

/** Answers `/doctor fix ID`. True unless it was asked for a commit and made none. */
export async function fixCommand(step: ActionStep): Promise<boolean> {
  const { issue, comment, action } = step.payload;
  if (step.event !== "issue_comment" || !issue || !comment)
    throw new InputError("`command: fix` answers a comment, so it runs only under `issue_comment`.");
  step.inputs.check();
  const command = COMMAND.exec(comment.body?.trim() ?? "");
  // Someone else can edit a comment, and it would still bear its author's name.
  if (!command || !issue.pull_request || action !== "created") {
    step.log.info("This is not a new `/doctor fix` comment on a pull request, so there is nothing to do.");
    await setOutputs(step, { conclusion: "success" });
    return true;
  }
  const outcome = await tryToCommit(step, issue.number, comment.user?.login ?? "", command[1] ?? "");
  await setOutputs(step, {
    conclusion: outcome.ok ? "success" : "failure",
    commit: outcome.ok ? outcome.value.commit : "",
  });
  const reply = outcome.ok
    ? await confirmation(step, outcome.value)
    : `❌ Nothing was committed. ${inline(quotable(step, outcome.reason))}`;
  if (outcome.ok) step.log.info(`Committed the patch ${outcome.value.patch.id} as ${outcome.value.commit}.`);
  else step.log.error(outcome.reason);
  await orWarn(step, { what: "reply", permission: "pull-requests: write" }, () =>
    postReply(step.github, issue.number, step, reply),
  );
  return outcome.ok;
}

async function tryToCommit(step: ActionStep, pull: number, commenter: string, id: string): Promise<Attempt<Committed>> {
  if (!PATCH_ID.test(id)) return declined("Write `/doctor fix ID`, with the id that is shown beside the diff.");
  try {
    return await commitFix(step.github, { pull, id, commenter, redact: (text) => step.redactor.text(text) });
  } catch (error) {
    return declined(explainFailure(error, "contents: write"));
  }
}

/** Some of a reply's words come from the stored report. */
function quotable(step: ActionStep, text: Prose): Prose {
  return clip(step.redactor.text(text), MAX_QUOTED_LENGTH);
}

async function confirmation(step: ActionStep, { commit, patch }: Committed): Promise<string> {
  const target = link(code(commit.slice(0, 7)), `${step.repositoryUrl}/commit/${commit}`);
  const what = quotable(
    step,
    `It changes ${list(patch.files.map(({ path }) => code(path)))}. ${patch.titles.join(" ")}`,
  );
  const byWorkflow = (await step.github.login().catch(() => ACTIONS_BOT)) === ACTIONS_BOT;
  const checksWait =
    "The workflow's own token made this commit, so its checks wait until someone with write permission approves them, or pushes again. To have them start by themselves, set `github-token` to a GitHub App's token.";
  return blocks(`✅ Committed the patch ${code(patch.id)} as ${target}. ${inline(what)}`, byWorkflow && checksWait);
}
