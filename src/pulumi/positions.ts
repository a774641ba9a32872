import { posix } from "node:path";
import { unescape as decode } from "node:querystring";
import type { Project } from "../model/evidence.ts";
import type { Target } from "../model/intent.ts";
import { type Files, type Json, type Location, stringAt, valueAt } from "../model/source.ts";
import { parseJson } from "../parse/json.ts";
import { literalPattern } from "../text/pattern.ts";
import { parseUrn } from "./urn.ts";

/** Only the `--json` document has source positions, and it leaves out unchanged resources unless it is asked. */
export const POSITION_ARGUMENTS = ["--json", "--show-sames"];

/** The SDKs that tell the engine where a resource is declared. */
export function sendsPositions({ language }: Project): boolean {
  return language === "typescript" || language === "python" || language === "go";
}

/** For each resource's URN, its parent and the user's own frames at its registration, the innermost first. */
export type Positions = Map<string, { parent: string | undefined; frames: Location[] }>;

export function readPositions(document: string, project: Project, files: Files): Positions {
  const own = new Set(files.paths());
  const positions: Positions = new Map();
  for (const step of listAt(parseJson(document), "steps")) {
    const state = valueAt(step, "newState");
    const urn = stringAt(state, "urn");
    const trace = listAt(state, "stackTrace");
    const frames = (trace.length > 0 ? trace : [state])
      .flatMap((frame) => locationOf(stringAt(frame, "sourcePosition") ?? "", project) ?? [])
      .filter(({ path }) => own.has(path));
    if (urn) positions.set(urn, { parent: stringAt(state, "parent"), frames });
  }
  return positions;
}

function listAt(value: unknown, key: string): Json[] {
  const list = valueAt(value, key);
  return Array.isArray(list) ? list : [];
}

/** A position is a URL, `project:///PATH#LINE,COLUMN`, that starts at the folder of Pulumi.yaml. */
function locationOf(position: string, { directory }: Project): Location | undefined {
  const [, path, line] = /^project:\/\/\/([^#]+)#(\d+)/.exec(position) ?? [];
  return path === undefined ? undefined : { path: posix.join(directory, decode(path)), line: Number(line) };
}

/** The target with the frames of the one resource that it names, or of its nearest ancestor that has any. */
export function withPosition(target: Target, positions: Positions): Target {
  const lineage = [target, ...(target.parents ?? [])];
  const [only, ...rivals] = [...positions.keys()].filter((urn) => fits(urn, lineage, positions));
  let resource = only === undefined || rivals.length > 0 ? undefined : positions.get(only);
  while (resource?.frames.length === 0) resource = positions.get(resource.parent ?? "");
  return resource ? { ...target, frames: resource.frames } : target;
}

function fits(urn: string | undefined, [wanted, ...ancestors]: Target[], positions: Positions): boolean {
  if (!wanted) return true;
  const resource = parseUrn(urn ?? "");
  if (!resource || (wanted.name ?? resource.name) !== resource.name) return false;
  const type = new RegExp(`^${wanted.type.split("*").map(literalPattern).join(".*")}$`);
  return type.test(resource.type) && fits(positions.get(urn ?? "")?.parent, ancestors, positions);
}
