import { expect, test } from "vitest";
import { redactReport } from "../../../src/report/redact.ts";
import { createRedactor } from "../../../src/secrets/redact.ts";

test("a field is exempt by its path, and another of the same name is not", () => {
  const secret = "0a1b2c3d4e5f6a7b8c9d";
  const fields = (value) => ({ before: value, after: value, id: value, command: value, stack: value, diff: value });
  const report = (inPlan) => ({
    stack: secret,
    patch: { id: secret, files: [{ before: secret, after: secret }] },
    plan: { entries: [{ changes: [fields(inPlan)] }], outputs: [fields(inPlan)] },
  });
  expect(redactReport(report(secret), createRedactor({}, [secret]))).toEqual(report("***"));
});
