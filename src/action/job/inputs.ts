import type { Env } from "../../host/process.ts";
import { InputError } from "../../model/errors.ts";
import { parseDuration } from "../../parse/duration.ts";
import { code, list } from "../../text/prose.ts";

const BOOLEANS = ["true", "True", "TRUE", "false", "False", "FALSE"];

/**
 * The step's inputs, read as pulumi/actions reads them. A wrong one reads as its default until `check()` throws, so that
 * the others can still say where to report the mistake.
 */
export class Inputs {
  readonly #env: Env;
  readonly #problems = new Set<string>();

  constructor(env: Env) {
    this.#env = env;
  }

  text(name: string): string {
    return this.#env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
  }

  flag(name: string, fallback = false): boolean {
    return this.#parsed(name, "`true` or `false`", parseBoolean) ?? fallback;
  }

  /** For an input that takes one more word beside `true` and `false`. */
  flagOr<T extends string>(name: string, word: T, fallback: boolean): boolean | T {
    const expected = `\`true\`, \`false\` or ${code(word)}`;
    return this.#parsed(name, expected, (text) => (text === word ? word : parseBoolean(text))) ?? fallback;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const expected = list(choices.map(code), choices.length, "or");
    return this.#parsed(name, expected, (text) => choices.find((choice) => choice === text));
  }

  integer(name: string, least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const from = least > Number.MIN_SAFE_INTEGER ? ` from ${least}` : "";
    const to = most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : "";
    return this.#parsed(name, `a whole number${from}${to}`, (text) => {
      const value = Number(text);
      return Number.isInteger(value) && value >= least && value <= most ? value : undefined;
    });
  }

  milliseconds(name: string): number | undefined {
    return this.#parsed(name, "a time such as `90s`, `10m` or `1h`", parseDuration);
  }

  /** One on each line, or separated by commas. */
  list(name: string): string[] {
    return this.text(name)
      .split(/[\n,]/)
      .map((item) => item.trim())
      .filter(Boolean);
  }

  reject(problem: string): void {
    this.#problems.add(problem);
  }

  check(): void {
    if (this.#problems.size > 0) throw new InputError([...this.#problems].join(" "));
  }

  #parsed<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    if (text === "") return undefined;
    const value = parse(text);
    if (value === undefined) this.reject(`${code(name)} must be ${expected}, not ${code(text)}.`);
    return value;
  }
}

function parseBoolean(text: string): boolean | undefined {
  return BOOLEANS.includes(text) ? text.toLowerCase() === "true" : undefined;
}
