import type { Evidence } from "../model/evidence.ts";
import type { ResourceState, Step } from "../model/run.ts";
import { type JsonObject, stringAt } from "../model/source.ts";
import { kindOf, packageOf } from "../pulumi/urn.ts";
import { type Identity, inputOf, isHidden, nameKeys, type Side } from "./identity.ts";
import { EVERYWHERE, type Place } from "./place.ts";
import { type Provider, providerOf } from "./providers.ts";
import { stepsOf } from "./steps.ts";
import { resourceTypeOf, unversioned } from "./types/index.ts";

/** The inputs that say where an object is. One that is unset comes from the provider. */
const LOCATIONS = ["project", "region", "location", "zone"];

/** The provider settings that choose an account, by cloud. For any other provider, all of them may. */
const CREDENTIALS: [RegExp, string[]][] = [
  [/^aws/, ["profile", "accessKey", "assumeRole", "assumeRoles", "assumeRoleWithWebIdentity", "roleArn"]],
  [/^(?:gcp|google)/, ["project"]],
  [/^azure(?:-native)?$/, ["subscriptionId"]],
];

/** The outputs by which other resources refer to one. */
const HANDLES = ["arn", "name", "url", "selfLink"];

/** For a type with no row, the inputs that may name the object's parent. */
const PARENT_INPUT =
  /^(?:instance|repository|restApi|domain|service|cluster|database|schema)$|[a-z](?<![Dd]isplay|[Ff]riendly|[Kk]ey|[Rr]ole)(?:Id|Arn|Name)$/;

/** Identifies the objects of one plan that are outside Kubernetes. */
export class CloudObjects {
  readonly #evidence: Evidence;
  readonly #places = new Map<Provider, Place>();
  /** The AWS account behind each set of credentials, as the deployed resources' ARNs show it. */
  readonly #accounts = new Map<string, string>();

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    for (const step of stepsOf(evidence)) {
      const account = step.op === "read" ? undefined : accountIn(stringAt(step.old?.outputs, "arn") ?? "");
      const provider = account && providerOf(evidence, step, "old");
      if (provider) this.#accounts.set(this.#providerPlace(provider, packageOf(step.type)).access, account);
    }
  }

  /** Undefined for a component, a provider and Pulumi's own types. */
  identify(step: Step, side: Side): Identity | undefined {
    const state = step[side];
    const pack = packageOf(step.type);
    if (state?.custom === false || step.type.startsWith("pulumi:")) return undefined;
    const kind = unversioned(step.type);
    const type = resourceTypeOf(step.type) ?? guessedType(step.type, state);
    const provider = providerOf(this.#evidence, step, side);
    const base = { step, side, kind, type };
    if (!state || !provider) return { ...base, names: {}, place: EVERYWHERE, keys: [], needs: [], handles: [] };

    const names = namesOf(type, state, side);
    const needs = Object.entries(names).flatMap(([input, value]) => {
      const owner = type.attachedTo?.[input];
      if (owner) return [{ input, handle: `${pack}:${owner} ${value}` }];
      return type.source === "guessed" && PARENT_INPUT.test(input) ? [{ input, handle: `id ${value}` }] : [];
    });
    const handles = [state.id, Object.values(names)[0], ...HANDLES.map((output) => stringAt(state.outputs, output))]
      .filter((value) => value && !isHidden(value))
      .map((value) => `${kind} ${value}`);
    return {
      ...base,
      names,
      place: this.#placeOf(type, state, provider, pack),
      keys: nameKeys(kind, names),
      needs,
      handles: state.id ? [...handles, `id ${state.id}`] : handles,
    };
  }

  #placeOf(type: Identity["type"], { inputs }: ResourceState, provider: Provider, pack: string): Place {
    if (type.scope === "global") return EVERYWHERE;
    const home = this.#providerPlace(provider, pack);
    const regional = pack.startsWith("aws") && type.scope !== "account";
    const matter = LOCATIONS.filter((input) => type.identity.includes(input) || (regional && input === "region"));
    const details = Object.fromEntries(
      matter.map((input) => [input, shown(inputs[input] ?? provider.inputs[input])?.toLowerCase()]),
    );
    const address = details.project ?? home.address ?? this.#accounts.get(home.access);
    return { access: home.access, address, details: { ...home.details, ...details } };
  }

  #providerPlace(provider: Provider, pack: string): Place {
    const place = this.#places.get(provider) ?? accountOf(provider, pack);
    this.#places.set(provider, place);
    return place;
  }
}

function shown(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" && !isHidden(value) ? value : undefined;
}

function accountIn(text: string): string | undefined {
  return [...text.matchAll(/\barn:aws[\w-]{0,20}:[\w-]{1,40}:[\w-]{0,30}:(\d{12}):/g)].at(-1)?.[1];
}

function accountOf({ inputs, visible, id }: Provider, pack: string): Place {
  const credentials = CREDENTIALS.find(([cloud]) => cloud.test(pack))?.[1];
  const settings = credentials ?? Object.keys(inputs).filter((key) => !/^(?:version$|__)/.test(key));
  const values = settings.toSorted().flatMap((key) => (inputs[key] ? [[key, inputs[key]] as const] : []));
  const text = JSON.stringify([pack, values]);
  const hidden = !visible || values.some(([, value]) => isHidden(value));
  const address = accountIn(text) ?? shown(inputs.project) ?? shown(inputs.subscriptionId);
  if (hidden) return { access: `${pack} ${id}`, address, details: {} };
  return { access: text, address, details: credentials ? {} : { settings: text } };
}

function namesOf({ identity }: Identity["type"], state: ResourceState, side: Side): Identity["names"] {
  const inputs = identity.filter((input) => !LOCATIONS.includes(input));
  // There is one in each place, as with a project's IAM policy.
  if (inputs.length === 0 && identity.length > 0) return { only: "" };
  const names = Object.fromEntries(inputs.map((input) => [input, inputOf(state, input)]));
  const [own = ""] = inputs;
  if (names[own] === "" && side === "old") names[own] = stringAt(state.outputs, own) ?? "";
  const leftToTheCloud = names[own] === "" && state.inputs[`${own}Prefix`] !== undefined;
  return leftToTheCloud || Object.values(names).every((value) => value === "") ? {} : names;
}

/** A row for a type that has none, from how providers usually name their inputs. */
function guessedType(type: string, state: ResourceState | undefined): Identity["type"] {
  const inputs: JsonObject = state?.inputs ?? {};
  const noun = kindOf(type);
  const lowered = noun.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  const own = ["name", `${lowered}Name`, `${lowered}Id`, `${lowered}Identifier`, "identifier"].find(
    (input) => inputs[input],
  );
  const parents = Object.keys(inputs).filter((input) => input !== own && PARENT_INPUT.test(input));
  return {
    noun: /^\w{1,60}$/.test(noun) ? noun : "resource",
    identity: own ? [own, ...parents.sort(), ...LOCATIONS] : [],
    secondCreate: "unknown",
    protectedBy: [{ deletionProtection: true }, { deletionProtectionEnabled: true }],
    keptBy: [{ deletionPolicy: "ABANDON" }, { skipDestroy: true }],
    source: "guessed",
  };
}
