import { normalizedName } from "../read/reader.ts";
import type { Node } from "../read/tree.ts";
import type { Editor } from "./editor.ts";

/** A string, a word, or any other sign but a separator. */
const TOKEN = /(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1|\w+|[^\s,;]/g;
const COMMENT_LINE = /\n\t{1,9}\/\/.*/g;

function withoutComments(node: Node): string {
  let [text, position] = ["", node.start];
  const visit = (inner: Node): void => {
    if (inner.isComment) {
      text += node.text.slice(position - node.start, inner.start - node.start);
      position = inner.end;
    } else inner.tokens.forEach(visit);
  };
  visit(node);
  return text + node.text.slice(position - node.start);
}

/** Code without its layout, commas and choice of quotes, as a formatter may have left it. */
function normalizedCode(text: string): string {
  const tokens = text.match(TOKEN) ?? [];
  const plain = tokens.map((token) => (token.length > 1 && /^["'`]/.test(token) ? `"${token.slice(1, -1)}` : token));
  return `\n${plain.join("\n")}\n`;
}

/** The values under a key, in some expressions or in the variables that they use. */
export function valuesUnder({ source }: Editor, roots: Node[], key: string): Node[] {
  const after = (node: Node): Node | undefined => node.parent?.children[node.parent.children.indexOf(node) + 1];
  return source.variables
    .reach(roots)
    .filter((node) => node.children.length === 0 && normalizedName(node.text) === normalizedName(key))
    .map((node) => (node.type.startsWith("shorthand") ? node : (after(node) ?? after(node.parent ?? node) ?? node)));
}

/** The items that are not yet under a key. */
export function missingItems(editor: Editor, roots: Node[], key: string, items: string[]): string[] {
  const values = valuesUnder(editor, roots, key).flatMap((value) => [value, editor.source.variables.follow(value)]);
  const present = values.map((value) => normalizedCode(withoutComments(value))).join("");
  return [...new Set(items)].filter((item) => !present.includes(normalizedCode(item.replace(COMMENT_LINE, ""))));
}
