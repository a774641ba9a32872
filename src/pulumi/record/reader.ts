import { InputError } from "../../model/errors.ts";
import type { Run } from "../../model/run.ts";
import { EngineReader } from "./engine/engine-reader.ts";
import { mergeRuns, type PartialRuns, type RunEnd } from "./merge.ts";
import { eventSource, logSource, type Source } from "./sources.ts";

/** Takes chunks of any size, in any order between the sources. */
export interface RunReader {
  /** A text log, a `--json` document or event lines. Leave out `stream` when the two are mixed in one. */
  log(chunk: string, stream?: "stdout" | "stderr"): void;
  events(chunk: string): void;
  /** `secrets` are values in the record that must never be shown. */
  finish(end: RunEnd): { run: Run; secrets: string[] };
}

/** A key that only Pulumi's events and its `--json` document have. */
const ENGINE_KEY = /"(?:(?:prelude|diagnostic|resourcePre|summary)Event|changeSummary)": {0,2}\{/;

/** Each source is split into lines, which the readers of `engine/` and `text/` turn into partial runs. Those are merged. */
export function createRunReader(): RunReader {
  const secrets = new Set<string>();
  const inEventLog = new EngineReader(secrets);
  const inLog = new EngineReader(secrets);
  const logs = { stdout: logSource(inLog), mixed: logSource(inLog), stderr: logSource(inLog) };
  const events = eventSource(inEventLog);

  return {
    log: (chunk, stream) => logs[stream ?? "mixed"].source.write(chunk),
    events: (chunk) => events.write(chunk),
    finish(end) {
      const [stdout, mixed, stderr] = [logs.stdout.finish(), logs.mixed.finish(), logs.stderr.finish()];
      events.end();
      const fromEventLog = inEventLog.finish();
      const runs: PartialRuns = {
        engine: fromEventLog ?? inLog.finish(),
        texts: [stdout, mixed, stderr],
        expectsEvents: end.live === true || events.given,
      };
      if (!end.live) {
        const sources = Object.values(logs).map(({ source }) => source);
        const problem =
          whyNotText(sources, events) ?? whyUnreadable(runs) ?? (!fromEventLog && whyEmpty(sources, events));
        if (problem) throw new InputError(problem);
      }
      // With a whole event log, stdout only repeats it.
      if (runs.engine?.whole) stdout.messages = [];
      return { run: mergeRuns(runs, end), secrets: [...secrets].filter(Boolean) };
    },
  };
}

function whyNotText(logs: Source[], events: Source): string | undefined {
  if (!events.binary && !logs.some((log) => log.binary)) return undefined;
  return (
    `The ${events.binary ? "event log" : "log"} is not UTF-8 text. Windows PowerShell's > writes UTF-16: ` +
    "save it with `| Out-File -Encoding utf8` instead. If it is an archive, unpack it first."
  );
}

function whyUnreadable({ engine, texts }: PartialRuns): string | undefined {
  const pastLimit = [engine, ...texts].find((run) => run?.pastLimit)?.pastLimit;
  if (pastLimit) return `The log ${pastLimit}, which is past the limit.`;
  const understood = [engine, ...texts].some((run) => run?.summarised || run?.failed || run?.command);
  if (understood || !texts.some(({ messages }) => messages.some(({ text }) => ENGINE_KEY.test(text)))) return undefined;
  return "The log holds Pulumi's JSON, but not laid out as Pulumi wrote it. Give the original, or pass it through `jq -c`.";
}

function whyEmpty(logs: Source[], events: Source): string | undefined {
  if (logs.some((log) => !log.blank)) return undefined;
  if (!events.given)
    return "The log is empty. Pulumi prints some errors on stderr only, so save both streams: `pulumi preview > preview.log 2>&1`.";
  return events.blank
    ? "The event log is empty. Pulumi writes no events when it fails before its engine starts, so give its log too."
    : "The event log holds no Pulumi events. It should be the file that `--event-log` wrote, with a JSON event on each line.";
}
