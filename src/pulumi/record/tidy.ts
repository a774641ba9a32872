import { RETRY, type Said } from "./messages.ts";

/** Errors that stop short, because Pulumi logs what follows as a further error. */
const UNFINISHED =
  /(?:failed with an unhandled exception:|exited prematurely\.|provider author as appropriate\.|streams of the plugin:)$/;
const SEQUEL = /^(?:Traceback \(|This is \*always\*|To assist with debugging|panic: |fatal error: )/;

export function tidied(messages: readonly Said[]): Said[] {
  return withoutEchoes(rejoined(messages));
}

function rejoined(messages: readonly Said[]): Said[] {
  const joined: Said[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    const follows = last?.severity === "error" && message.severity === "error" && SEQUEL.test(message.text);
    if (follows && UNFINISHED.test(last.text.slice(-50)))
      joined.splice(-1, 1, { ...last, text: `${last.text}\n${message.text}` });
    else joined.push(message);
  }
  return joined;
}

/** Drops each "Retry #0; creation failed" whose resource went on to fail with the same words. */
function withoutEchoes(messages: Said[]): Said[] {
  const errors = new Map<string | undefined, string[]>();
  for (const { severity, resource, text } of messages)
    if (severity === "error") errors.set(resource?.name, [...(errors.get(resource?.name) ?? []).slice(-9), text]);
  return messages.filter(({ text, resource }) => {
    const reason = RETRY.test(text) ? text.replace(/^[^:]*: /, "") : undefined;
    return reason === undefined || !errors.get(resource?.name)?.some((error) => error.includes(reason));
  });
}
