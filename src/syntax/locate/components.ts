import { memoize } from "../memo.ts";
import type { Codebase, ParsedFile, SearchScope } from "../read/codebase.ts";
import { classAround, nameOf, parametersOf } from "../read/functions.ts";
import { type Call, positional, type Reader, type Signature } from "../read/reader.ts";
import { fullNames, type Source } from "../read/source.ts";
import { constantOf } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import { isFromPulumi } from "./resource-types.ts";

/** A component resource that the user wrote. */
export interface Component {
  type: string;
  /** The name that it is made by: its class's, or in Go its function's without `New`. */
  constructorName: string;
  signature: Signature;
  /** Its class or function. */
  body: Node;
  /** The call that registers it with Pulumi; absent where that goes through a base class of the user's. */
  registration?: { call: Call; signature: Signature };
  /** Whether it reads its options for more than that call, as it does to hand them to its children. */
  sharesOptions: boolean;
}

const components = new WeakMap<Source, Component[]>();

export function componentsIn(reader: Reader, source: Source): Component[] {
  return memoize(components, source, () =>
    source.registrations.flatMap((call) => componentOf(reader, source, call) ?? []),
  );
}

/** Reads a component from the call that registers it, by the parameters that it passes on. */
function componentOf(reader: Reader, { variables }: Source, call: Call): Component | undefined {
  const [token, name, ...rest] = positional(call);
  const callable = call.node.ancestors().find(({ type }) => reader.functions.includes(type));
  const type = token && constantOf(variables.evaluate(token));
  const constructorName = callable && nameOf(callable);
  if (!callable || !constructorName || !type?.includes(":")) return undefined;
  const parameters = parametersOf(callable);
  const passed = [...rest, ...call.args.filter(({ keyword, spread }) => keyword || spread).map(({ value }) => value)];
  const words = variables.reach(passed).flatMap(({ text, children }) => (children.length === 0 ? text : []));
  const options = parameters.findLastIndex((parameter) => /opt/i.test(parameter) && words.includes(parameter));
  const body = classAround(callable) ?? callable;
  const usesOfOptions = callable
    .get("body")
    ?.descendants()
    .filter(
      (node) => node.type.endsWith("identifier") && node.text === parameters[options] && !call.node.contains(node),
    )
    .filter((node) => node.field !== "name" && !readsProperty(node));
  const heading = body.text.slice(0, (body.get("body")?.start ?? body.end) - body.start);
  const isDirect = reader.grammar === "go" || /\bComponentResource\b/.test(heading);
  return {
    type,
    constructorName: reader.grammar === "go" ? constructorName.replace(/^[Nn]ew(?=[A-Z])/, "") : constructorName,
    signature: { parameters, name: parameters.indexOf(name?.text ?? ""), options },
    body,
    registration: isDirect ? { call, signature: registrationSignature(reader, rest) } : undefined,
    sharesOptions: !!usesOfOptions?.length,
  };
}

/** Whether a variable stands in `opts.provider`, and not in `opts.merge(...)`. */
function readsProperty({ field, parent }: Node): boolean {
  return field === "object" && parent?.field !== "function" && parent?.type !== "method_invocation";
}

/** In C# and Java a component with no inputs takes its options in their place. */
function registrationSignature({ grammar }: Reader, [third, fourth]: Node[]): Signature {
  const hasOverloads = grammar === "c-sharp" || grammar === "java";
  if (hasOverloads && !fourth && (!third || /opt|^null$/i.test(third.text)))
    return { parameters: ["type", "name", "options"], name: 1, options: 2 };
  return { parameters: ["type", "name", "props", hasOverloads ? "options" : "opts"], name: 1, options: 3 };
}

/** The calls that make one of the user's own classes. */
export function callsTo(
  codebase: Codebase,
  constructorName: string,
  scope: SearchScope,
): { file: ParsedFile; call: Call }[] {
  return codebase
    .mentioning([constructorName], scope)
    .flatMap((file) =>
      file.source.constructors
        .filter(({ callee }) =>
          fullNames(file.source, callee).some(
            (path) => (path.at(-1) === constructorName || callee.at(-1) === constructorName) && !isFromPulumi(path),
          ),
        )
        .map((call) => ({ file, call })),
    );
}
