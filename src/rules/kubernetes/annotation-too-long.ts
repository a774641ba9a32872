import { providerVersion } from "../../forecast/providers.ts";
import type { Advice } from "../../model/diagnosis.ts";
import { majorOf } from "../../text/version.ts";
import type { Rule } from "../rule.ts";
import { refusalIn, subjectIn } from "../shared/kubernetes/api-server.ts";

const TOO_LONG = /annotations: Too long|Too long: (?:must have at most|may not be (?:more|longer) than) 262144/;
const OBJECT_TOO_LARGE = /Too long: [a-z ]{1,30} 1048576/;

const SERVER_SIDE: Advice = {
  text: "Use server-side apply, which keeps no such copy. It is the default from provider 4.0; for an explicit provider, set `enableServerSideApply` there.",
  code: "pulumi config set kubernetes:enableServerSideApply true",
};
const SHRINK: Advice = {
  text: "If the program itself sets a large annotation, move that text to a ConfigMap, or store a hash of it.",
};

export default {
  id: "kubernetes/annotation-too-long",
  summary: "Client-side apply overflows the annotation limit",
  doc: `An object's annotations may hold 256 KiB in all. Client-side apply stores a copy of the whole object in the annotation
\`kubectl.kubernetes.io/last-applied-configuration\`, so a large CRD or ConfigMap overflows it. Providers before 4.0 write that
annotation by default, and so does \`kubectl apply\`.

Switch to server-side apply. No patch is offered, because that changes how every object of the stack is applied. If the provider
is 4.0 or later, look for a large annotation in the program itself.`,
  links: ["https://github.com/pulumi/pulumi-kubernetes/issues/1048"],

  explain(message, evidence) {
    const text = refusalIn(message, evidence);
    if (!TOO_LONG.test(text)) return undefined;
    const subject = subjectIn(message, evidence);
    const version = providerVersion(evidence, "kubernetes");
    const viaKubectl = /kubectl apply|Error from server|The \w{1,80} "/.test(text);
    const keepsNoCopy = !viaKubectl && version !== undefined && majorOf(version) >= 4;
    const origin = keepsNoCopy
      ? `Provider ${version} adds no copy of the object, so the size comes from the annotations that the program or its manifest sets.`
      : "Client-side apply adds a copy of the whole object as `kubectl.kubernetes.io/last-applied-configuration`, which a large object overflows.";
    const apply = viaKubectl ? { text: "Pass `--server-side` to `kubectl apply`." } : SERVER_SIDE;
    return {
      headline: `The annotations of ${subject.label} exceed 256 KiB`,
      cause: `Kubernetes allows an object 262,144 bytes of annotations. ${origin}`,
      steps: [
        ...(keepsNoCopy ? [SHRINK] : [apply, SHRINK]),
        ...(OBJECT_TOO_LARGE.test(text)
          ? [{ text: "Its data also exceeds 1 MiB, which no setting lifts: split it." }]
          : []),
      ],
      ...subject.about,
    };
  },
} satisfies Rule;
