// The report comes from the engine's events. These tests hold it against the text that the same run printed under `--diff`.
import { expect, test } from "vitest";
import { parsePath } from "../../../src/model/property.ts";
import { loadCases } from "../../support/cases.ts";
import { inputsOf, replay } from "../../support/replay.ts";

const HEADING = /^ *(?:[-+~]{1,2} ?)?\S+: \((same|create|update|delete|replace|create-replacement|delete-replaced)\)$/;
const PROPERTY = /^ *(?:([-+~]) +)?(?:\[(\d+)\]|([^ :]+) *):(?: (.*))?$/;
const OPENING = /^(?:\((?:json|yaml)\) )?[{[]$/;

const leaf = (sign, path, value) => ({ sign, path, value });

function printedValue(text) {
  if (/^(?:\[unknown\]|output<\w+>)$/.test(text)) return "[computed by up]";
  return text.startsWith('"') ? JSON.parse(text) : text;
}

/** By resource, each value that the text marks as going or coming. The stack's outputs are under `outputs`. */
function printedChanges(log) {
  const resources = new Map();
  let [op, leaves, open, text] = [undefined, [], [], undefined];
  for (const line of log.split("\n").filter((each) => !each.startsWith("@ "))) {
    const [heading, name] = [HEADING.exec(line), /^ *\[urn=.*?::.*?::(?:.*\$)?(.*)\]$/.exec(line)?.[1]];
    const indent = line.search(/\S/);
    if (text && indent <= text.indent) text = undefined;
    const [, sign, index, key, rest = ""] = PROPERTY.exec(line) ?? [];
    if (line === "Resources:") break;
    if (heading) [op, open] = [heading[1], []];
    else if (name || line.trim() === "--outputs:--") {
      leaves = [];
      // Below a resource, these are its predicted outputs, which are no change that the program makes.
      if (name || indent <= 4) resources.set(name ? `${op} ${name}` : "outputs", leaves);
    } else if (text) {
      const [, mark, content] = /^ *([-+]) (.*)$/.exec(line) ?? [];
      if (mark) leaves.push(leaf(mark, text.path, content));
    } else if (/^ *(?:[-+~] )?[}\]]$/.test(line)) open.pop();
    else if (index ?? key) {
      const step = { key: index ? Number(index) : key, sign: sign ?? open.at(-1)?.sign.replace("~", "") ?? "" };
      const path = [...open, step].map((each) => each.key);
      if (OPENING.test(rest)) open.push(step);
      else if (rest === "" && sign === "~") text = { path, indent };
      else if (step.sign === "~")
        leaves.push(...rest.split(" => ").map((side, at) => leaf("-+"[at], path, printedValue(side))));
      else if (step.sign || op === "create") leaves.push(leaf(step.sign || "+", path, printedValue(rest)));
    }
  }
  return resources;
}

function flattened(sign, path, value) {
  if (typeof value !== "object") return [leaf(sign, path, String(value))];
  return Object.entries(value).flatMap(([key, item]) =>
    flattened(sign, [...path, Array.isArray(value) ? Number(key) : key], item),
  );
}

function reportedLeaves(changes) {
  const side = (sign, path, text) =>
    text === null ? [] : flattened(sign, parsePath(path), /^(?:\{"|\[["{\d])/.test(text) ? JSON.parse(text) : text);
  return changes.flatMap(({ path, before, after }) => [...side("-", path, before), ...side("+", path, after)]);
}

const exact = (leaves) => leaves.map(({ sign, path, value }) => `${sign} ${JSON.stringify(path)} ${value}`).sort();

/** The CLI shows an insertion as a change to each later item. A value that only moves to another index cancels out. */
function withoutMoves(leaves) {
  const net = new Map();
  for (const { sign, path, value } of leaves) {
    const key = `${JSON.stringify(path.filter((part) => typeof part === "string"))} ${value}`;
    net.set(key, (net.get(key) ?? 0) + (sign === "+" ? 1 : -1));
  }
  return Object.fromEntries([...net].filter(([, count]) => count !== 0));
}

const cases = loadCases("^plans/");

test("there are twenty plans, of Kubernetes and of AWS", () => {
  expect(cases.length).toBeGreaterThanOrEqual(20);
  expect(new Set(cases.map(({ group }) => group))).toEqual(new Set(["plans/aws", "plans/kubernetes"]));
});

test.each(cases.map((entry) => [entry.id, entry]))(
  "%s has the changes that Pulumi printed, and no other",
  async (_, entry) => {
    const { plan, changes: totals } = (await replay(entry)).report;
    const printed = printedChanges(inputsOf(entry).log);
    const rows = [...plan.entries, { op: "", type: "", name: "outputs", changes: plan.outputs }];
    const { same, ...counted } = totals;
    const ops = plan.entries.map(({ op }) => op);
    expect(Object.fromEntries(ops.map((op) => [op, ops.filter((other) => other === op).length]))).toEqual(counted);
    expect([...printed.keys()].filter((key) => /^(?:create|update|delete|replace) /.test(key)).sort()).toEqual(
      plan.entries.map(({ op, type, name }) => `${op} ${type}::${name}`).sort(),
    );
    expect(rows.flatMap(({ changes }) => changes).length).toBeGreaterThan(0);

    for (const { op, type, name, changes } of rows.filter((row) => row.op !== "delete")) {
      const ours = reportedLeaves(changes);
      // The bridge's own bookkeeping is no property, and an empty map that goes is no change.
      const theirs = (printed.get(type ? `${op} ${type}::${name}` : name) ?? []).filter(
        ({ sign, path, value }) => path[0] !== "__meta" && !(sign === "-" && value === "{}"),
      );
      const resizesList = changes.some(
        ({ path, before, after }) => /\[\d+\]$/.test(path) && (before === null || after === null),
      );
      // Of a new resource, the report has only the main inputs.
      if (op === "create") expect(exact(theirs), name).toEqual(expect.arrayContaining(exact(ours)));
      else if (resizesList) expect(withoutMoves(ours), name).toEqual(withoutMoves(theirs));
      else expect(exact(ours), name).toEqual(exact(theirs));
    }
  },
);
