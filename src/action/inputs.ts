import { InputError } from "../model/errors.ts";
import { parseDuration } from "../text/duration.ts";
import { code, list } from "../text/prose.ts";

const BOOLEANS: Record<string, boolean> = {
  true: true,
  True: true,
  TRUE: true,
  false: false,
  False: false,
  FALSE: false,
};

/**
 * The step's inputs, read as pulumi/actions reads them. A wrong one reads as its default until `check()` throws, so that
 * the others can still say where to report the mistake.
 */
export class Inputs {
  readonly #problems = new Set<string>();

  text(name: string): string {
    return process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
  }

  flag(name: string, fallback = false): boolean {
    return BOOLEANS[this.choice(name, Object.keys(BOOLEANS), "`true` or `false`") ?? ""] ?? fallback;
  }

  choice<T extends string>(name: string, choices: readonly T[], expected?: string): T | undefined {
    const described = expected ?? list(choices.map(code), choices.length, "or");
    return this.#parsed(name, described, (text) => choices.find((choice) => choice === text));
  }

  /** For an input that takes one more word beside `true` and `false`. */
  flagOr<T extends string>(name: string, word: T, fallback: boolean): boolean | T {
    const choice = this.choice(name, [...Object.keys(BOOLEANS), word], `\`true\`, \`false\` or ${code(word)}`);
    return choice === word ? word : (BOOLEANS[choice ?? ""] ?? fallback);
  }

  integer(name: string): number | undefined {
    return this.#parsed(name, "a whole number", (text) =>
      Number.isSafeInteger(Number(text)) ? Number(text) : undefined,
    );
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

  check(): void {
    if (this.#problems.size > 0) throw new InputError([...this.#problems].join(" "));
  }

  #parsed<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(name);
    const value = text === "" ? undefined : parse(text);
    if (text !== "" && value === undefined) this.#problems.add(`${code(name)} must be ${expected}, not ${code(text)}.`);
    return value;
  }
}
