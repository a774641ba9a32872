import type { WorkflowAssignment } from "./assignments.ts";
import { type Assignment, partsOf, referencesOf } from "./expressions.ts";

/** Where a value comes from. The runner knows which values are secret, but does not tell an action. */
export type Origin =
  /** Made from `secrets`. The parts are the value without what the workflow writes around them. */
  | { kind: "secret"; parts: string[] }
  /** Written out in the repository. */
  | { kind: "committed" }
  /** Made only from contexts that cannot hold a secret, such as `vars`. */
  | { kind: "public" }
  | { kind: "unknown" };

const SECRET_CONTEXT = /^(?:secrets(?:\.|$)|github\.token$)/;

/** Follows `secrets` through a workflow's variables, inputs and scripts. */
export class Origins {
  readonly #assignments: WorkflowAssignment[];
  /** The references, such as `env.token`, that some assignment makes from a secret. */
  readonly #secret = new Set<string>();

  constructor(assignments: WorkflowAssignment[]) {
    this.#assignments = assignments;
    const readers = new Map<string, Set<string>>();
    for (const { kind, name, template } of assignments) {
      const target = `${kind}.${name.toLowerCase()}`;
      for (const reference of partsOf(template).placeholders.flatMap(referencesOf)) {
        if (SECRET_CONTEXT.test(reference)) this.#secret.add(target);
        else readers.set(reference, (readers.get(reference) ?? new Set<string>()).add(target));
      }
    }
    // A set's loop also visits what is added during it.
    for (const reference of this.#secret) for (const reader of readers.get(reference) ?? []) this.#secret.add(reader);
  }

  of(kind: Assignment["kind"], name: string, value: string): Origin {
    const named = this.#named(kind, name);
    if (named.some(({ template }) => template === value || isFallback(value, template))) return { kind: "committed" };
    const secret = named.filter(({ template }) => this.#readsSecret(template));
    if (secret.length > 0) {
      const parts = secret.flatMap(({ template }) => this.#secretParts(template, value));
      return { kind: "secret", parts: parts.length > 0 ? parts : [value] };
    }
    if (kind === "env" && named.length === 0 && this.#isSecretInput(name)) return { kind: "secret", parts: [value] };
    return { kind: this.#isPublic(named) ? "public" : "unknown" };
  }

  /** The paths, as the scripts spell them, that a secret is written to. */
  secretFiles(): string[] {
    const written = this.#assignments.filter(({ kind, template }) => kind === "file" && this.#readsSecret(template));
    return [...new Set(written.map(({ name }) => name))];
  }

  /** Whether the workflow spells out this text, under any name. */
  mentions(text: string): boolean {
    return this.#assignments.some(({ template }) => template.includes(text));
  }

  /** This job's assignments to a name. If it has none, another job's still tell what the team uses that name for. */
  #named(kind: string, name: string): WorkflowAssignment[] {
    const named = this.#assignments.filter((assignment) => assignment.kind === kind && assignment.name === name);
    const here = named.filter(({ inAnotherJob }) => !inAnotherJob);
    return here.length > 0 ? here : named;
  }

  /** Another repository's workflow or action often exports a secret under the name of the input that brought it. */
  #isSecretInput(variable: string): boolean {
    return this.#assignments.some(
      ({ kind, name, template, inAnotherJob }) =>
        kind === "inputs" &&
        !inAnotherJob &&
        name.toUpperCase().replaceAll("-", "_") === variable &&
        this.#readsSecret(template),
    );
  }

  /** A fixed text does not count: it differs from the value, so a later step has overwritten it. */
  #isPublic(assignments: WorkflowAssignment[]): boolean {
    const isPublicInput = (reference: string): boolean => {
      const given = this.#named("inputs", /^inputs\.(.+)/.exec(reference)?.[1] ?? "");
      return given.length > 0 && given.every(({ template }) => readsOnly(template, isPublicContext));
    };
    const isPublic = ({ template, inAnotherJob }: WorkflowAssignment): boolean =>
      !inAnotherJob &&
      template.includes("${{") &&
      readsOnly(template, (reference) => isPublicContext(reference) || isPublicInput(reference));
    return assignments.length > 0 && assignments.every(isPublic);
  }

  #readsSecret(template: string): boolean {
    const references = partsOf(template).placeholders.flatMap(referencesOf);
    return references.some((reference) => SECRET_CONTEXT.test(reference) || this.#secret.has(reference));
  }

  /**
   * The stretch of a value from its first secret to its last, and each piece of it. A secret may itself hold the text
   * that stands beside it, so the widest reading is taken. None if the value does not fit the template.
   */
  #secretParts(template: string, value: string): string[] {
    const { literals, placeholders } = partsOf(template);
    if (!value.startsWith(literals[0] ?? "") || !value.endsWith(literals.at(-1) ?? "")) return [];
    const first = placeholders.findIndex((placeholder) => this.#readsSecret(placeholder));
    const last = placeholders.findLastIndex((placeholder) => this.#readsSecret(placeholder));
    let rest = value;
    for (const literal of literals.slice(0, first + 1)) {
      if (!rest.includes(literal)) return [];
      rest = rest.slice(rest.indexOf(literal) + literal.length);
    }
    for (const literal of literals.slice(last + 1).reverse()) {
      if (!rest.includes(literal)) return [];
      rest = rest.slice(0, rest.lastIndexOf(literal));
    }
    const between = literals.slice(first + 1, last + 1).filter(Boolean);
    const pieces = between.reduce((parts, literal) => parts.flatMap((part) => part.split(literal)), [rest]);
    return [...new Set([rest, ...pieces])];
  }
}

/** As in `${{ secrets.REGION || 'eu-west-1' }}`. */
function isFallback(value: string, template: string): boolean {
  return template.startsWith("${{") && ["|| ", "&& "].some((operator) => template.includes(`${operator}'${value}'`));
}

function readsOnly(template: string, isAllowed: (reference: string) => boolean): boolean {
  const runsCommand = /\$\(|`/.test(template);
  return !runsCommand && partsOf(template).placeholders.flatMap(referencesOf).every(isAllowed);
}

function isPublicContext(reference: string): boolean {
  return /^(?:vars|github|matrix|runner|job|strategy)\./.test(reference);
}
