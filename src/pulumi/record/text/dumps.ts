import { withoutColour } from "../colour.ts";

/** How Node prints a long string: a quoted piece for each line, joined by `+`. */
const PIECE = /^ {0,40}(?:\w{1,20}: )?(['"`])(.*)\1( \+|,)?$/;
const MARKED =
  /\\n {0,8}(?:\\(?:x1[bB]|u001[bB])\[[\d;]{0,20}m){0,4}(?:error: |warning: |Diagnostics:|Resources:|std(?:out|err):)/;
/** A Windows path whose backslashes were not doubled is matched first, and so left alone. */
const ESCAPE =
  /(?<![\w\\])[A-Za-z]:(?:\\(?!n(?:[ "']|\\n|$|error: |warning: ))[^\\\s"']{1,255}){1,50}|\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([nrt"'`\\]))/g;
const CONTROLS: Record<string, string> = { n: "\n", r: "", t: "\t" };

/** Recovers the lines of a log that a program printed as a string literal, as the Automation API's errors do. */
export class DumpReader {
  #continued = false;

  /** Undefined when the line is no dump. */
  linesOf(line: string, isLiteral: () => boolean): string[] | undefined {
    const continued = this.#continued;
    this.#continued = false;
    if (!continued && (!line.includes("\\n") || isLiteral())) return undefined;
    const [, quote, piece = "", end] = PIECE.exec(line.trimEnd()) ?? [];
    if (quote && (continued || (end === " +" && piece.endsWith("\\n")))) {
      this.#continued = end === " +";
      return [...unescaped(piece), ...(this.#continued ? [] : [""])];
    }
    if (!MARKED.test(line) && line.split("\\n    ", 3).length < 3) return undefined;
    return unescaped(quote ? piece : line).filter((text) => !/^["'][,)\]} ]{0,8}$/.test(text));
  }
}

function unescaped(text: string): string[] {
  const plain = text.replace(ESCAPE, (path, unicode?: string, hex?: string, character?: string) => {
    if (character) return CONTROLS[character] ?? character;
    const code = unicode ?? hex;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : path;
  });
  return withoutColour(plain).replace(/\n$/, "").split("\n");
}
