const SETTING =
  /^[ \t\ufeff]{0,100}(?:export )?([\w.-]{1,200})[ \t]{0,100}(?:=|: )[ \t]{0,100}(?:"((?:[^"\\]|\\[\s\S]){0,20000})"|'([^']{0,20000})'|`([^`]{0,20000})`|(.*))/gm;

/**
 * The `name=value` lines of a `.env` or INI file. Libraries disagree on escapes and on where a comment starts, so a name
 * comes once for each reading of its value.
 */
export function readSettingsFile(text: string): [name: string, value: string][] {
  return [...text.matchAll(SETTING)].flatMap(([, name = "", double, single, backtick, bare]) => {
    const quoted = double ?? single ?? backtick ?? "";
    const readings =
      bare === undefined
        ? [quoted, quoted.replace(/\\([n"\\$])/g, (_, character) => (character === "n" ? "\n" : character))]
        : [bare.replace(/\s#.*/, ""), bare.replace(/#.*/, "")];
    return [...new Set(readings.map((value) => value.trim()))].map((value): [string, string] => [name, value]);
  });
}
