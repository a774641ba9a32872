/** The same pattern, which does not run on a text that has none of the words. `test`, `match` and `replace` call `exec`. */
export function guardedPattern(pattern: RegExp, words: string[]): RegExp {
  pattern.exec = (text) =>
    words.some((word) => text.includes(word)) ? RegExp.prototype.exec.call(pattern, text) : null;
  return pattern;
}
