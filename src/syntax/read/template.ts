import { placesOfWord } from "../../text/words.ts";

/** A part of a text that is known only when the program runs. */
export interface Hole {
  /** The expression that fills it, where that can be written again. */
  code?: string;
}

/** A text as a program spells it. No two known parts are neighbours, and none is empty. */
export type Template = (string | Hole)[];

export function isKnown(part: unknown): part is string {
  return typeof part === "string";
}

export function templateOf(...parts: Template): Template {
  const joined: Template = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (isKnown(part) && isKnown(last)) joined[joined.length - 1] = last + part;
    else if (part !== "") joined.push(part);
  }
  return joined;
}

export function constantOf(template: Template): string | undefined {
  return template.every(isKnown) ? template.join("") : undefined;
}

/** A pattern in which `*` stands for any text. */
export function wildcard(pattern: string): Template {
  return templateOf(...pattern.split("*").flatMap((part, index) => (index === 0 ? [part] : [{}, part])));
}

/** Where each part starts in a text, and then the text's end. Each hole takes as little as it can. */
function boundaries(template: Template, text: string): number[] | undefined {
  const starts: number[] = [];
  let position = 0;
  const placeOf = (part: string, index: number): number => {
    if (index === 0) return 0;
    return index === template.length - 1 ? text.length - part.length : text.indexOf(part, position);
  };
  for (const [index, part] of template.entries()) {
    if (!isKnown(part)) {
      starts.push(position);
      continue;
    }
    const start = placeOf(part, index);
    if (start < position || !text.startsWith(part, start)) return undefined;
    starts.push(start);
    position = start + part.length;
  }
  const open = template.length > 0 && !isKnown(template.at(-1));
  return open || position === text.length ? [...starts, text.length] : undefined;
}

export function matches(template: Template, text: string): boolean {
  return template.length === 1 && isKnown(template[0])
    ? template[0] === text
    : boundaries(template, text) !== undefined;
}

/** Some neighbouring parts of a template, and the text that they gave. */
interface Run {
  value: string;
  parts: Template;
}

/** A text with each run's value written as its parts. Undefined unless each value stands there just once. */
function substitute(text: string, runs: Run[]): Template | undefined {
  const found = runs.map((run) => {
    const [at = -1, other] = placesOfWord(text, run.value);
    return { ...run, at: other === undefined ? at : -1 };
  });
  const parts: Template = [];
  let position = 0;
  for (const run of found.toSorted((a, b) => a.at - b.at)) {
    if (run.at < position) return undefined;
    parts.push(text.slice(position, run.at), ...run.parts);
    position = run.at + run.value.length;
  }
  return templateOf(...parts, text.slice(position));
}

/** What the holes gave in a text: all of them as one run, and each alone if the text can be cut in just one way. */
function runsOf(template: Template, text: string): { all: Run; each?: Run[] } | undefined {
  const starts = boundaries(template, text);
  const holes = [...template.keys()].filter((index) => !isKnown(template[index]));
  if (!starts || template.some((part) => !isKnown(part) && part.code === undefined)) return undefined;
  const run = (from: number, to: number): Run => ({
    value: text.slice(starts[from], starts[to]),
    parts: template.slice(from, to),
  });
  const cutsOneWay = holes.slice(1).every((index) => {
    const before = template[index - 1];
    return isKnown(before) && !run(index, index + 1).value.includes(before);
  });
  return {
    all: run(holes[0] ?? 0, (holes.at(-1) ?? 0) + 1),
    each: cutsOneWay ? holes.map((index) => run(index, index + 1)) : undefined,
  };
}

/**
 * The template that gives `former` wherever `template` gives `current`: from `${n}-db`, `a-db` and `a-store` it makes
 * `${n}-store`. Undefined when the former name does not hold what varies.
 */
export function formerTemplate(template: Template, current: string, former: string): Template | undefined {
  const runs = runsOf(template, current);
  return runs && (substitute(former, [runs.all]) ?? (runs.each && substitute(former, runs.each)));
}

/**
 * A text with some holes of `template` in place of the values that they have in `current`: from `${n}-${env}`, `a-qa`
 * and `b-qa` it makes `b-${env}`.
 */
export function withHoles(
  template: Template,
  current: string,
  text: string,
  keeps: (value: string) => boolean,
): Template {
  const kept = runsOf(template, current)?.each?.filter(
    ({ value }) => keeps(value) && placesOfWord(text, value).length === 1,
  );
  return substitute(text, kept ?? []) ?? [text];
}
