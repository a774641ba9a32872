import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { subjectOf, tailAfter } from "../shared/message.ts";
import { firstCapture } from "../shared/patterns.ts";
import { resourceLabel } from "../shared/wording.ts";

const VIOLATION =
  /\[mandatory\](?: \[severity: \w{1,20}\])? {1,4}(?:([\w.-]{1,120}) v\d[\w.+-]{0,40} {1,4})?([\w.:/-]{1,200})[^\n]{0,600}\s{0,80}/;
const OLD_VIOLATION = /^mandatory: (?:\[([\w.-]{1,200})\] )?/m;
const PACK = /(?:^|[ \t])([\w.-]{1,120})@v\d/m;

export default {
  id: "stack/policy-violation",
  summary: "A mandatory policy rejects the plan",
  doc: `A policy pack, given with \`policyPacks\` or enforced by the organization, found a resource that breaks a mandatory policy. Pulumi
lists violations under \`Policies:\`, outside the diagnostics, which say only \`preview failed\`. Advisory policies, and violations that have an exception, give no finding.`,
  links: ["https://github.com/pulumi/pulumi-policy/issues/174"],

  explain(message) {
    const { text, resource } = message;
    const current = VIOLATION.exec(text);
    const old = OLD_VIOLATION.exec(text);
    if (!current && !old) return undefined;
    const policy = current?.[2] ?? old?.[1];
    const pack = current?.[1] ?? firstCapture(text, PACK);
    const demand = tailAfter(text, current ? VIOLATION : OLD_VIOLATION);
    const offender = resource ? resourceLabel(resource) : "the stack";
    return {
      headline: `${policy ? `The mandatory policy ${code(policy)}` : "A mandatory policy"} rejects the plan`,
      cause: `${pack ? `The policy pack ${code(pack)}` : "A policy pack"} checks every plan, and ${offender} breaks this policy${demand ? `: ${code(demand)}` : "."}`,
      steps: [
        { text: `Change ${offender} so that it complies.` },
        {
          text: "If the policy should not apply here, ask its owners for an exception. Its level is set in the pack's configuration, not in this program.",
        },
      ],
      subjects: [...(policy ? [policy] : []), ...subjectOf(message)],
    };
  },
} satisfies Rule;
