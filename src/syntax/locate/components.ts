import { remember } from "../memo.ts";
import type { Codebase, ParsedFile, Reach } from "../read/codebase.ts";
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
  maker: string;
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
  return remember(components, source, () =>
    source.registrations.flatMap((call) => componentOf(reader, source, call) ?? []),
  );
}

/** Reads a component from the call that registers it, by the parameters that it passes on. */
function componentOf(reader: Reader, { variables }: Source, call: Call): Component | undefined {
  const [token, name, ...rest] = positional(call);
  const routine = call.node.ancestors().find(({ type }) => reader.functions.includes(type));
  const type = token && constantOf(variables.evaluate(token));
  const maker = routine && nameOf(routine);
  if (!routine || !maker || !type?.includes(":")) return undefined;
  const parameters = parametersOf(routine);
  const passed = [...rest, ...call.args.filter(({ keyword, spread }) => keyword || spread).map(({ value }) => value)];
  const words = variables.reach(passed).flatMap(({ text, children }) => (children.length === 0 ? text : []));
  const options = parameters.findLastIndex((parameter) => /opt/i.test(parameter) && words.includes(parameter));
  const body = classAround(routine) ?? routine;
  const usesOfOptions = routine
    .get("body")
    ?.descendants()
    .filter(
      (node) => node.type.endsWith("identifier") && node.text === parameters[options] && !call.node.contains(node),
    )
    .filter(({ field }) => field !== "name");
  const heading = body.text.slice(0, (body.get("body")?.start ?? body.end) - body.start);
  const isDirect = reader.grammar === "go" || /\bComponentResource\b/.test(heading);
  return {
    type,
    maker: reader.grammar === "go" ? maker.replace(/^[Nn]ew(?=[A-Z])/, "") : maker,
    signature: { parameters, name: parameters.indexOf(name?.text ?? ""), options },
    body,
    registration: isDirect ? { call, signature: registrationSignature(reader, rest) } : undefined,
    sharesOptions: !!usesOfOptions?.length,
  };
}

/** In C# and Java a component with no inputs takes its options in their place. */
function registrationSignature({ grammar }: Reader, [third, fourth]: Node[]): Signature {
  const hasOverloads = grammar === "c-sharp" || grammar === "java";
  if (hasOverloads && !fourth && (!third || /opt|^null$/i.test(third.text)))
    return { parameters: ["type", "name", "options"], name: 1, options: 2 };
  return { parameters: ["type", "name", "props", hasOverloads ? "options" : "opts"], name: 1, options: 3 };
}

/** The calls that make one of the user's own classes. */
export function callsTo(codebase: Codebase, maker: string, reach: Reach): { file: ParsedFile; call: Call }[] {
  return codebase
    .mentioning([maker], reach)
    .flatMap((file) =>
      file.source.constructors
        .filter(({ callee }) =>
          fullNames(file.source, callee).some(
            (path) => (path.at(-1) === maker || callee.at(-1) === maker) && !isFromPulumi(path),
          ),
        )
        .map((call) => ({ file, call })),
    );
}
