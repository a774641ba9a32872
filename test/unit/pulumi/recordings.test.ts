import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { read } from "./reading.ts";

const FOLDER = "test/recordings";
const recorded = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
const errorsOf = (run) =>
  run.messages.filter(({ severity }) => severity === "error").map(({ text }) => text.split("\n")[0]);

it.each(names)("finds each error of %s in its text log too, and only once in both", (name) => {
  const [events, log] = [recorded(name), recorded(name.replace(/jsonl$/, "log"))];
  const end = { live: true, exitCode: 1 };
  const fromText = errorsOf(read({ log, ...end }));
  expect(fromText).toEqual(expect.arrayContaining(errorsOf(read({ events, ...end }))));
  expect(errorsOf(read({ log, events, exitCode: 1 })).sort()).toEqual(fromText.sort());
});

it("tells a destroy from an update by its events", () => {
  expect(read({ events: recorded("healthy/objects/destroy.jsonl") }).command).toBe("destroy");
});
