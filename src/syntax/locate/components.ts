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
  return {
    type,
    maker: reader.grammar === "go" ? maker.replace(/^[Nn]ew(?=[A-Z])/, "") : maker,
    signature: { parameters, name: parameters.indexOf(name?.text ?? ""), options },
    body: classAround(routine) ?? routine,
  };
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
