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

/** Where a value stands in a text as a whole word, if it does so just once. */
function onlyPlace(text: string, value: string): number | undefined {
  const isInWord = (at: number): boolean => at > 0 && /^(?:\d\d|\p{L}\p{L})$/u.test(text.slice(at - 1, at + 1));
  const places: number[] = [];
  for (let at = value === "" ? -1 : text.indexOf(value); at !== -1; at = text.indexOf(value, at + 1))
    if (!isInWord(at) && !isInWord(at + value.length)) places.push(at);
  return places.length === 1 ? places[0] : undefined;
}

/**
 * The template that gives `former` wherever `template` gives `current`: from `${n}-db`, `a-db` and `a-store` it makes
 * `${n}-store`. Undefined when the former name does not hold what varies.
 */
export function formerTemplate(template: Template, current: string, former: string): Template | undefined {
  const starts = boundaries(template, current);
  const holes = [...template.keys()].filter((index) => !isKnown(template[index]));
  if (!starts || template.some((part) => !isKnown(part) && part.code === undefined)) return undefined;
  const substitute = (runs: [number, number][]): Template | undefined => {
    const found = runs.map(([from, to]) => {
      const value = current.slice(starts[from], starts[to]);
      return { at: onlyPlace(former, value) ?? -1, length: value.length, parts: template.slice(from, to) };
    });
    const parts: Template = [];
    let position = 0;
    for (const run of found.toSorted((a, b) => a.at - b.at)) {
      if (run.at < position) return undefined;
      parts.push(former.slice(position, run.at), ...run.parts);
      position = run.at + run.length;
    }
    return templateOf(...parts, former.slice(position));
  };
  const asOneRun = substitute([[holes[0] ?? 0, (holes.at(-1) ?? 0) + 1]]);
  // Holes move one by one only where the name can be cut in just one way.
  const cutsOneWay = holes.slice(1).every((index) => {
    const before = template[index - 1];
    return isKnown(before) && !current.slice(starts[index], starts[index + 1]).includes(before);
  });
  return asOneRun ?? (cutsOneWay ? substitute(holes.map((index) => [index, index + 1])) : undefined);
}
