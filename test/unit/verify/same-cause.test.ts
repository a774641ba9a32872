import { expect, test } from "vitest";
import { diagnose } from "../../../src/diagnose/diagnose.ts";
import { RULES } from "../../../src/rules/catalog.generated.ts";
import { isSameCause } from "../../../src/verify/same-cause.ts";
import { caseById } from "../../support/cases.ts";
import { inputsOf, replay } from "../../support/replay.ts";

test("a cause is the same whichever of its resources failed first, and another cause is not", async () => {
  const causeOf = async (id, reword = (log) => log) => {
    const entry = caseById(id);
    const inputs = inputsOf(entry);
    const { evidence } = await replay(entry, { inputs: { ...inputs, log: reword(inputs.log), events: undefined } });
    return diagnose(evidence, RULES).causes[0];
  };
  const id = "kubernetes/crd-status-field/service-in-a-config-file";
  const service = await causeOf(id);
  const namespace = await causeOf(id, (log) => log.replaceAll("Service._internal_init", "Namespace._internal_init"));
  expect(namespace.messages[0].text).not.toBe(service.messages[0].text);
  expect(isSameCause(service, namespace)).toBe(true);
  expect(isSameCause(service, await causeOf("kubernetes/crd-status-field/crd-in-a-chart-on-an-old-sdk"))).toBe(false);
});
