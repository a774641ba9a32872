import { isDeepStrictEqual } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { bestMatches, diagnose, familyOf } from "../../src/diagnose/diagnose.ts";
import { DEFAULT_CONFIG } from "../../src/model/config.ts";
import { RULES } from "../../src/rules/catalog.generated.ts";
import { loadCases } from "../support/cases.ts";
import { replay } from "../support/replay.ts";

/** Each `broad` and each entry of a `yieldsTo`, with its rule as it would be without it. */
const ENTRIES = RULES.flatMap((rule) => [
  ...(rule.broad ? [{ name: `${rule.id} is broad`, rule, without: { ...rule, broad: undefined } }] : []),
  ...(rule.yieldsTo ?? []).map((id) => ({
    name: `${rule.id} yields to ${id}`,
    rule,
    without: { ...rule, yieldsTo: rule.yieldsTo.filter((other) => other !== id) },
  })),
]);

/** The causes, and the rules of one family that only the alphabet chooses between. */
function resultOf(evidence, rules) {
  const inspected = new Set(
    rules.flatMap((rule) => rule.inspect?.(evidence, DEFAULT_CONFIG) ?? []).flatMap((found) => found.explains ?? []),
  );
  const ties = evidence.run.messages
    .filter((message) => !inspected.has(message))
    .map((message) => bestMatches(message, evidence, rules, []).map(({ rule }) => rule))
    .map((best) => best.filter((rule) => familyOf(rule) === familyOf(best[0])).map(({ id }) => id))
    .filter((ids) => ids.length > 1);
  return { ties, causes: diagnose(evidence, rules).causes.map(({ rule, diagnosis }) => [rule.id, diagnosis.headline]) };
}

const ties = [];
const needed = new Set();

beforeAll(async () => {
  for (const entry of loadCases()) {
    await replay(entry, {
      inspect({ evidence }) {
        const matching = RULES.filter(
          (rule) => rule.inspect || evidence.run.messages.some((one) => bestMatches(one, evidence, [rule], []).length),
        );
        const result = resultOf(evidence, matching);
        ties.push(...result.ties.map((ids) => `${entry.id}: ${ids.join(" and ")}`));
        for (const { name, rule, without } of ENTRIES) {
          if (needed.has(name) || !matching.includes(rule)) continue;
          if (!isDeepStrictEqual(resultOf(evidence, matching.with(matching.indexOf(rule), without)), result))
            needed.add(name);
        }
      },
    });
  }
}, 300_000);

test("when two rules of one family match a message, one of them is broad or yields", () => {
  expect(ties).toEqual([]);
});

test("each `broad` and each entry of a `yieldsTo` changes the result of a case", () => {
  expect(ENTRIES.map(({ name }) => name).filter((name) => !needed.has(name))).toEqual([]);
});
