interface Guarded extends RegExp {
  words: string[];
}

/** The same pattern, which does not run on a text that has none of the words. `test`, `match` and `replace` call `exec`. */
export function guardedPattern(pattern: RegExp, words: string[]): RegExp {
  const guarded = pattern as Guarded;
  guarded.words = words;
  guarded.exec = exec;
  return guarded;
}

function exec(this: Guarded, text: string): RegExpExecArray | null {
  for (const word of this.words) if (text.includes(word)) return RegExp.prototype.exec.call(this, text);
  return null;
}
