import { parse } from "yaml";
import type { Checkout } from "../../evidence/checkout.ts";
import { InputError } from "../../model/errors.ts";
import { isObject, stringAt } from "../../model/source.ts";
import { readYaml } from "../../parse/yaml.ts";
import { code } from "../../text/prose.ts";
import { type ActionStep, addSecret } from "../job/step.ts";
import { configMapSecrets } from "../job/workflow.ts";

const SHAPE = "such as `aws:region: { value: eu-west-1, secret: false }`";

/** The input `config-map`, as arguments of `pulumi config set-all`. No message quotes a value, which may be a secret. */
export function readConfigMap(step: ActionStep, checkout: Checkout): string[] {
  const text = step.inputs.text("config-map");
  const documents = readYaml(text);
  if (!documents.ok) throw new InputError(`\`config-map\` is not valid YAML, at its line ${documents.line}.`);
  const map = documents.value[0]?.value ?? {};
  if (!isObject(map) || documents.value.length > 1)
    throw new InputError(`\`config-map\` must be one YAML map, with entries ${SHAPE}.`);
  // As numbers, the version `1.10` and the account `012345678901` would each lose a digit.
  const asWritten: unknown = parse(text, { schema: "failsafe", merge: true, logLevel: "silent" });
  const secretsOf = configMapSecrets(step, checkout);
  return Object.entries(map).flatMap(([key, entry]) => {
    if (!isObject(entry) || entry.value === undefined)
      throw new InputError(`\`config-map\` gives ${code(key)} no \`value\`. It takes entries ${SHAPE}.`);
    const { value: given, secret = false, ...others } = entry;
    if (Object.keys(others).length > 0)
      throw new InputError(
        `\`config-map\` gives ${code(key)} more than \`value\` and \`secret\`. Check their spelling, and quote a value that holds a comma.`,
      );
    if (!/^(?:true|false|null)$/i.test(String(secret)))
      throw new InputError(`In \`config-map\`, the \`secret\` of ${code(key)} must be \`true\` or \`false\`.`);
    const isSecret = /true/i.test(String(secret));
    const scalar = typeof given === "number" ? (stringAt(asWritten, key, "value") ?? given) : (given ?? "");
    const value = typeof scalar === "object" ? JSON.stringify(scalar) : String(scalar);
    for (const each of isSecret ? [value] : secretsOf(key, value)) addSecret(step, each);
    return [isSecret ? "--secret" : "--plaintext", `${key}=${value}`];
  });
}
