import type { Target } from "../../model/intent.ts";
import { memoize } from "../memo.ts";
import type { Codebase, ParsedFile, SearchScope } from "../read/codebase.ts";
import {
  argumentAt,
  type Call,
  entryOf,
  type Fields,
  isNothing,
  optionArguments,
  type Signature,
} from "../read/reader.ts";
import { fullNames } from "../read/source.ts";
import { literalOf } from "../read/strings.ts";
import { constantOf, isKnown, matches, type Template, templateOf, wildcard } from "../read/template.ts";
import type { Node } from "../read/tree.ts";
import type { FollowOptions } from "../read/variables.ts";
import { type Candidate, type Finder, likeliest } from "./choose.ts";
import { callsTo, componentsIn } from "./components.ts";
import { classOf, isClassOf, isLoader, runsInProgram } from "./resource-types.ts";

const CUSTOM_RESOURCE = "kubernetes:apiextensions.k8s.io:CustomResource*";

/** A call that makes a resource. */
export interface Declaration extends Candidate, ParsedFile {
  call: Call;
  /** The type that it was found by. */
  type: string;
  /** The full name of its class. */
  className: string[];
  signature: Signature;
  isUserComponent: boolean;
  /** The argument that gives its whole name. */
  nameArgument?: Node;
  /** For one of the user's components: the call inside it that registers it, which can take options too. */
  registration?: Declaration;
  /** Options that are passed to this call may reach the component's children. */
  sharesOptions?: boolean;
  mayMake(target: Target): boolean;
}

/** The expressions among a declaration's arguments that are neither its name nor its options. */
export function inputArguments({ call, signature }: Declaration): Node[] {
  const others = [argumentAt(call, signature, signature.name), argumentAt(call, signature, signature.options)];
  return call.args.map(({ value }) => value).filter((value) => !others.includes(value));
}

/** Where a declaration's inputs are written out. */
export function inputsOf(
  { reader }: Codebase,
  declaration: Declaration,
  following?: FollowOptions,
): Fields | undefined {
  const { call, signature, source } = declaration;
  const bundle = signature.parameters.findIndex((parameter) => parameter === "args" || parameter === "config");
  if (bundle !== -1) {
    const argument = argumentAt(call, signature, bundle);
    return argument && reader.fieldsOf(source.variables.follow(argument, following));
  }
  // Only Python takes each input as a parameter of its own.
  if (reader.grammar !== "python") return undefined;
  const entries = call.args.map(({ keyword, spread, value }, index) => ({
    key: spread ? undefined : (keyword ?? signature.parameters[index] ?? ""),
    value,
  }));
  return { node: call.list, entries };
}

function declare(
  codebase: Codebase,
  find: Finder<Declaration>,
  type: string,
  file: ParsedFile,
  call: Call,
  className: string[],
  own?: Signature,
): Declaration {
  const { reader } = codebase;
  const { variables, text } = file.source;
  const signature = own ?? reader.signatureOf(call, className, (node) => variables.follow(node));
  const name = argumentAt(call, signature, signature.name);
  return {
    ...file,
    text,
    start: call.node.start,
    end: call.node.end,
    name: name ? variables.evaluate(name) : [{}],
    nameArgument: name,
    call,
    type,
    className,
    signature,
    isUserComponent: own !== undefined,
    mayMake(target) {
      return (
        matches(this.name, target.name ?? "") &&
        (file.source.registrations.includes(call) || likeliest(find, target).some((other) => other.call === call))
      );
    },
    hasParent() {
      const options = optionArguments(reader, call, signature);
      if (variables.reach(options).some((node) => node.children.length === 0 && /^parent$/i.test(node.text)))
        return "yes";
      const isPlain = (node: Node): boolean =>
        isNothing(node) || !!reader.fieldsOf(variables.follow(node))?.entries.every(({ key }) => key !== undefined);
      return options.every(isPlain) && !call.args.some(({ spread }) => spread) && !own ? "no" : "maybe";
    },
    owner: () => componentsIn(reader, file.source).find(({ body }) => body.contains(call.node))?.type,
    strings: () =>
      variables.reach(call.args.map(({ value }) => value)).flatMap((node) => {
        const pieces = reader.piecesOf(node);
        return literalOf(pieces) ?? pieces?.map((piece) => (isKnown(piece) ? piece : "*")).join("") ?? [];
      }),
  };
}

