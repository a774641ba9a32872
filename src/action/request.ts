import type { Site } from "../evidence/site.ts";
import { type Acceptance, acceptanceOf, queuedPulls } from "../github/acceptance.ts";
import type { Job } from "../model/evidence.ts";
import { type Fact, known, unknown } from "../model/fact.ts";
import { FAIL_ON, type FailOn } from "../model/report.ts";
import type { Request } from "../pipeline.ts";
import { loadConfig } from "./config.ts";
import { orWarn, programEnv, type Step } from "./step.ts";
import { changesOrReason, type Subject } from "./subject.ts";

export function failOnOf({ inputs }: Step): FailOn {
  return inputs.choice("fail-on", FAIL_ON) ?? "error";
}

/** What the pipeline needs to know from the runner and from GitHub. */
export async function requestOf(step: Step, subject: Subject, site: Site): Promise<Request> {
  const settings = await loadConfig(step, subject, site.root);
  return {
    cwd: site.cwd,
    stack: step.inputs.text("stack-name") || undefined,
    env: programEnv(),
    secrets: step.secrets,
    failOn: failOnOf(step),
    config: settings.config,
    notices: settings.notices,
    job: jobOf(step, subject),
    commit: subject.commit || undefined,
    changedFiles: () => changedFiles(subject),
    accepted: (fingerprints) => accepted(step, subject, fingerprints),
  };
}

function jobOf(step: Step, subject: Subject): Fact<Job> {
  const { GITHUB_WORKFLOW_REF: ref = "", GITHUB_JOB: id, GITHUB_ACTOR: actor } = process.env;
  const workflow = /\/(\.github\/workflows\/[^@]{1,255})@/.exec(ref)?.[1];
  const job = { event: step.event, workflow, id, fork: subject.fork === true, dependabot: actor === "dependabot[bot]" };
  return known(job, "the runner");
}

async function changedFiles(subject: Subject): Promise<Fact<{ path: string; status: string; patch?: string }[]>> {
  const changes = await changesOrReason(subject);
  if (typeof changes === "string") return unknown(changes);
  return known(
    changes.files.map(({ filename, status, patch }) => ({ path: filename, status, patch })),
    "GitHub",
  );
}

async function accepted(step: Step, { pull }: Subject, fingerprints: string[]): Promise<Acceptance> {
  const { github, payload } = step;
  const acceptance = await orWarn(
    step,
    { what: "look for the acceptance label", permission: "pull-requests: read" },
    async () => {
      const queued = payload.merge_group ? await queuedPulls(github, payload.merge_group.head_ref) : [];
      return acceptanceOf(github, pull ? [pull.number] : queued, fingerprints);
    },
  );
  return acceptance ?? { fingerprints: [], reason: "", notices: [] };
}
