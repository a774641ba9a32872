import { join } from "node:path";
import type { Plugin } from "rolldown";
import { type ESTree, parseSync, Visitor } from "rolldown/utils";
import { applyEdits, type TextRange } from "../../src/edits/edit.ts";
import { requiredWords, shortest } from "./required-words.ts";

const IMPORT = `import { guardedPattern } from ${JSON.stringify(join(import.meta.dirname, "guarded-pattern.ts"))};`;
/** A shorter word is in nearly every message. */
const SHORTEST_WORD = 3;

interface Written extends TextRange {
  source: string;
}

/**
 * V8 compiles a pattern when it first runs, and each message meets hundreds that it cannot match. So each pattern
 * of the rules first looks for the words that any match must hold. The unit tests run with this too.
 */
export function guardPatterns(): Plugin {
  return {
    name: "guard-patterns",
    transform: {
      filter: { id: /\/src\/rules\/.*\.ts$/ },
      handler(code, file) {
        const edits = patternsIn(code, file).flatMap(({ start, end, source }) => {
          const words = requiredWords(new RegExp(source));
          const text = `guardedPattern(${code.slice(start, end)}, ${JSON.stringify(words)})`;
          return shortest(words) >= SHORTEST_WORD ? [{ start, end, text }] : [];
        });
        return edits.length > 0 ? { code: IMPORT + applyEdits(code, edits), map: null } : null;
      },
    },
  };
}

/** The literals, and the two ways in which rules/shared/patterns.ts composes a pattern. */
function patternsIn(code: string, file: string): Written[] {
  const found: Written[] = [];
  const add = ({ start, end }: ESTree.Span, source: string): void => {
    if (start >= (found.at(-1)?.end ?? 0)) found.push({ start, end, source });
  };
  new Visitor({
    Literal(node) {
      // Other flags keep a position, or change what the letters match.
      if ("regex" in node && /^[ms]*$/.test(node.regex.flags)) add(node, node.regex.pattern);
    },
    CallExpression(node) {
      const sources = node.arguments.flatMap((argument) => ("regex" in argument ? argument.regex.pattern : []));
      if (isNamed(node.callee, "anyOf") && sources.length === node.arguments.length) add(node, sources.join("|"));
    },
    TaggedTemplateExpression(node) {
      if (!isNamed(node.tag, "regex")) return;
      // A shared part could be any text, and so could a reference to a group in one.
      const written = node.quasi.quasis.map(({ value }) => value.raw).join(".");
      add(
        node,
        written.replace(/\\(?:(k<\w+>|[1-9]\d*)|.)/g, (escaped, reference) => (reference ? "." : escaped)),
      );
    },
  }).visit(parseSync(file, code).program);
  return found;
}

function isNamed(node: ESTree.Expression, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}
