/** A password with capitals or symbols may be this short. A shorter text says too little about how it was made. */
const SHORTEST_MIXED = 10;
/** In one case only, shorter ones are the suffixes of generated names, and short commit hashes. */
const SHORTEST_PLAIN = 16;
/** The share of a name's characters that belong to words. Few random texts come near it. */
const WORDS_IN_A_NAME = 0.75;

const SEPARATORS = /[-_./:@]/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** A licence key or an app password, such as `7KQ2M-X9F4T-B3WZ8-R6HJD`. */
const GROUPS = /^[A-Za-z\d]{4,8}(?:-[A-Za-z\d]{4,8}){3,20}$/;
/** What has a public meaning however random it looks: a path, a digest, an ARN, a cloud resource's id, a version. */
const PUBLIC =
  /^(?:(?:~|\.{1,2})?\/(?:[._]{0,2}[A-Za-z][a-z_-]{0,40}\d{0,3}|\.?[a-z\d]{1,8})(?:\/|$)|(?:[A-Za-z]:|\\)\\|(?:arn|urn|file|unix):|[a-z-]{1,30}-[\da-f]{17}$|v?\d{1,10}\.\d{1,10}\.\d)|(?:^|@)sha\d{3}:/;
/** JSON, a quoted text, a flag or an assignment. */
const STRUCTURED = /^(?:[{[]{0,4}["'][\w.-]{1,100}["'][:,]|(?:--?[\w.-]{2,100}|[A-Z_]{3,100}|[a-z_.]{3,100})=[^=])/;
const ADDRESS = /^(?:[a-z\d+]{2,20}:\/\/[^/?]{0,500}|[\w.-]{1,200}\.[a-z]{2,10}(?::\d{1,5})?(?=\/|$))/;

/** The words of a text that look machine-made, as keys and passwords do. Of an address, only the path can hold one. */
export function randomWordsIn(text: string): string[] {
  return text.split(/\s+/).flatMap((word) => {
    if (word.length < SHORTEST_MIXED || PUBLIC.test(word)) return [];
    const address = ADDRESS.exec(word)?.[0];
    if (address) return partsOf(word.slice(address.length), /[/?&=#:]/);
    // A list, a setting or a line of JSON. A password may hold these signs too, so it is judged as a whole as well.
    const parts = partsOf(word, /["'`,;{}[\]]|=(?!=|$)/);
    const whole = !STRUCTURED.test(word) && looksRandom(word) ? [word] : [];
    return [...new Set([...whole, ...parts, ...(whole.length > 0 ? partsOf(word, /:/) : [])])];
  });
}

function partsOf(word: string, separator: RegExp): string[] {
  return word.split(separator).filter((part) => !PUBLIC.test(part) && !ADDRESS.test(part) && looksRandom(part));
}

function looksRandom(word: string): boolean {
  if (UUID.test(word)) return true;
  const segments = word.split(SEPARATORS);
  if (GROUPS.test(word) && segments.every((group) => group.length === segments[0]?.length)) return !readsAsWords(word);
  // Base64 has separators at any place, so the segments that mix the cases are judged together.
  const mixed = segments.filter((segment) => segment.length > 3 && isMixed(segment));
  if (mixed.join("").length >= SHORTEST_MIXED && !readsAsWords(mixed.join(" "))) return true;
  return segments.some((segment) => segment.length >= SHORTEST_PLAIN && !readsAsWords(segment));
}

function isMixed(segment: string): boolean {
  return /[A-Za-z]/.test(segment) && (/[!#$%^&*?]/.test(segment) || (/[a-z]/.test(segment) && /[A-Z]/.test(segment)));
}

/** Whether a text is mostly words that can be pronounced. One acronym, and a number at the end, do not count. */
function readsAsWords(text: string): boolean {
  const hasSmallLetters = /[a-z]/.test(text);
  const spaced = text.replace(/\d{1,20}$/, "").replace(/["'`,;=()[\]{}-]/g, " ");
  const characters = hasSmallLetters ? spaced.replace(/[A-Z]{2,4}(?![a-z])/, " ") : spaced.toLowerCase();
  const pieces = characters.match(/[A-Z]?[a-z]+/g) ?? [];
  const inWords = pieces.filter(isWord).join("").length;
  return inWords >= WORDS_IN_A_NAME * characters.replaceAll(" ", "").length;
}

function isWord(piece: string): boolean {
  const vowels = piece.match(/[aeiouy]/gi)?.length ?? 0;
  return piece.length >= 3 && vowels * 6 >= piece.length && !/[^aeiouy]{5}|q[^ul]|[jvxz][^aeiouypct]/i.test(piece);
}
