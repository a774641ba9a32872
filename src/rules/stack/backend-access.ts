import type { Evidence } from "../../model/evidence.ts";
import { stringAt } from "../../model/source.ts";
import { code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { credentialFailureIn } from "../shared/errors/credentials.ts";
import { ACCESS_DENIED, isOnlyTransient } from "../shared/errors/remote.ts";
import { lineMatching } from "../shared/message.ts";
import { anyOf, firstCapture } from "../shared/patterns.ts";
import { backendUrlOf, SELF_MANAGED_URL } from "../shared/repository/project-file.ts";
import { stackFileOf } from "../shared/repository/stack-file.ts";
import type { Reason } from "../shared/wording.ts";

const UNREADABLE = anyOf(
  /(?:error listing stacks|failed to load checkpoint|problem logging in): blob \(/,
  /blob \(key \\?"[^"\n]{0,200}\.pulumi[/\\]|read \\?"\.pulumi[/\\]{1,4}meta\.yaml/,
  /unable to open (?:state (?:directory|bucket|store)|bucket \\?"?(?:s3|gs|azblob|file):)|could not list bucket/,
  /unable to check if bucket|bucket (?:s3|gs|azblob|file):\/\/\S{1,300} is not accessible|missing google credentials/,
);
const WRONG_REGION =
  /MissingRegion|A region must be set|Invalid region|BucketRegionError|PermanentRedirect|AuthorizationHeaderMalformed/;
const NO_BUCKET = /NoSuchBucket|ContainerNotFound|bucket doesn't exist|bucket does not exist/;
const NO_PATH = /no such file or directory|cannot find the (?:file|path)/;
const NO_STACK_FILE = /failed to load checkpoint: blob (?:\(key [^)\n]{1,300}\) )?\(code=NotFound\)/;
const NO_ACCOUNT = /accountName is required|AZURE_STORAGE_ACCOUNT|decode account key/;

export default {
  id: "stack/backend-access",
  summary: "The self-managed backend's bucket or folder cannot be read",
  doc: `The CLI reads the state before it loads any provider, with the step's own credentials and region. Provider settings such as
\`aws:region\` and \`aws:profile\`, and the \`ARM_*\` variables, do not apply to it.

Log in to the cloud before the Pulumi step, and put the region or storage account in the backend's URL.`,
  links: ["https://github.com/pulumi/pulumi/issues/13007"],
  causedBy: "environment",

  explain({ text }, evidence) {
    if (!UNREADABLE.test(text) || isOnlyTransient(text)) return undefined;
    const url = firstCapture(text, SELF_MANAGED_URL) ?? firstCapture(backendUrlOf(evidence) ?? "", SELF_MANAGED_URL);
    return {
      headline: `Pulumi cannot reach its state in ${url ? code(url) : "the self-managed backend"}`,
      ...reasonFor(text, url, evidence),
      subjects: url ? [url] : [],
    };
  },
} satisfies Rule;

function reasonFor(text: string, url: string | undefined, evidence: Evidence): Reason {
  const failure = credentialFailureIn(text);
  if (failure) {
    const cause = `The ${failure.cloud.name} credentials for the state bucket are ${failure.fault}. The backend uses the step's own, and none of the provider's settings.`;
    const azure =
      "Run `azure/login` before the Pulumi step, or pass `AZURE_STORAGE_KEY`: the backend does not read the `ARM_*` variables.";
    return { cause, steps: [failure.cloud.name === "Azure" ? { text: azure } : failure.cloud.login] };
  }
  if (WRONG_REGION.test(text)) {
    const region = stringAt(stackFileOf(evidence)?.value, "config", "aws:region");
    const guess = region ? ` The stack deploys to ${code(region)}; the bucket may be there too.` : "";
    return {
      cause: "The bucket's region is missing or wrong. The backend does not read `aws:region`.",
      steps: [{ text: `Set \`AWS_REGION\` in the step's \`env\`, or add \`?region=\` to the backend's URL.${guess}` }],
    };
  }
  if (NO_ACCOUNT.test(text)) {
    return {
      cause: "The storage account's name or key is missing or malformed.",
      steps: [
        {
          text: "Set `AZURE_STORAGE_ACCOUNT` (or add `?storage_account=` to the URL), and check `AZURE_STORAGE_KEY` if you use one.",
        },
      ],
    };
  }
  if (NO_STACK_FILE.test(text) && !NO_BUCKET.test(text)) {
    return {
      cause:
        "The stack's state file is not there. Either the stack was never created in this backend, or a failed write lost the file.",
      steps: [
        {
          text: "Check the backend's URL and the stack's name. After a failed write, a `.bak` file beside it holds the last state.",
        },
      ],
    };
  }
  if (NO_BUCKET.test(text) || NO_PATH.test(text)) {
    return url?.startsWith("file:")
      ? {
          cause:
            "That folder does not exist on this machine. A fresh runner has only what the job checks out or restores.",
          steps: [
            { text: "Correct the path, or restore the folder before this step. An empty folder would hold no stacks." },
          ],
        }
      : {
          cause: "The bucket or container does not exist, and Pulumi does not create one.",
          steps: [
            {
              text: "Correct its name in `cloud-url` or `backend.url`, and check that the job logs in to the account that owns it.",
            },
          ],
        };
  }
  if (ACCESS_DENIED.test(text) || text.includes("permission denied")) {
    const grants =
      "`s3:ListBucket` and `s3:GetObject` on AWS, `roles/storage.objectViewer` on Google Cloud, or Storage Blob Data Reader on Azure";
    return {
      cause:
        "The storage refuses the step's identity. It is the wrong identity, or it lacks access to the `.pulumi/` prefix.",
      steps: [{ text: `Let it read the state: ${grants}. \`pulumi up\` must write and delete there too.` }],
    };
  }
  return {
    cause: `The storage says ${code(lineMatching(text, UNREADABLE) ?? "")}.`,
    steps: [{ text: "Check the backend's URL, and that the job logs in to that cloud before the Pulumi step." }],
  };
}
