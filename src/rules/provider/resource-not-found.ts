import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Message } from "../../model/run.ts";
import { kindOf } from "../../pulumi/urn.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { failedFunction } from "../shared/errors/remote.ts";
import { lineMatching, subjectOf } from "../shared/message.ts";
import { anyOf } from "../shared/patterns.ts";
import { findMention } from "../shared/repository/checkout.ts";
import { resourceLabel } from "../shared/wording.ts";

const NO_SUCH_ID = /resource \\?'([^'\n]{0,1000}?)\\?' does not exist/;
const EMPTY_LOOKUP = anyOf(
  /[Yy]our query returned no results|no matching [\w /-]{1,80} found|\bParameterNotFound\b/,
  /Cannot import non-existent remote object/,
);
const NOT_FOUND = anyOf(
  /NotFound(?:Exception|Fault)?\b|\bNoSuch[A-Z]|\b(?:was )?not found\b|couldn't find resource|: empty result/,
  /\bdoes(?: not|n't) exist|could not be found|can't find the specified|(?:Error|[Ss]tatus ?(?:[Cc]ode)?[:=]|RESPONSE) ?404\b/,
);
/** These say "not found" about the machine, or about the function itself. */
const LOCAL =
  /executable (?:file )?not found|command not found|no such file or directory|(?:[Ii]nvoke|function|plugin) [^\n]{0,200}not found/;
/** Functions that load manifests, run commands or describe the login. */
const NO_LOOKUP = /^(?:kubernetes|command):|:get(?:Client(?:Config|Token)|CallerIdentity)$/;
const READING = /^Preview failed: (?:importing|reading) /;

const LONGEST_ANSWER = 2000;

const NOT_YET = {
  text: "If this program creates it, take the id from that resource's output, so that the read waits (a lookup must be in its `Output` form). If another stack creates it, deploy that one first.",
};

export default {
  id: "provider/resource-not-found",
  summary: "A get, an import or a lookup names something that does not exist",
  doc: `A \`get\`, an \`import\` and a provider function all read the real cloud during the preview. They fail when the id is wrong, when
the provider points at another account, region or cluster, or when the thing is not deployed yet.

\`dependsOn\` does not delay a \`get\` whose id is already known. A Kubernetes id is \`namespace/name\`.`,
  links: ["https://github.com/pulumi/pulumi/issues/20751"],
  yieldsTo: ["provider/permission-denied", "provider/transient"],

  explain(message, evidence) {
    const { text } = message;
    if (message.severity === "warning") return undefined;
    const id = NO_SUCH_ID.exec(text)?.[1];
    if (id !== undefined) return { ...noSuchId(id, message), at: id ? findMention(id, evidence) : undefined };
    const token = failedFunction(text);
    const said = lineMatching(text, EMPTY_LOOKUP) ?? notFoundIn(text, token);
    if (said === undefined) return undefined;
    return {
      headline: `${token ? `The lookup ${code(kindOf(token))}` : "A lookup"} finds nothing`,
      cause: `It reads the real cloud during the preview, and the answer is ${code(said)}.`,
      steps: [
        { text: "Check its name and filters, and that the provider points at the right account and region." },
        NOT_YET,
      ],
      subjects: token ? [token] : subjectOf(message),
    };
  },
} satisfies Rule;

/** The line in which a lookup's provider says that it found nothing. */
function notFoundIn(text: string, token: string | undefined): string | undefined {
  const isLookup = (token !== undefined && !NO_LOOKUP.test(token)) || READING.test(text);
  if (!isLookup) return undefined;
  // A traceback quotes source lines, so only the provider's own words count.
  const start = Math.max(0, text.search(/returned an error|[Ii]nvoke of |invoking /));
  const answer = text.slice(start, start + LONGEST_ANSWER);
  return LOCAL.test(answer) ? undefined : lineMatching(answer.replace(/^returned an error: /, ""), NOT_FOUND);
}

function noSuchId(id: string, message: Message): Diagnosis {
  const reader = resourceLabel(message.resource);
  if (id === "") {
    return {
      headline: `The id that ${reader} reads or imports is empty, or matches nothing`,
      cause:
        "Either the id comes from a value that is not set, or the provider found nothing and this CLI does not print the id.",
      steps: [
        { text: "Print the id. If it is right, check that the provider points at the right account and region." },
        NOT_YET,
      ],
      subjects: subjectOf(message),
    };
  }
  const inCluster = message.resource?.type.startsWith("kubernetes:");
  const check = inCluster
    ? "Check the id, which is `namespace/name` for a namespaced object, and that the provider points at the right cluster."
    : "Check the id's format in the resource's import documentation, and that the provider points at the right account and region.";
  return {
    headline: `${code(id)} does not exist, so it cannot be read or imported`,
    cause: `The program asks for ${reader} by that id. The read runs at once, even in a preview, and does not wait for what this update would create.`,
    steps: [{ text: check }, NOT_YET],
    subjects: [id],
  };
}
