import { parseUrn } from "../../pulumi/urn.ts";
import { list, plural } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { pulumiCommand } from "../shared/commands.ts";
import { resourceLabel, theStack } from "../shared/wording.ts";

const PENDING =
  /the current deployment has (\d{1,9}) resource\(s\) with pending operations|with (\d{1,9}) pending operations from previous deployment|in an unknown state due to an interrupted update/;
const OPERATION = /(urn:pulumi:[^\n]{1,1000}?), interrupted while (\w{1,20})/g;

export default {
  id: "stack/pending-operations",
  summary: "An interrupted update left operations pending",
  doc: `Pulumi records an operation before it starts, and the update was killed before the result was saved. A resource that was being
created may exist without being in the state; the next update then makes a second one, or fails on its name.

From CLI 3.29.0 this is a warning, and never the reason that a run failed.`,
  links: ["https://github.com/pulumi/pulumi/issues/4265"],

  explain({ text }, evidence) {
    const match = PENDING.exec(text);
    const operations = [...text.slice(0, 50_000).matchAll(OPERATION)].map(([, urn = "", verb]) => ({ urn, verb }));
    if (!match && operations.length === 0) return undefined;
    const count = Number(match?.[1] ?? match?.[2] ?? operations.length);
    const doing = list(
      operations.map(({ urn, verb }) => `${verb} ${resourceLabel(urn)}`),
      3,
    );
    const creates = operations.length === 0 || operations.some(({ verb }) => verb === "creating");
    return {
      headline: `An interrupted update left ${count > 0 ? plural(count, "operation") : "operations"} pending in ${theStack(evidence)}`,
      cause: `It was stopped${doing ? ` while ${doing}` : " midway"}, so the state may not match what exists.${creates ? " A resource that was created after all would be created again." : ""}`,
      steps: [
        {
          text: `When no update is running, refresh from a terminal${creates ? ". For each pending create, look whether the resource exists, and import or clear it when asked" : ""}:`,
          code: pulumiCommand(evidence, "refresh"),
        },
        ...(match?.[1]
          ? [
              {
                text: "This CLI refuses to go on; from 3.29.0 it only warns, and `refresh` clears the operations. Upgrade it first.",
              },
            ]
          : []),
      ],
      subjects: operations.flatMap(({ urn }) => parseUrn(urn)?.name ?? []),
      severity: match?.[2] ? "warning" : undefined,
    };
  },
} satisfies Rule;
