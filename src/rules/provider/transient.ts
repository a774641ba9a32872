import type { Prose } from "../../model/diagnosis.ts";
import type { Message } from "../../model/run.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { providerNameIn, transientFailureIn } from "../shared/errors/remote.ts";
import { lineMatching, subjectOf } from "../shared/message.ts";
import { firstCapture } from "../shared/patterns.ts";

const HOSTS = [
  /(?:Get|Post|Put|Patch|Delete|Head|GET|POST|PUT|PATCH|DELETE) \\?"?https?:\/\/([\w.-]{1,200})[:/"]/,
  /dial tcp:? (?:lookup )?([\w.-]{1,200})/,
];
/** Only the CLI's client for Pulumi Cloud words its errors so. */
const BACKEND = /(?:^|: )\[\d{3}\]|performing HTTP request|reading response from API/m;

const WORDING = {
  throttled: {
    fault: "is throttling this run",
    ifAgain: "If it happens again, lower `parallel`, and run fewer stacks at once against the same account.",
  },
  server: {
    fault: "answered with a server error",
    ifAgain:
      "If it happens again, look at the service's status page. The same error on the same request every time is no outage: report it there.",
  },
  network: {
    fault: "could not be reached, or dropped the connection",
    ifAgain:
      "If it fails every time, it is not transient: check the address, and any proxy, firewall or private network between the runner and it.",
  },
};

export default {
  id: "provider/transient",
  summary: "A network error, throttling or a server error",
  doc: `A request to a cloud or to Pulumi Cloud failed in a way that usually passes. Run the job again. A time-out that comes every time
is a firewall, a proxy or a wrong address instead.

The same errors on the way to a cluster, a chart repository or a plugin download have their own rules. A resource that is slow to
become ready is not transient.`,
  links: ["https://github.com/pulumi/pulumi/issues/16529"],
  causedBy: "environment",

  explain(message, { run }) {
    const { text } = message;
    // A warning is a retry that may have worked.
    const failure = message.severity === "warning" ? undefined : transientFailureIn(text);
    if (!failure) return undefined;
    const host = firstCapture(text, ...HOSTS);
    const service = host ? code(host) : serviceBehind(message);
    const { fault, ifAgain } = WORDING[failure.kind];
    const midUpdate =
      run.command === "up" ? " An update that was cut off may have left operations pending, so preview first." : "";
    return {
      headline: `${service} ${fault}`,
      cause: `A request ended in ${code(lineMatching(text, failure.pattern) ?? "")}. That usually passes, and says nothing about the change under review.`,
      steps: [{ text: `Run the job again.${midUpdate}` }, { text: ifAgain }],
      subjects: host ? [host] : subjectOf(message),
    };
  },
} satisfies Rule;

function serviceBehind(message: Message): Prose {
  if (BACKEND.test(message.text)) return "Pulumi Cloud";
  const provider = providerNameIn(message);
  return provider ? `The API behind ${code(provider)}` : "A remote service";
}
