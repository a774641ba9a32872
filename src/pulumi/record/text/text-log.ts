import { joinRuns, type PartialRun } from "../partial-run.ts";
import { CommandLog, type Opening, parseOpening } from "./command-log.ts";
import { DumpReader } from "./dumps.ts";
import { WrapperReader } from "./wrappers.ts";

const MAX_COMMANDS = 500;
/** `@ previewing update....`, which shows that Pulumi is alive. Other output can follow it on its line. */
const DOTS = /^ {0,8}@ [A-Za-z ]{1,30}\.{3,1000}[|/\\-]?/;
/** Errors that end a command before it prints its heading. */
const EARLY_ERROR =
  /^[Ee]rror: (?:unknown (?:shorthand )?(?:flag|command)|invalid argument "|flag needs an|no stack (?:named|selected)|no (?:Pulumi\.yaml )?project file|(?:getting|validating) stack config|(?:getting|constructing) secrets manager|PULUMI_ACCESS_TOKEN must)/;

/** A shell's prompt or trace, or a CI step's name, with a Pulumi command. */
const ECHOED_COMMAND = /^(?:##\[group\]Run |\[command\]\S{0,200}|\S{0,200}[$+>] )pulumi[ /]/;

interface Command extends PartialRun {
  /** It has one of the early errors, so it is no part of the next command. */
  endedEarly: boolean;
}

/** Reads what Pulumi prints for people, and splits it into commands. The lines come with no prefix or colour. */
export class TextLog {
  readonly #finished: Command[] = [];
  #current = new CommandLog();
  #endedEarly = false;
  /** Another command was started after this one's summary, so the next error is not this one's. */
  #nextStarted = false;
  #wrappers = this.#newWrappers();
  readonly #dumps = new DumpReader((line) => !this.#wrappers.inDump && this.#current.isOwn(line));

  line(line: string): void {
    const dumped = this.#dumps.linesOf(line);
    if (!dumped) this.#unwrap(line);
    else for (const part of dumped) this.#unwrap(part);
  }

  /** At least one command. `passed` says that the last one is known to have passed. */
  finish({ passed }: { passed: boolean }): PartialRun[] {
    this.#finishCommand(this.#wrappers);
    const commands: PartialRun[] = [];
    for (const [index, next] of this.#finished.entries()) {
      const last = this.#finished[index - 1];
      // A wrapper prints a failed command's output again, and stderr can come before the heading on stdout.
      const repeats = last?.failed && (next.failed || !next.summarised) && last.stack === next.stack;
      const precedes = last && !last.command && !last.endedEarly && (next.failed || passed);
      commands.push(repeats || precedes ? joinRuns(commands.pop() as PartialRun, next) : next);
    }
    return commands;
  }

  #unwrap(line: string): void {
    this.#nextStarted ||= this.#current.summarised && ECHOED_COMMAND.test(line);
    const unwrapped = this.#wrappers.unwrap(line);
    if (unwrapped === undefined) return;
    const dots = DOTS.exec(unwrapped)?.[0] ?? "";
    if (dots && dots === unwrapped) return;
    const own = unwrapped.slice(dots.length);
    const current = this.#current;
    const opening = parseOpening(own.trim());
    if (opening && !current.isOwn(own) && this.#startsCommand(opening)) {
      // A heading after `stdout:` belongs to the wrapper's error that came before it.
      this.#finishCommand(this.#wrappers.inDump && unwrapped !== line ? undefined : this.#wrappers);
    } else if (EARLY_ERROR.test(own) || (this.#nextStarted && own.startsWith("error: "))) {
      if (current.summarised && !this.#hasFailed()) this.#finishCommand(this.#wrappers);
      this.#endedEarly = !this.#current.opening;
    } else if (this.#endedEarly && own.startsWith("Created stack '")) {
      // `pulumi stack select || pulumi stack init` is no failure.
      this.#current = new CommandLog();
      this.#endedEarly = false;
    }
    this.#current.line(own);
  }

  #hasFailed(): boolean {
    return this.#endedEarly || this.#current.failed || this.#wrappers.failed;
  }

  #startsCommand(next: Opening): boolean {
    const { opening, summarised } = this.#current;
    if (!opening || this.#hasFailed()) return opening !== undefined || this.#endedEarly || this.#current.failed;
    // `up`, `refresh` and `destroy` print a preview first.
    const followsItsPreview = opening.previews && !next.previews && opening.operation === next.operation;
    return opening.stack !== next.stack || (summarised && !followsItsPreview);
  }

  #finishCommand(wrappers: WrapperReader | undefined): void {
    const command = { ...this.#current.finish(wrappers), endedEarly: this.#endedEarly };
    command.failed ||= command.endedEarly;
    if (this.#finished.length === MAX_COMMANDS) command.pastLimit = `holds more than ${MAX_COMMANDS} commands`;
    if (this.#finished.length <= MAX_COMMANDS) this.#finished.push(command);
    this.#current = new CommandLog();
    this.#endedEarly = this.#nextStarted = false;
    if (wrappers) this.#wrappers = this.#newWrappers();
  }

  #newWrappers(): WrapperReader {
    return new WrapperReader(() => this.#current.paragraphs);
  }
}
