import { appendItems } from "../../edits/append.ts";
import { indentAt, insertion, lineEndOf, lineStop, type TextEdit } from "../../edits/edit.ts";
import type { Declaration } from "../locate/declarations.ts";
import { memoize } from "../memo.ts";
import type { Codebase } from "../read/codebase.ts";
import type { Grammar } from "../read/grammars.ts";
import type { Source } from "../read/source.ts";
import type { Node } from "../read/tree.ts";

/** The languages whose formatters write `{ a }` and not `{a}`. */
const PADS_BRACES: Grammar[] = ["typescript", "c-sharp"];

const indentUnits = new WeakMap<Source, string>();

/** One level of a file's indentation: that of the first line inside a bracket or a block. */
function indentUnitOf(source: Source): string {
  return memoize(indentUnits, source, () => /[{([:]\r?\n(\t| {1,8})[^\s*]/.exec(source.text)?.[1] ?? "    ");
}

/** A `#!` line, a docstring, `"use strict"` or a package's name. */
function isPreamble({ type, children }: Node): boolean {
  return (
    /^(?:hash_bang_line|package_)/.test(type) || (type === "expression_statement" && children[0]?.type === "string")
  );
}

/**
 * The edits to one declaration. It owns commas, indentation and line ends: in the code that it is given, a line feed
 * starts a line and a tab is one level of indentation.
 */
export class Editor {
  readonly codebase: Codebase;
  readonly declaration: Declaration;
  readonly source: Source;
  readonly edits: TextEdit[] = [];
  /** Imports and helpers, which other editors may ask for too. A key names its file or package. */
  readonly shared = new Map<string, TextEdit>();

  constructor(codebase: Codebase, declaration: Declaration) {
    this.codebase = codebase;
    this.declaration = declaration;
    this.source = declaration.source;
  }

  insert(at: number, code: string): void {
    this.edits.push(insertion(at, this.#layOut(code, indentAt(this.source.text, at))));
  }

  replace({ start, end }: Node, code: string): void {
    this.edits.push({ start, end, text: this.#layOut(code, indentAt(this.source.text, start)) });
  }

  wrap(node: Node, before: string, after: string): void {
    this.insert(node.start, before);
    this.insert(node.end, after);
  }

  /** Adds code at the top level of the file, once however often it is asked for. */
  once(key: string, at: number, code: string, scope = this.declaration.path): void {
    this.shared.set(`${scope}\n${key}`, insertion(at, this.#layOut(code, "")));
  }

  /** Replaces a top-level declaration, once however often it is asked for. */
  replaceOnce(key: string, { start, end }: Node, code: string): void {
    this.shared.set(`${this.declaration.path}\n${key}`, { start, end, text: this.#layOut(code, "") });
  }

  /** Adds a line after the imports that open the file, or else before its first statement. */
  addImport(line: string, isImport: (statement: Node) => boolean): void {
    const statements = this.source.root.children.filter((statement) => !isPreamble(statement));
    const last = statements[statements.findIndex((statement) => !isImport(statement)) - 1];
    if (last) this.once(line, lineStop(this.source.text, last.end), `\n${line}`);
    else this.once(line, statements[0]?.start ?? 0, `${line}\n`);
  }

  /** Adds a declaration at the end of the file. */
  addAtEnd(key: string, code: string, scope?: string): void {
    const { text } = this.source;
    this.once(key, text.length, `${text.endsWith("\n") ? "" : "\n"}\n${code}\n`, scope);
  }

  /** The quote of the declaration's first string, or else of the file's. */
  get quote(): string {
    const isString = ({ type }: Node): boolean => type === "string";
    const string =
      this.declaration.call.list.descendants().find(isString) ?? this.source.root.descendants().find(isString);
    return string?.text.endsWith("'") ? "'" : '"';
  }

  /** Adds items at the end of a bracketed list, in the layout that it has. */
  append(list: Node, items: string[]): void {
    const [last, closer] = [list.children.at(-1), list.tokens.at(-1) as Node];
    if (!last) {
      this.#fill(list.tokens[0] as Node, closer, items);
      return;
    }
    const trailing = list.tokens.filter((token) => token.start >= last.end && (token.isComment || token.type === ","));
    const indented = items.map((item) => this.#withIndentation(item));
    this.edits.push(...appendItems(this.source.text, { last, trailing, closer: closer.start }, indented));
  }

  /** Puts the first items between two brackets. */
  #fill(opener: Node, closer: Node, items: string[]): void {
    if (this.source.text.slice(opener.end, closer.start).includes("\n")) {
      const lines = items.map((item) => `\n\t${item.replaceAll("\n", "\n\t")}`).join(",");
      // Not every language takes a comma after a call's last argument.
      this.insert(opener.end, opener.type === "(" ? lines : `${lines},`);
      return;
    }
    const padding = opener.type === "{" && PADS_BRACES.includes(this.codebase.reader.grammar) ? " " : "";
    this.insert(opener.end, padding + items.join(", ") + (opener.end === closer.start ? padding : ""));
  }

  #withIndentation(code: string): string {
    return code.replaceAll("\t", indentUnitOf(this.source));
  }

  #layOut(code: string, indent: string): string {
    return this.#withIndentation(code).replaceAll("\n", lineEndOf(this.source.text) + indent);
  }
}
