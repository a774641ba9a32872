import { isProvider, kindOf, packageOf } from "../../pulumi/urn.ts";
import { normalizedName } from "../read/reader.ts";
import { matches, wildcard } from "../read/template.ts";

const API_VERSION = /^v\d{1,3}(?:(?:alpha|beta)\d{1,3})?$/;
const LOADER = /^kubernetes:(?:(?:yaml|kustomize)[^:]*:|helm[^:]*:Chart$)/;
const COMPONENT_PACKAGE = /^(?:awsx|eks|aws-apigateway|aws-iam|aws-static-website|synced-folder|kubernetes-[\w-]+)$/;

/** A ConfigFile, ConfigGroup, Chart or Directory: a component that makes a child of each manifest. */
export function isLoader(type: string): boolean {
  return LOADER.test(type);
}

/** Whether a type from a package is a component. A token does not say, so this knows the common packages. */
export function isPackagedComponent(type: string): boolean {
  return isLoader(type) || (!isProvider(type) && COMPONENT_PACKAGE.test(packageOf(type)));
}

export function classOf(type: string): string {
  return isProvider(type) ? "Provider" : kindOf(type);
}

function modulesOf(path: string[]): string[] {
  return path.slice(0, -1).map(normalizedName);
}

/** The Kubernetes API version in a class's full name. */
function versionIn(path: string[]): string {
  return modulesOf(path).findLast((segment) => API_VERSION.test(segment)) ?? "";
}

/** The older loaders run inside the program. The newer ones run in the provider, and know only `transforms`. */
export function runsInProgram(path: string[]): boolean {
  const version = versionIn(path);
  return path.at(-1) === "Chart" ? version === "v2" || version === "v3" : version === "";
}

export function isFromPulumi(path: string[]): boolean {
  return modulesOf(path).some((segment) => segment.startsWith("pulumi"));
}

/** Whether the full name of a class, in any language, is that of a type token. */
export function isClassOf(type: string, path: string[]): boolean {
  if (!matches(wildcard(normalizedName(classOf(type))), normalizedName(path.at(-1) ?? ""))) return false;
  const segments = modulesOf(path);
  const has = (pattern: string): boolean => segments.some((segment) => matches(wildcard(pattern), segment));
  const name = normalizedName(packageOf(type));
  const inPackage = [name, `pulumi${name}`, `pulumi${name}sdk`, `pulumiverse${name}`].some(has);
  if (isProvider(type)) return inPackage;
  const [module = "", version = module.endsWith("*") ? "*" : ""] = (type.split(":")[1] ?? "").split("/");
  const inModule = has(normalizedName(module.split(".")[0] ?? ""));
  // Classes from crd2pulumi are in a package of any name.
  if (name === "kubernetes")
    return inModule && (inPackage || versionIn(path) !== "") && matches(wildcard(version), versionIn(path));
  return inPackage ? inModule || module === "index" : inModule && !isFromPulumi(path);
}
