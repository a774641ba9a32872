import type { Parser, TreeCursor } from "web-tree-sitter";

/** In characters. Programs that people write are far smaller. */
export const MAX_SOURCE_LENGTH = 2 * 1024 * 1024;
export const MAX_SOURCE_DEPTH = 1000;

const MAX_NAME_LENGTH = 500;
/** Shared by all leaves, which most nodes are. */
const NONE: Node[] = [];

/** A syntax node, copied out of the parser's memory so that no tree has to be kept there. */
export class Node {
  readonly type: string;
  /** Its role in its parent. */
  readonly field: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly parent: Node | undefined;
  /** Its parts, with punctuation and comments. */
  tokens: Node[] = NONE;
  /** Its parts that carry meaning. */
  children: Node[] = NONE;
  readonly #file: string;

  constructor(file: string, cursor: TreeCursor, parent?: Node) {
    this.#file = file;
    this.type = cursor.nodeType;
    this.field = cursor.currentFieldName ?? undefined;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.parent = parent;
    if (!parent) return;
    if (parent.tokens === NONE) [parent.tokens, parent.children] = [[], []];
    parent.tokens.push(this);
    if (cursor.nodeIsNamed && !this.isComment) parent.children.push(this);
  }

  get text(): string {
    return this.#file.slice(this.start, this.end);
  }

  get isComment(): boolean {
    return this.type.endsWith("comment") || this.type === "line_continuation";
  }

  get(field: string): Node | undefined {
    return this.tokens.find((token) => token.field === field);
  }

  child(type: string): Node | undefined {
    return this.children.find((child) => child.type === type);
  }

  contains(other: Node): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** The nearest first. */
  ancestors(): Node[] {
    const found: Node[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }

  /** Itself and all below it, in the order of the text. */
  descendants(found: Node[] = []): Node[] {
    found.push(this);
    for (const child of this.children) child.descendants(found);
    return found;
  }
}

interface Tree {
  root: Node;
  /** How many syntax errors it has, for comparing a text before and after an edit. */
  errors: number;
}

/** Undefined for a text past the limits. */
export function parseTree(parser: Parser, text: string): Tree | undefined {
  const tree = text.length <= MAX_SOURCE_LENGTH ? parser.parse(text) : null;
  if (!tree) return undefined;
  const cursor = tree.walk();
  try {
    const damaged = tree.rootNode.hasError;
    const root = new Node(text, cursor);
    let [node, depth, errors] = [root, 0, damaged ? 1 : 0];
    for (;;) {
      if (cursor.gotoFirstChild()) {
        if (++depth > MAX_SOURCE_DEPTH) return undefined;
        node = new Node(text, cursor, node);
      } else {
        while (!cursor.gotoNextSibling()) {
          if (!cursor.gotoParent()) return { root, errors };
          node = node.parent ?? root;
          depth--;
        }
        node = new Node(text, cursor, node.parent);
      }
      if (damaged && (node.type === "ERROR" || cursor.nodeIsMissing)) errors++;
    }
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** The names in `a.b.C`, or in `a.b.C<T>`. */
export function dottedName(node: Node | undefined): string[] | undefined {
  if (!node || node.end - node.start > MAX_NAME_LENGTH) return undefined;
  const name =
    node.text
      .replace(/\s/g, "")
      .replace(/^global::/, "")
      .split("<")[0] ?? "";
  return /^[\p{L}\p{N}_$.]+$/u.test(name) ? name.split(".") : undefined;
}
