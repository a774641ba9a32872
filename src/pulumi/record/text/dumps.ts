import { withoutColour } from "../colour.ts";

/** How Node prints a long string: a quoted piece for each line, joined by `+`. */
const PIECE = /^ {0,40}(?:\w{1,20}: )?(['"`])(.*)\1( \+|,)?$/;
/** An escaped line end before something that only Pulumi or its wrapper starts a line with. */
const MARKED =
  /\\n {0,8}(?:\\(?:x1[bB]|u001[bB])\[[\d;]{0,20}m){0,4}(?:error: |warning: |Diagnostics:|Resources:|std(?:out|err):)/;
/** A Windows path whose backslashes were not doubled is matched first, and so left alone. */
const ESCAPE =
  /(?<![\w\\])[A-Za-z]:(?:\\(?!n(?:[ "']|\\n|$|error: |warning: ))[^\\\s"']{1,255}){1,50}|\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([nrt"'`\\]))/g;
/** What is left of the code around a literal, after its last line end. */
const CLOSING_QUOTE = /^["'][,)\]} ]{0,8}$/;
const CONTROLS: Record<string, string> = { n: "\n", r: "", t: "\t" };

/** Recovers the lines of a log that a program printed as a string literal, as the Automation API's errors do. */
export class DumpReader {
  readonly #isLiteral: (line: string) => boolean;
  /** The last line was a piece that ended in `+`. */
  #continued = false;

  /** `isLiteral` says where a `\n` is only two characters of a message. */
  constructor(isLiteral: (line: string) => boolean) {
    this.#isLiteral = isLiteral;
  }

  /** Undefined when the line is no dump. */
  linesOf(line: string): string[] | undefined {
    const continued = this.#continued;
    this.#continued = false;
    if (!continued && (!line.includes("\\n") || this.#isLiteral(line))) return undefined;
    const [, quote, piece = "", end] = PIECE.exec(line.trimEnd()) ?? [];
    if (quote && (continued || (end === " +" && piece.endsWith("\\n")))) {
      this.#continued = end === " +";
      return [...unescaped(piece), ...(this.#continued ? [] : [""])];
    }
    const hasTwoIndentedLines = line.split("\\n    ", 3).length === 3;
    if (!hasTwoIndentedLines && !MARKED.test(line)) return undefined;
    return unescaped(quote ? piece : line).filter((text) => !CLOSING_QUOTE.test(text));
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
