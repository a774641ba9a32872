import stripAnsi from "strip-ansi";

/** Removes a terminal's colour codes, and the `<{%reset%}>` tags that stand for them in Pulumi's events. */
export function withoutColour(text: string): string {
  const plain = stripAnsi(text);
  return plain.includes("<{%") ? plain.replace(/<\{%[\w ]{1,20}%\}>/g, "") : plain;
}
