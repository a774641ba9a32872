import { expect, it } from "vitest";
import { checkArguments, flagValue } from "../../../src/pulumi/arguments.ts";

it.each([
  [["--stack", "prod"], "prod"],
  [["--stack=prod"], "prod"],
  [["-s", "prod"], "prod"],
  [["-s=prod"], "prod"],
  [["-sprod"], "prod"],
  [["--stack=dev", "-s", "prod"], "prod"],
  [["--stack-trace", "--show-sames"], undefined],
])("finds the stack in %j", (args, stack) => {
  expect(flagValue(args, "--stack", "-s")).toBe(stack);
});

it("refuses another directory, however the flag is spelt", () => {
  expect(() => checkArguments(["-Cinfra"])).toThrow(/own --cwd/);
});
