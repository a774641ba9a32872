import { stepsOf } from "../../forecast/steps.ts";
import type { Message } from "../../model/run.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { lineMatching, subjectOf } from "../shared/message.ts";
import { anyOf, firstCapture } from "../shared/patterns.ts";
import { collisionsFor } from "../shared/plan/collisions.ts";
import { diagnoseReuse, shapeOf } from "../shared/plan/reuse.ts";
import { resourceLabel } from "../shared/wording.ts";

const CLOUD_WORDING = anyOf(
  /[a-z]AlreadyExists?(?:Exception|Fault)?\b|failed with \\?"AlreadyExists|\bAlreadyExistsException\b|\bBucketAlreadyOwnedByYou\b|\b(?:ResourceExistsException|QueueNameExists)\b/,
  /\bInvalid\w{1,40}\.Duplicate\b|\bDuplicate(?:LoadBalancer|TargetGroup)Name\b|\bStorageAccountAlreadyTaken\b/,
  /googleapi: Error 409: [^\n]{0,400}(?:already (?:exists|own)|alreadyExists|name is not available)|code = AlreadyExists/,
  /already exists - to be managed via|cannot create already existing (?:sub)?resource/,
);
const PLAIN_WORDING = /already exists?\b/;
const CREATING = /\b[Cc]reating\b|\b(?:[Ff]ailed|[Uu]nable|Tried) to create\b|Plan apply failed/;
const NOT_A_CLOUD =
  /Kubernetes API server|\bEEXIST\b|[Ff]ile already exists|stack (?:named )?\S{1,200} already exists|^(?:Preview failed: )?resource 'urn:/;
const IDS = [
  /with the ID \\?"([^"\\\n]{1,500})/,
  /already existing (?:sub)?resource '([^'\n]{1,500})'/,
  /The resource '([^'\n]{1,500})' already exists/,
];

export default {
  id: "provider/already-exists",
  summary: "A cloud resource of that name exists already",
  doc: `Pulumi tried to create a resource whose fixed name is taken. It was made by hand or by another stack, an interrupted update
created it without recording it, or this update renames or replaces it and creates the new one before it deletes the old.

A passing plan gives this finding when the name belongs to a resource of the same stack: two names are swapped, a replacement keeps its
name, or an object is declared twice. A plain rename is \`stack/resource-renamed\`. A preview cannot see an object that the stack does not
have. For an object in a cluster, see \`kubernetes/object-already-exists\`.`,
  links: ["https://github.com/pulumi/pulumi-aws-native/issues/172"],

  inspect: (evidence) =>
    collisionsFor(evidence, "name-taken-in-cloud", shapeOf).map((group) => diagnoseReuse(evidence, group)),

  explain(message, evidence) {
    const { text, resource } = message;
    const wording = wordingIn(message);
    if (!wording) return undefined;
    const sameType = stepsOf(evidence).filter(({ type }) => type === resource?.type);
    const replaced = sameType.some(({ op, name }) => op === "replace" && name === resource?.name);
    const deleted = sameType.find(({ op }) => op === "delete");
    const id = firstCapture(text, ...IDS);
    const ownCause = replaced
      ? "This update replaces it, and Pulumi creates the new one first. Remove the fixed name so that Pulumi picks one, or set `deleteBeforeReplace` if losing the old one first is acceptable."
      : `If this update renames or moves it${deleted ? ` (it deletes ${resourceLabel(deleted)})` : ""}, add an alias to the old name.`;
    return {
      headline: resource
        ? `The name of ${resourceLabel(resource)} is already taken`
        : "A new cloud resource's name is already taken",
      cause: `Pulumi tried to create it, and the cloud says ${code(lineMatching(text, wording) ?? "")}.`,
      steps: [
        { text: ownCause },
        {
          text: `If the existing one is yours and no other stack manages it, adopt it with the \`import\` option${id ? ` and the id ${code(id)}` : ""}. Otherwise choose another name.`,
        },
      ],
      subjects: subjectOf(message),
    };
  },
} satisfies Rule;

/** Wording with no error code counts only where it must be the answer to a create. */
function wordingIn({ severity, text, resource, frames }: Message): RegExp | undefined {
  if (severity === "warning" || NOT_A_CLOUD.test(text) || /^(?:kubernetes|command):/.test(resource?.type ?? ""))
    return undefined;
  if (CLOUD_WORDING.test(text)) return CLOUD_WORDING;
  const fromCreate = frames.length === 0 && (resource ? severity === "error" : CREATING.test(text));
  return fromCreate && PLAIN_WORDING.test(text) ? PLAIN_WORDING : undefined;
}
