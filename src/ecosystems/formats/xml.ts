import type { TextRange } from "../../edits/edit.ts";
import { indentAt, lineEndOf, type TextEdit } from "../../edits/edit.ts";

/** An attribute's value or a run of text, without the space around it. */
export interface XmlText extends TextRange {
  text: string;
}

export interface XmlElement extends TextRange {
  name: string;
  attributes: Map<string, XmlText>;
  children: XmlElement[];
  parent?: XmlElement;
  /** Its first run of text. */
  content?: XmlText;
}

/** A comment, CDATA, a tag, or the text between them. One that is never closed still ends. */
const TOKEN = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[[\s\S]*?(?:\]\]>|$)|<(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>?|[^<]+/g;
const ATTRIBUTE = /\s([\w:.-]{1,100})\s{0,40}=\s{0,40}(?:"([^"]*)"|'([^']*)')/g;

/** Every element of a project file, in the order of the text, with places to splice at. */
export function xmlElements(text: string): XmlElement[] {
  const elements: XmlElement[] = [];
  let open: XmlElement | undefined;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const name = /^<([\w:.-]+)/.exec(token)?.[1];
    if (name) {
      const element = {
        name,
        attributes: attributesOf(token, index),
        children: [],
        parent: open,
        start: index,
        end: index + token.length,
      };
      elements.push(element);
      open?.children.push(element);
      if (!token.endsWith("/>")) open = element;
    } else if (open && token.startsWith("</")) {
      open.end = index + token.length;
      open = open.parent;
    } else if (open && !token.startsWith("<") && token.trim()) {
      open.content ??= trimmed(token, index);
    }
  }
  return elements;
}

function trimmed(written: string, offset: number): XmlText {
  const text = written.trim();
  const start = offset + written.indexOf(text);
  return { text, start, end: start + text.length };
}

function attributesOf(tag: string, offset: number): Map<string, XmlText> {
  return new Map(
    [...tag.matchAll(ATTRIBUTE)].map(({ 0: whole, 1: name = "", 2: double, 3: single = "", index }) => {
      const text = double ?? single;
      const closingQuote = offset + index + whole.length - 1;
      return [name, trimmed(text, closingQuote - text.length)];
    }),
  );
}

export function childOf(element: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  return names.reduce((parent, name) => parent?.children.find((child) => child.name === name), element);
}

/** Adds lines after an element, at its depth. A tab at the start of one stands for one more level. */
export function insertAfter(text: string, sibling: XmlElement, lines: string[]): TextEdit {
  const indent = indentAt(text, sibling.start);
  const level = indent.slice(indentAt(text, sibling.parent?.start ?? 0).length) || "  ";
  const added = lines.map((line) => lineEndOf(text) + indent + line.replaceAll("\t", level)).join("");
  const comment = /[ \t]{0,99}<!--[^\n]{0,999}?-->/y;
  comment.lastIndex = sibling.end;
  const at = sibling.end + (comment.exec(text)?.[0].length ?? 0);
  return { start: at, end: at, text: added };
}
