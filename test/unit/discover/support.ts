import { parseConfig } from "../../../src/config/parse.ts";
import { discoverStacks } from "../../../src/discover/stacks.ts";
import { filesOf } from "../pulumi/reading.ts";

export const project = (directory, runtime, more = "", stacks = ["dev"]) => ({
  [`${directory}/Pulumi.yaml`]: `name: x\nruntime: ${runtime}\n${more}`,
  ...Object.fromEntries(stacks.map((stack) => [`${directory}/Pulumi.${stack}.yaml`, ""])),
});

export function matrix(files, changed, config = "", defaults = []) {
  const repository = { files: filesOf(files), links: new Map(), submodules: [], isSparse: false };
  return discoverStacks(repository, changed, parseConfig(config, []), defaults).include;
}

export const selected = (...args) => matrix(...args).map((job) => `${job["work-dir"]}:${job["stack-name"]}`);
