import { type Range, secretDataRanges } from "./secret-data.ts";

/**
 * Credentials that their own shape gives away. Where there is a group, only that is secret. Every match holds the cue,
 * and a text without it is spared the pattern.
 */
const SHAPES: [cue: string, pattern: RegExp][] = [
  [
    "",
    /\b(?:gh[pousr]_[\w.-]{35,1000}\w|github_pat_\w{22,255}|pul-[0-9a-f]{40}|(?:AKIA|ASIA)[0-9A-Z]{16}|xox[abeprs]-[\w-]{10,250}|AIza[\w-]{35}|ya29\.[\w-]{20,2000}|[sr]k_live_\w{16,250}|npm_[A-Za-z0-9]{36}|glpat-[\w-]{20,250}|do[opr]_v1_[0-9a-f]{64}|hvs\.[\w-]{24,250})/dg,
  ],
  [".eyJ", /(?<![\w-])eyJ[\w-]{8,4000}\.eyJ[\w-]{8,16000}\.[\w-]{8,4000}/dg],
  // A password in a URL. One with a slash in it is told from a port and a path by its start.
  ["@", /:\/\/(?!\[)[^\s/:@"']{0,200}:([^\s/"']{1,300}|(?![\d${<])[\w+=-]{1,100}\/[\w+=/-]{0,100}(?<!\/))@/dg],
  // The same in the connection strings of Go's MySQL driver and of ODBC.
  ["@tcp(", /:([^\s:"']{1,100})@tcp\(/dg],
  ["=", /; ?pwd=([^;\s"']{4,300})/dgi],
  ["@", /:\/\/([\w-]{20,300})@/dg],
  [
    "=",
    /[?&](?:sig|signature|x-amz-signature|x-amz-security-token|x-goog-signature|(?:access_)?token|api_?key)=([\w%.~+/=-]{6,4000})/dgi,
  ],
  ["hooks.slack.com", /hooks\.slack\.com\/services\/([\w/]{20,200})/dg],
  [" ", /\b(?:Bearer|Basic) (?=[A-Za-z._~+/-]{0,40}[\d=])([\w.~+/=-]{12,16000})/dg],
  // A command line that an error quotes.
  [" --", / --(?:[a-z]{1,20}-){0,2}(?:password|token|client-secret|api-key) (?=[^\s"'$-]{0,100}\d)([^\s"']{8,4000})/dg],
  // A kubeconfig as Go prints a map.
  [":{", /\b(?:token|password|client-key-data|access-token):\{([^{}\s]{4,16000})\}/dg],
  // A private key in base64, as a kubeconfig or a Secret holds it.
  ["LS0tLS1CRUdJTi", /LS0tLS1CRUdJTi(?:BSU0Eg|BFQyBQ|BQUklW|BPUEVO)[A-Za-z0-9+/=]*/dg],
  ["PRIVATE KEY-----", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[^-]|-(?!----)){0,20000})(?=-----END )/dg],
  // One that was cut short ends with its last line of base64.
  [
    "PRIVATE KEY-----",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:(?:[^-]|-(?!----)){0,120}?[A-Za-z0-9+/=]{40,4000}){0,200}(?:(?:\r?\n[ \t]{0,200}|\\n)[A-Za-z0-9+/=]{1,39}(?![^\r\n"'…\\]))?)/dg,
  ],
];

/**
 * An assignment has three parts: a secret's name; its type, the sign and Pulumi's wrapper; and the value. What follows
 * `existingSecret` or "failed to get secret" is only the name of one.
 */
const NAME =
  /(?:passw(?:or)?d|passphrase|(?<!existing|pull|tls|get |find |read )secret|token|(?:api|access|account|private|secret)[-_]?key|client-key-data)\\{0,3}["']?(?= {0,3}[:=])/gi;
const SIGN = /(?: ?: ?[Ss]tring)?(?: {0,3}:?= {0,3}|: {1,3}|:(?=\\{0,3}["']))(?:pulumi\.(?:String|[Ss]ecret)\()?/y;
const VALUE = /\\{0,3}"((?:[^"\\\n]|\\[^"\\\n]){4,16000})\\{0,3}"|'([^'\n]{4,16000})'|([^\s"'`,;&(){}<>[\]\\]{4,})/dy;

/** Where a text holds secrets that can be told without knowing them. In `structured` text, any plain value counts. */
export function secretRanges(text: string, { structured = false } = {}): Range[] {
  const shaped = SHAPES.flatMap(([cue, pattern]) =>
    text.includes(cue) ? Array.from(text.matchAll(pattern), innermost) : [],
  );
  const ranges = [...shaped, ...secretDataRanges(text), ...assignedRanges(text, structured)];
  return ranges.filter(([start, end]) => end > start && !isPlaceholder(text.slice(start, end)));
}

function assignedRanges(text: string, structured: boolean): Range[] {
  const ranges: Range[] = [];
  let readUpTo = 0;
  for (const name of text.matchAll(NAME)) {
    if (name.index < readUpTo) continue;
    SIGN.lastIndex = name.index + name[0].length;
    if (!SIGN.test(text)) continue;
    VALUE.lastIndex = SIGN.lastIndex;
    const value = VALUE.exec(text);
    if (!value) continue;
    readUpTo = VALUE.lastIndex;
    const [, , , unquoted] = value;
    const isCode = unquoted !== undefined && /[({<>[\]]/.test(text.charAt(readUpTo));
    if (!isCode && (structured || unquoted === undefined || looksLikeCredential(unquoted)))
      ranges.push(innermost(value));
  }
  return ranges;
}

function innermost(match: RegExpExecArray): Range {
  return match.indices?.findLast((range) => range !== undefined) ?? [0, 0];
}

/** Prose and code follow "token:" too. A credential has digits or mixed symbols, and is no dotted name or version. */
function looksLikeCredential(word: string): boolean {
  return (
    word.length >= 8 &&
    /[\d+=!@#%^*]/.test(word) &&
    !/^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^urn:|:\/\/|^[a-z-]+:[\w./-]+:[A-Z]/.test(word)
  );
}

/** A mask, a reference to a secret, or the version range of a package such as `jsonwebtoken`. */
function isPlaceholder(value: string): boolean {
  return /^(?:\*\*\*|\[secret\]|\$\{[^\n]{0,200}\}|\$[A-Z_]{1,100}|<[^<>\n]{0,100}>|[\^~>=]{0,2}\d{1,4}(?:\.[\dx]{1,4}){1,2})$/.test(
    value,
  );
}
