import { quote } from "shlex";

/** A POSIX command line in which each word stays one word, whatever it holds. */
export function shell(...words: string[]): string {
  return words.map(quote).join(" ");
}
