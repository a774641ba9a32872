import { code } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { ACCESS_DENIED, failedFunction, transientFailureIn } from "../shared/errors/remote.ts";
import { lineMatching, subjectOf } from "../shared/message.ts";
import { firstCapture } from "../shared/patterns.ts";
import { resourceLabel } from "../shared/wording.ts";

const ACTIONS = [
  /not authorized to perform:? ([\w-]{1,60}:\w{1,100})/,
  /to perform action '([^'\n]{1,200})'/,
  /(?:Required|[Pp]ermission) \\?['"]?([a-z]{1,40}\.\w{1,60}\.\w{1,60})/,
  /does not have ([a-z]{1,40}\.\w{1,60}\.\w{1,60}) access/,
  /does not have ((?:secrets|keys|certificates) \w{1,20}) permission/,
];
const IDENTITIES = [
  /User: (arn:\S{1,300}) is not/,
  /The client '([^'\n]{1,200})'/,
  /: ([\w.+-]{1,100}@[\w.-]{1,150}) does not have/,
];
const SCOPES = [
  /on resource:? \\?['"]?([^\s'"\\]{1,300})/,
  /over scope '([^'\n]{1,400})'/,
  /permission(?:\(s\))? for \\?['"]([^'"\\\n]{1,300})/,
];
const OPERATION = /operation error ([\w ]{1,60}: \w{1,100})/;
const API_DISABLED = /has not been used in project (\S{1,100}) before or it is disabled/;
/** Google Cloud answers 403 for these too. */
const NOT_A_PERMISSION =
  /[Qq]uota (?:'|exceeded|project)|[Bb]illing (?:account|must be|is disabled)|billing to be enabled/;

export default {
  id: "provider/permission-denied",
  summary: "The cloud identity lacks a permission",
  doc: `The credentials work, but their identity may not do this. A preview reads (functions, \`get\`, imports, a refresh), so a
read-only role must cover those; everything else shows only on \`up\`. An explicit deny, from an organization's policy or a
permissions boundary, overrides any grant.

The same refusal from a cluster is \`kubernetes/rbac-forbidden\`, and from the state bucket \`stack/backend-access\`.`,
  links: ["https://github.com/pulumi/pulumi-aws/issues/907"],
  yieldsTo: ["provider/credentials"],

  explain(message) {
    const { text, resource } = message;
    if (message.severity === "warning" || !ACCESS_DENIED.test(text) || transientFailureIn(text)) return undefined;
    const project = firstCapture(text, API_DISABLED);
    if (project) {
      const service = firstCapture(text, /\/apis\/api\/([\w.-]{1,100})\//);
      return {
        headline: `${service ? code(service) : "An API"} is not enabled in project ${code(project)}`,
        cause:
          "Google Cloud refuses every call to an API until the project enables it, whatever roles the identity has.",
        steps: [
          service
            ? {
                text: "Enable it, and allow a few minutes:",
                code: shell("gcloud", "services", "enable", service, "--project", project),
              }
            : { text: "Enable it in the project, and allow a few minutes." },
        ],
        subjects: [service ?? project],
      };
    }
    if (NOT_A_PERMISSION.test(text)) return undefined;
    const action = firstCapture(text, ...ACTIONS);
    const identity = firstCapture(text, ...IDENTITIES);
    const scope = firstCapture(text, ...SCOPES);
    const call = firstCapture(text, OPERATION) ?? failedFunction(text);
    const permission = action ? code(action) : call && `the permission behind ${code(call)}`;
    const who = identity ? code(identity) : "the job's identity";
    return {
      headline: `The cloud identity lacks ${permission ?? "a permission"}`,
      cause: action
        ? `The credentials work, but ${who} may not do that${scope ? ` on ${code(scope)}` : ""}${resource ? `, which ${resourceLabel(resource)} needs` : ""}.`
        : `The cloud refuses ${who}: ${code(lineMatching(text, ACCESS_DENIED) ?? "")}.`,
      steps: [
        text.includes("explicit deny")
          ? {
              text: "A policy denies this explicitly, so no further grant helps. Ask the owner of that policy for an exception.",
            }
          : {
              text: `Grant ${permission ?? "the missing permission"} to ${who}.${action ? "" : " The cloud's audit log names the refused action."}`,
            },
        {
          text: "If it should have that already, check that the job logs in to the right account, and as the right role.",
        },
      ],
      subjects: action ? [action] : subjectOf(message),
    };
  },
} satisfies Rule;
