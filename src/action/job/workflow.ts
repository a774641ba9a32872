import type { Checkout } from "../../evidence/checkout.ts";
import { readOrigins } from "../../evidence/secrets/workflow.ts";
import { secretsOfVariable } from "../../secrets/variables.ts";
import { type ActionStep, addSecret } from "./step.ts";

/** Inputs that an error may quote, and that teams often keep among their secrets. */
const ADDRESS_INPUTS = ["cloud-url", "secrets-provider", "pulumi-mirror"];

/** Has the addresses among the inputs redacted, as far as the workflow sets them from `secrets`. */
export function addAddressSecrets(step: ActionStep, checkout: Checkout): void {
  const given = ADDRESS_INPUTS.filter((name) => step.inputs.text(name));
  if (given.length === 0) return;
  const origins = readOrigins(checkout);
  for (const name of given) {
    const origin = origins.of("inputs", name, step.inputs.text(name));
    for (const part of origin.kind === "secret" ? origin.parts : []) addSecret(step, part);
  }
}

/** Tells what is secret in a value of `config-map` that is not marked `secret`. */
export function configMapSecrets({ inputs }: ActionStep, checkout: Checkout): (key: string, value: string) => string[] {
  const origins = readOrigins(checkout);
  const whole = origins.of("inputs", "config-map", inputs.text("config-map"));
  return (key, value) => {
    // The workflow names no key when one secret holds the whole map.
    const isInSecretMap = whole.kind === "secret" && !origins.mentions(key);
    return isInSecretMap ? [value] : secretsOfVariable(key, value, origins.of("config", key, value));
  };
}
