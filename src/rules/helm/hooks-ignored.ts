import { parentOf } from "../../forecast/steps.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { subjectIn } from "../shared/kubernetes/api-server.ts";

export default {
  id: "helm/hooks-ignored",
  summary: "A Chart has hooks, which only a Release runs",
  doc: `A Chart renders its templates and manages the objects itself, so Helm's hooks do not run when they should. A v3 Chart creates a
hook's objects along with all the others; a v4 Chart leaves them out. If the chart relies on a hook, for a migration or a
certificate, use \`helm.v3.Release\`.

This is a note, and never fails the check. It follows the provider's warning, which current providers give only for test hooks. So a
chart can have hooks and get no note.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/555"],
  whenPassing: "note",

  explain(message, evidence) {
    if (!message.text.includes("contains Helm hooks that are not currently supported")) return undefined;
    const subject = subjectIn(message, evidence);
    const parent = subject.step && parentOf(evidence, subject.step);
    return {
      headline: `The Helm hooks of ${parent ? code(parent.name) : "a chart"} do not run as hooks`,
      cause: `The chart marks ${subject.label} as a hook. Pulumi creates it as an ordinary object, together with the rest, whatever moment the hook names.`,
      steps: [
        {
          text: "If the chart depends on its hooks, deploy it with `helm.v3.Release`, which runs them. For a chart that is deployed, that re-creates its objects.",
        },
        {
          text: "If they are only tests, turn them off in the values, or silence the warning:",
          code: "pulumi config set kubernetes:suppressHelmHookWarnings true",
        },
      ],
      subjects: [...(parent ? [parent.name] : []), ...subject.about.subjects],
      severity: "note",
    };
  },
} satisfies Rule;
