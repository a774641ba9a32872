import type { Files } from "../../model/source.ts";
import { literalPattern } from "../../text/pattern.ts";

/** The running workflow's file. The runner names it as `acme/shop/.github/workflows/preview.yml@refs/heads/main`. */
export function workflowPath(): string | undefined {
  return /\/(\.github\/workflows\/[^@]{1,255})@/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[1];
}

/**
 * Whether the workflow sets an input, or a key of `config-map`, from `secrets`. The runner masks such a value in the log,
 * but does not tell an action which values it masks.
 */
export function isSetFromSecrets(checkout: Files, key: string): boolean {
  const workflow = checkout.read(workflowPath() ?? "") ?? "";
  const name = String.raw`(?<![\w:-])${literalPattern(key)}["']?:`;
  const valueOnNextLine = String.raw`\s{1,100}value:`;
  const secret = String.raw`\$\{\{[^}\n]{0,100}\bsecrets[.[]`;
  return new RegExp(`${name}(?:${valueOnNextLine})?.{0,300}${secret}`).test(workflow);
}
