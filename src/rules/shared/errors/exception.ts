import { clip } from "../../../text/prose.ts";

export interface Thrown {
  /** `TypeError`, `System.NullReferenceException`, `panic`; absent for a Go error or a thrown string. */
  type?: string;
  words: string;
}

const MAX_WORDS = 300;

const WRAPPER = /failed with an unhandled exception:|inline source runtime error:|Unhandled exception[.:]/i;
const LEAD_IN = /^(?:<ref \*\d{1,3}> |Exception in thread "[^"]{1,80}" |Uncaught |\{ |\[ERROR\] |\| {1,20})/;
const TYPED =
  /^(?<type>(?:[A-Za-z_][\w$]{0,60}\.){0,10}[A-Za-z_][\w$]{0,80})(?: \[\w{1,60}\]| \([\w ]{1,20}\))?(?::(?: (?<words>.*))?)?$/;
/** An excerpt can lose the type, and these words belong to nothing but an exception. */
const BARE =
  /^ {0,20}(?:(?:module )?'[\w.]{1,100}' (?:object )?has no attribute '|'\w{1,60}' object is not |Cannot read propert(?:y|ies) |Object reference not set to an instance|This operation cannot be performed on a default instance)/;
/** A component's or a dynamic provider's own exception, as the engine passes it on. */
const RELAYED =
  /has a problem: (?<typeError>Cannot read propert[^\n]{1,300})|(?<!failed to run policy: )Exception calling application: (?<words>[^\n]{1,300})/;
const EXCEPTION_NAME = /(?:Error|Exception)$/;

function typed(line: string): Required<Thrown> | undefined {
  const { type, words = "" } = TYPED.exec(clip(line.trim(), 1000).replace(LEAD_IN, ""))?.groups ?? {};
  return type ? { type, words: clip(words, MAX_WORDS) } : undefined;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** After the last frame, the first line that is no deeper than the frames: any class can be an exception there. */
function afterTraceback(lines: string[]): Thrown | undefined {
  const last = lines.findLastIndex((line) => line.trimStart().startsWith('File "'));
  if (last === -1) return undefined;
  const depth = indentOf(lines[last] ?? "");
  for (const line of lines.slice(last + 1, last + 30)) {
    const thrown = typed(line);
    if (thrown && (EXCEPTION_NAME.test(thrown.type) || (indentOf(line) < depth && /[A-Z]/.test(thrown.type))))
      return thrown;
  }
  return undefined;
}

/** The exception that a message reports, in any language but Go. */
export function thrownIn(text: string): Thrown | undefined {
  const wrapper = WRAPPER.exec(text);
  const lines = text.slice(wrapper ? wrapper.index + wrapper[0].length : 0).split("\n");
  const python = afterTraceback(lines);
  if (python) return python;
  for (const line of lines) {
    const thrown = typed(line);
    if (thrown && EXCEPTION_NAME.test(thrown.type)) return thrown;
  }
  const { typeError, words } = RELAYED.exec(text)?.groups ?? {};
  if (typeError) return { type: "TypeError", words: typeError };
  if (words) return { words };
  const bare = lines.find((line) => BARE.test(line));
  if (bare) return { words: clip(bare.trim(), MAX_WORDS) };
  const first = wrapper && lines.find((line) => line.trim() !== "" && !/^\s{0,40}(?:at |Traceback |File ")/.test(line));
  return first ? { words: clip(first.trim(), MAX_WORDS) } : undefined;
}

const OUTSIDE_PROGRAM =
  /automation-logs-[\w-]{1,60}[\\/]eventlog\.txt'|"resource":"IssueComment"|ValidationError: Validation failed:\s(?:\{|\*\*\*)/;

/** Whether pulumi/actions or the Automation API failed at work of its own: the event log, a comment or its inputs. */
export function isOutsideProgram(text: string): boolean {
  return OUTSIDE_PROGRAM.test(text);
}

/** Whether a language host announced it as the program's unhandled exception. */
export function isAnnounced(text: string): boolean {
  return WRAPPER.test(text);
}