/** The older loaders put their `resourcePrefix` before their own name too. */
function withPrefix(codebase: Codebase, declaration: Declaration): Declaration {
  const inputs = runsInProgram(declaration.className) ? inputsOf(codebase, declaration) : undefined;
  const prefix = inputs && entryOf(inputs, "resourcePrefix");
  // The Go SDK leaves the name as it is.
  if (!prefix || codebase.reader.grammar === "go") return declaration;
  return {
    ...declaration,
    nameArgument: undefined,
    name: templateOf(...declaration.source.variables.evaluate(prefix.value), "-", ...declaration.name),
  };
}

/** A CustomResource takes its type from its `apiVersion` and `kind`. */
function customType(codebase: Codebase, declaration: Declaration): Template {
  const inputs = inputsOf(codebase, declaration);
  const input = (key: string): Template => {
    const entry = inputs && entryOf(inputs, key);
    return entry ? declaration.source.variables.evaluate(entry.value) : [{}];
  };
  const suffix = declaration.className.at(-1)?.endsWith("Patch") ? "Patch" : "";
  return templateOf("kubernetes:", ...input("apiVersion"), ":", ...input("kind"), suffix);
}

export function declarationFinder(codebase: Codebase): Finder<Declaration> {
  const found = new Map<string, Declaration[]>();
  const customTypes = new Map<Declaration, Template>();

  function fromPackages(type: string, scope: SearchScope): Declaration[] {
    return codebase.mentioning([classOf(type).split("*")[0] ?? ""], scope).flatMap((file) => {
      const classNames = new Map<string, string[] | undefined>();
      return file.source.constructors.flatMap((call) => {
        const className = memoize(classNames, call.callee.join("."), () =>
          fullNames(file.source, call.callee).find(
            (path) => isClassOf(type, path) && !/Args$|Opts$/.test(path.at(-1) ?? ""),
          ),
        );
        if (!className || call.args.length === 0) return [];
        const declaration = declare(codebase, find, type, file, call, className);
        return isLoader(type) ? withPrefix(codebase, declaration) : declaration;
      });
    });
  }

  function customResources(type: string, scope: SearchScope): Declaration[] {
    return find(CUSTOM_RESOURCE, scope).flatMap((declaration) => {
      const template = memoize(customTypes, declaration, () => customType(codebase, declaration));
      const constant = constantOf(template);
      if (constant !== undefined) return matches(wildcard(type), constant) ? declaration : [];
      return matches(template, type) ? { ...declaration, isTypeComputed: true } : [];
    });
  }

  function ownComponents(type: string, scope: SearchScope): Declaration[] {
    return codebase
      .mentioning([classOf(type)], "all")
      .flatMap((home) => componentsIn(codebase.reader, home.source).map((component) => ({ ...component, home })))
      .filter((component) => component.type === type)
      .filter(
        (component, index, all) =>
          all.findIndex(({ constructorName }) => constructorName === component.constructorName) === index,
      )
      .flatMap(({ constructorName, signature, home, registration: inner, sharesOptions }) => {
        const registration =
          inner && declare(codebase, find, type, home, inner.call, [constructorName], inner.signature);
        return callsTo(codebase, constructorName, scope).map(({ file, call }) => ({
          ...declare(codebase, find, type, file, call, [constructorName], signature),
          registration,
          sharesOptions,
        }));
      });
  }

  function find(type: string, scope: SearchScope): Declaration[] {
    return memoize(found, `${scope} ${type}`, () => {
      const packaged = fromPackages(type, scope);
      if (type === CUSTOM_RESOURCE) return packaged;
      if (type.startsWith("kubernetes:"))
        return isLoader(type) ? packaged : [...packaged, ...customResources(type, scope)];
      const own = ownComponents(type, scope);
      return own.length > 0 ? own : packaged;
    });
  }

  return find;
}
