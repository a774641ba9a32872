import type { Language } from "../../src/model/source.ts";

/** A resource's constructor, found by patterns that share nothing with the product's locator. */
export interface Constructor {
  line: number;
  type: string;
  /** Absent when the name is not a plain string. */
  name?: string;
}

/** A local name, with the provider and modules that it stands for. */
type Bindings = Map<string, string[]>;

const NOT_A_RESOURCE =
  /(?:Args|ArgsDict|Opts|Options|Result|Exception|Asset|Archive)$|^(?:Config|Alias|CustomTimeouts)$/;
const CORE_PACKAGES = ["pulumi", "policy", "automation", "esc-sdk"];
const NAME = String.raw`\s*(?:resource_name\s*=\s*)?(?:(["'])([^"'\\\n]*)\2(?=\s*[,)]))?`;

function tokenOf([provider = "", ...rest]: string[]): string | undefined {
  const kind = rest.pop() ?? "";
  if (!/^[A-Z]/.test(kind) || NOT_A_RESOURCE.test(kind) || CORE_PACKAGES.includes(provider) || rest[0] === "sdk")
    return undefined;
  if (kind === "Provider" && rest.length === 0) return `pulumi:providers:${provider}`;
  const module = provider === "kubernetes" ? rest.join("/") : rest[0];
  return `${provider}:${module?.toLowerCase() ?? "index"}:${kind}`;
}

function renamed(items: string, separator: RegExp, path: string[]): [string, string[]][] {
  return items.split(",").map((item) => {
    const [name = "", local = name] = item.trim().split(separator);
    return [local, [...path, name]];
  });
}

function bindingsIn(language: Language, text: string): Bindings {
  const all = (pattern: RegExp): string[][] => [...text.matchAll(pattern)];
  if (language === "typescript") {
    const found = all(
      /(?:import|const) (?:\* as )?(\w+|\{[^}]*\}) (?:from |= require\()["']@pulumi(?:verse)?\/([^"']+)/g,
    );
    return new Map(
      found.flatMap(([, names = "", module = ""]) =>
        names.startsWith("{")
          ? renamed(names.slice(1, -1), / as |: /, module.split("/"))
          : [[names, module.split("/")]],
      ),
    );
  }
  if (language === "python") {
    const modules = all(/^\s*import (pulumi(?:verse)?_([\w.]+))(?: as (\w+))?/gm);
    const members = all(/^\s*from pulumi(?:verse)?_([\w.]+) import (?:\(([^)]*)\)|(.*))/gm);
    return new Map([
      ...modules.map(([, whole = "", path = "", local]): [string, string[]] =>
        local ? [local, path.split(".")] : [whole.split(".")[0] ?? "", path.split(".").slice(0, 1)],
      ),
      ...members.flatMap(([, path = "", grouped, inline]) => renamed(grouped ?? inline ?? "", / as /, path.split("."))),
    ]);
  }
  if (language === "go") {
    const found = all(
      /(?:(\w+) )?"github\.com\/pulumi(?:verse)?\/pulumi-([\w-]+?)(?:-sdk|\/sdk(?:\/v\d+)?\/go\/[\w-]+)(\/[^"]*)?"/g,
    );
    return new Map(
      found.map(([, local, provider = "", rest = ""]) => {
        const path = [provider, ...rest.split("/").filter(Boolean)];
        return [local ?? path.findLast((part) => !/^v\d+$/.test(part))?.replaceAll("-", "") ?? "", path];
      }),
    );
  }
  const pattern =
    language === "java"
      ? /^import ()com\.pulumi\.(?!core|resources|asset|example)([\w.]+);/gm
      : /^using (\w+) = Pulumi\.([\w.]+);/gm;
  const bindings: Bindings = new Map(
    all(pattern).map(([, local, path = ""]) => [local || (path.split(".").at(-1) ?? ""), path.split(".")]),
  );
  return bindings.set("Pulumi", []);
}

const CALLS: Record<string, RegExp> = {
  python: new RegExp(String.raw`(?<![\w.]|class |def )((?:\w+\.)*[A-Z]\w*)\(${NAME}`, "g"),
  go: new RegExp(String.raw`(?<![\w.]|func )((?:\w+\.)?New[A-Z]\w*)\(\s*ctx,${NAME}`, "g"),
  other: new RegExp(String.raw`\bnew ([\w.]+)\((?!\s*[){])${NAME}`, "g"),
};

/** The user's own components: each class's name with its type. */
export function componentsIn(text: string): [string, string][] {
  const pattern =
    /(?:class |func New)(\w+)(?:(?!\bclass |\nfunc )[\s\S])*?(?:super|base|__init__|RegisterComponentResource)\s*\(\s*["']([\w-]+:[^"']+)["']/g;
  return [...text.matchAll(pattern)].map(([, name = "", type = ""]) => [name, type]);
}

export function constructorsIn(language: Language, source: string, components: Map<string, string>): Constructor[] {
  const text = source.replace(/^[ \t]*(?:(?:\/\/|#).*|\/\*[\s\S]*?\*\/)/gm, (comment) => comment.replace(/[^\n]/g, ""));
  const bindings = bindingsIn(language, text);
  return [...text.matchAll(CALLS[language] ?? (CALLS.other as RegExp))].flatMap(
    ({ 1: callee = "", 3: name, index }) => {
      const [head = "", ...rest] = callee.replace(language === "go" ? /\bNew/ : /^$/, "").split(".");
      const bound = bindings.get(head);
      const kind = rest.at(-1) ?? head;
      // C# names a class from any namespace in use, so only its kind is known here.
      const guess =
        language === "csharp" && /^using Pulumi\.\w/m.test(text) && name !== undefined && tokenOf(["*", "*", kind]);
      const path =
        bound && [...bound, ...rest].map((part, at, all) => (at < all.length - 1 ? part.toLowerCase() : part));
      const type = path ? tokenOf(path) : (components.get(kind) ?? guess);
      return type ? [{ line: text.slice(0, index).split("\n").length, type, name }] : [];
    },
  );
}
