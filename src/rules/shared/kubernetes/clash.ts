import { type Provider, stackSettings } from "../../../forecast/kubernetes/provider.ts";
import { providerVersion } from "../../../forecast/providers.ts";
import type { Prose } from "../../../model/diagnosis.ts";
import type { Evidence } from "../../../model/evidence.ts";
import { knownValue } from "../../../model/fact.ts";
import { SECRET_VALUE } from "../../../model/run.ts";
import { stringAt } from "../../../model/source.ts";
import { defaultProviderVersion } from "../../../pulumi/urn.ts";
import { code } from "../../../text/prose.ts";
import { isBefore } from "../../../text/version.ts";

/** What `up` does when it creates an object that exists, and deletes the old one afterwards. */
export interface Clash {
  result: "deletes" | "fails" | "unknown";
  /** One sentence, with the version and the setting that decide it. */
  explanation: Prose;
}

const PLAIN_CREATE_SINCE = "4.29.0";
const LOSES = "the create overwrites the object, the delete removes it, and `up` reports success";
const FAILS = '`up` fails with "already exists"';

export function clashOf(evidence: Evidence, provider: Provider | undefined): Clash {
  const setting = (input: string, variable: string): string | undefined => {
    const value = (provider?.inputs ?? stackSettings(evidence))[input] ?? knownValue(evidence.variables)?.[variable];
    return value === undefined || value === null ? undefined : String(value);
  };
  const serverSide = setting("enableServerSideApply", "PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY");
  const upsert = setting("upsertExistingObjects", "PULUMI_K8S_UPSERT_EXISTING_OBJECTS");
  const version =
    stringAt(provider?.inputs, "version") ??
    defaultProviderVersion(provider?.name ?? "") ??
    providerVersion(evidence, "kubernetes");

  if (serverSide === "false")
    return {
      result: "fails",
      explanation: `With client-side apply (${code("enableServerSideApply")} is off), ${FAILS}.`,
    };
  if (version === undefined || serverSide === SECRET_VALUE || upsert === SECRET_VALUE)
    return {
      result: "unknown",
      explanation: `With providers 4.0 to 4.28 ${LOSES}; with others, or with client-side apply, ${FAILS}.`,
    };
  const subject = `With provider ${version}${provider ? "" : " and its default settings"}`;
  if (!isBefore(version, PLAIN_CREATE_SINCE))
    return upsert === "true"
      ? { result: "deletes", explanation: `Since ${code("upsertExistingObjects")} is on, ${LOSES}.` }
      : { result: "fails", explanation: `${subject}, ${FAILS}.` };
  // Server-side apply is the default from 4.0.0, and was in 3.22.0 alone.
  const byDefault = version === "3.22.0" || !isBefore(version, "4.0.0");
  const applies = serverSide === undefined ? byDefault : serverSide === "true";
  return applies
    ? { result: "deletes", explanation: `${subject}, which applies server-side, ${LOSES}.` }
    : { result: "fails", explanation: `${subject}, which applies client-side, ${FAILS}.` };
}

export function outlookOf({ result }: Clash, count: number): Prose {
  const loss = `delete ${count === 1 ? "a live object" : `${count} live objects`}`;
  return `${code("pulumi up")} will ${{ deletes: loss, fails: "fail", unknown: `fail or ${loss}` }[result]}`;
}
