/** The range of a secret in a text. */
export type Range = [start: number, end: number];

/** A Secret in a manifest, in a dump of one, or in a program. */
const MENTIONS_SECRET =
  /kind\\{0,3}["']?[:=] ?\\{0,3}["']?Secret\b|Secret(?:Patch)?(?:Args|\()|v1:Secret\b|tring_?[Dd]ata\b/;
/** Its `data` or `stringData`, and the resources of a program, of which a ConfigMap has `data` too. */
const LANDMARK =
  /\b(?<field>[Ss]tring_?[Dd]ata|[Dd]ata)\\{0,3}["']?(?: ?[:=]|(?=\())|(?<kind>ConfigMap|Secret)(?:Patch)?(?:Args|\()|type: kubernetes:core\/v1:(?<type>\w{1,40})/g;
/** What may stand between the field and its first entry: `{`, `dict(`, `pulumi.StringMap{`, `new InputMap<string> {`. */
const OPENING = /\s{0,100}(?:map\[string\]\w{1,20}(?: ?\{\})?|(?:new )?[\w.]{1,40}(?:<[\w, ]{1,40}>\s{0,100})?)?[{[(]/y;
/** A bracket, a line's end, or a quotation mark, which is escaped in JSON that is itself quoted. */
const TOKEN = /[{[(}\])\n]|\\{0,7}(?:"""|["'`])/g;
/** A literal here only names where the value comes from. */
const LOOKUP = /(?:require|get|environ|env|read|open)\w{0,20}[([]$/i;

/** Where a text spells out a Kubernetes Secret's values: as YAML, JSON, a Go map or a program's literals. */
export function secretDataRanges(text: string): Range[] {
  if (!MENTIONS_SECRET.test(text)) return [];
  const ranges: Range[] = [];
  let inConfigMap = false;
  let readUpTo = 0;
  for (const { 0: landmark, index, groups = {} } of text.matchAll(LANDMARK)) {
    if (!groups.field) inConfigMap = (groups.kind ?? groups.type) === "ConfigMap";
    else if (index >= readUpTo && !(inConfigMap && groups.field.toLowerCase() === "data")) {
      const after = index + landmark.length;
      readUpTo = readBracketed(text, after, ranges) ?? readIndented(text, index, after, ranges);
    }
  }
  return ranges;
}

/** Adds the values of a map in brackets, and gives its end. */
function readBracketed(text: string, start: number, ranges: Range[]): number | undefined {
  OPENING.lastIndex = start;
  const opening = OPENING.exec(text)?.[0];
  if (!opening) return undefined;
  const first = start + opening.length;
  let depth = 1;
  let literal: { quote: string; start: number; isLookup: boolean } | undefined;
  TOKEN.lastIndex = first;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [mark, end] = [token[0], TOKEN.lastIndex];
    if (literal) {
      // An apostrophe in a comment opens no string that outlasts its line.
      const endsWithLine = mark === "\n" && literal.quote === "'";
      if (mark !== literal.quote && !endsWithLine) continue;
      const isKey = /^(?: ?:|\] ?=)/.test(text.slice(end, end + 3));
      if (!isKey && !literal.isLookup) ranges.push([literal.start, token.index]);
      literal = undefined;
    } else if ("{[(".includes(mark)) depth++;
    else if (/["'`]/.test(mark)) {
      literal = {
        quote: mark,
        start: end,
        isLookup: LOOKUP.test(text.slice(Math.max(0, token.index - 30), token.index)),
      };
    } else if (mark !== "\n" && --depth === 0) {
      // Go prints a map's values with no quotes.
      if (opening.endsWith("map[")) ranges.push([first, token.index]);
      return end;
    }
  }
  if (literal) ranges.push([literal.start, text.length]);
  return text.length;
}

/** Adds the values of a YAML mapping below the field, and gives its end. */
function readIndented(text: string, field: number, start: number, ranges: Range[]): number {
  if (!/^ ?\r?\n/.test(text.slice(start, start + 3))) return start;
  const column = field - (text.lastIndexOf("\n", field) + 1);
  const entry = /(?:\r?\n){1,20}( *)((?:[\w.-]{1,253}:(?: +|(?=\r?\n)))?)([^\r\n]*)/y;
  let end = text[start] === " " ? start + 1 : start;
  entry.lastIndex = end;
  for (let line = entry.exec(text); line && (line[1] ?? "").length > column; line = entry.exec(text)) {
    const value = line[3] ?? "";
    end = entry.lastIndex;
    if (!/^[|>][-+]?$/.test(value)) ranges.push([end - value.length, end]);
  }
  return end;
}
