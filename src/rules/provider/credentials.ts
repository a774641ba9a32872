import type { Advice, Prose } from "../../model/diagnosis.ts";
import type { Evidence } from "../../model/evidence.ts";
import { knownValue } from "../../model/fact.ts";
import { code, list } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { type CredentialFailure, credentialFailureIn } from "../shared/errors/credentials.ts";
import { providerNameIn } from "../shared/errors/remote.ts";
import { lineMatching } from "../shared/message.ts";
import { anyOf, firstCapture } from "../shared/patterns.ts";
import { locateConfigKey } from "../shared/repository/stack-file.ts";
import { findPulumiStep } from "../shared/repository/workflow.ts";
import { providerLabel } from "../shared/wording.ts";

/** The providers that take a token: GitHub, Cloudflare, DigitalOcean, Hetzner, Datadog, Vault. */
const BAD_TOKEN = anyOf(
  /\b401 (?:Bad credentials|Requires authentication|Unable to authenticate you|\(request \\?"[\w-]{1,60}\\?"\) Unable to authenticate)/,
  /Invalid (?:request headers \(6003\)|API Token \(1000\)|access token \(9109\))|must provide (?:exactly )?one of \\?"api_?[kK]ey/,
  /unable to authenticate \(unauthorized\)|api_key and app_key must be set|no vault token (?:found|set)/,
);

const HEADLINES = {
  missing: (cloud: string): Prose => `Pulumi found no usable ${cloud} credentials`,
  expired: (cloud: string): Prose => `The ${cloud} credentials have expired`,
  rejected: (cloud: string): Prose => `${cloud} rejects the credentials`,
};

export default {
  id: "provider/credentials",
  summary: "A cloud's credentials are missing, wrong or expired",
  doc: `Most providers check their credentials as they start, so a preview needs them too. They come from the step's environment, a
login step before it, or the stack's configuration. A profile that the stack file names must exist on the runner as well.

The same errors from the state bucket are \`stack/backend-access\`, and from the key service \`stack/secret-decryption\`. A known
identity that lacks a permission is \`provider/permission-denied\`. On a fork's or Dependabot's run, see \`ci/secrets-withheld\`.`,
  links: ["https://github.com/pulumi/pulumi-aws/pull/3310"],

  explain(message, evidence) {
    const { text } = message;
    const failure = credentialFailureIn(text);
    if (failure) {
      const { cloud, fault, pattern } = failure;
      const profile =
        cloud.name === "AWS" && fault === "missing" ? locateConfigKey(evidence, "aws:profile") : undefined;
      const dropProfile = {
        text: "The stack file sets `aws:profile`, which a runner does not have. Remove it, and set `AWS_PROFILE` on your own machine instead.",
      };
      return {
        headline: HEADLINES[fault](cloud.name),
        cause: causeOf(failure, text, evidence),
        steps: [...(profile ? [dropProfile] : []), ...stepsFor(failure)],
        subjects: [providerNameIn(message) ?? cloud.name],
        facts: [`The provider says ${code(lineMatching(text, pattern) ?? "")}.`],
        at: profile ?? findPulumiStep(evidence)?.location,
      };
    }
    if (!BAD_TOKEN.test(text)) return undefined;
    const provider = providerNameIn(message);
    return {
      headline: `${providerLabel(provider)} has no valid token`,
      cause: `Its token is missing, expired or miscopied: ${code(lineMatching(text, BAD_TOKEN) ?? "")}.`,
      steps: [
        {
          text: "Pass a current token in the step's `env`, or set it in the provider's namespace with `pulumi config set --secret`. An explicit provider does not read the stack's configuration.",
        },
      ],
      subjects: provider ? [provider] : [],
    };
  },
} satisfies Rule;

function causeOf({ cloud, fault, pattern }: CredentialFailure, text: string, evidence: Evidence): Prose {
  if (text.includes("only supported as a User")) {
    return "The Azure CLI is logged in as a service principal, and this provider takes only a user's login from it. It needs the principal's identity in the `ARM_*` variables.";
  }
  if (fault === "expired")
    return "The session ended before or during this run. A token that is stored in a secret or in an explicit provider's state does not renew itself.";
  if (fault === "rejected") {
    return `Credentials were found, but the login fails with ${code(pattern.exec(text)?.[0] ?? "")}. The key is revoked or miscopied, or the role does not trust this identity: a pull request's OIDC subject differs from a branch's.`;
  }
  const profile = firstCapture(text, /failed to get shared config profile, ([\w.@+-]{1,100})/);
  if (profile) return `The provider is told to use the profile ${code(profile)}, which this machine does not have.`;
  const variables = knownValue(evidence.variables);
  const empty = cloud.variables.filter((name) => variables?.[name] === "");
  if (empty.length > 0)
    return `The step sets ${list(empty.map(code))} to nothing, as it does when the secret is misspelt or is not available to this job.`;
  const none = variables && cloud.variables.every((name) => variables[name] === undefined);
  return `The provider needs them even for a preview${none ? `, and the step has none of ${list(cloud.variables.map(code), 5, "or")}` : ", and found none in the environment, the configuration or a login"}.`;
}

function stepsFor({ cloud, fault }: CredentialFailure): Advice[] {
  if (fault === "missing") return [cloud.login];
  const check = { text: "Test the same credentials in a step just before Pulumi:", code: cloud.whoAmI };
  return fault === "expired"
    ? [{ text: "Log in again, right before the Pulumi step, with a session that outlasts the run." }, check]
    : [check, { text: "Replace the stored secret, or let the role trust this repository's `pull_request` runs." }];
}
