import type { Rule } from "../rule.ts";
import { releaseIn } from "../shared/kubernetes/helm.ts";

export default {
  id: "helm/release-in-progress",
  summary: "An earlier Helm operation never finished",
  doc: `Helm marks a release as pending while it installs, upgrades or rolls it back, and refuses to start another operation. If that
process is killed, as by a cancelled job, the mark stays. It is kept in the cluster, so \`pulumi cancel\` does not clear it, and a
preview does not see it.

Make sure that nothing is still running, then roll the release back to its last deployed revision. A first install has none, and
must be uninstalled.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/2054"],

  explain(message, evidence) {
    if (!message.text.includes("another operation (install/upgrade/rollback) is in progress")) return undefined;
    const { label, subjects, helm } = releaseIn(message, evidence);
    return {
      headline: `The Helm ${label} is held by an unfinished operation`,
      cause:
        "Helm's record of the release is pending. Either another job is deploying it right now, or an earlier one was cancelled before Helm could finish.",
      steps: [
        { text: "See when the pending revision started, and wait if its job still runs:", code: helm("history") },
        {
          text: "Otherwise go back to the last revision that was deployed, and run the update again:",
          code: helm("rollback", "REVISION"),
        },
        {
          text: "If the only revision is `pending-install`, uninstall the release instead. That deletes what it has created.",
        },
      ],
      subjects,
    };
  },
} satisfies Rule;
