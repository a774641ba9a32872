import { applyEdits } from "../../../edits/edit.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { childOf, insertAfter, type XmlElement, xmlElements } from "../../formats/xml.ts";
import { beside } from "../../workspace.ts";
import type { Declaration } from "../manager.ts";
import { resolveValue, type Value } from "../shared/properties.ts";

interface Pom {
  path: string;
  text: string;
  project: XmlElement | undefined;
}

const MAX_PARENTS = 20;

/** A pom and those of its parents that are in the repository. */
function lineage(files: Files, path: string, depth = 0): Pom[] {
  const text = files.read(path) ?? "";
  const pom = { path, text, project: xmlElements(text)[0] };
  const parent = childOf(pom.project, "parent");
  const route = childOf(parent, "relativePath");
  const relative = route ? route.content?.text : "..";
  if (!parent || !relative || depth === MAX_PARENTS) return [pom];
  const above = lineage(files, beside(path, relative.endsWith(".xml") ? relative : `${relative}/pom.xml`), depth + 1);
  return textOf(above[0]?.project, "artifactId") === textOf(parent, "artifactId") ? [pom, ...above] : [pom];
}

function textOf(element: XmlElement | undefined, child: string): string | undefined {
  return childOf(element, child)?.content?.text;
}

function valueFrom({ path }: Pom, element: XmlElement | undefined): Value[] {
  return element?.content
    ? [{ range: element.content.text, path, start: element.content.start, end: element.content.end }]
    : [];
}

/** Each dependency with its version, wherever that is kept, and then the managed versions that none of them uses. */
export function pomDeclarations(files: Files, path: string): Declaration[] {
  const poms = lineage(files, path);
  const property = (name: string): Value[] =>
    poms.flatMap((pom) => valueFrom(pom, childOf(pom.project, "properties", name))).slice(0, 1);
  const read = (...section: string[]): Declaration[] => {
    const all = poms.flatMap((pom) =>
      (childOf(pom.project, ...section)?.children ?? []).map((dependency): Declaration => {
        const name = `${textOf(dependency, "groupId")}:${textOf(dependency, "artifactId")}`;
        const [version] = valueFrom(pom, childOf(dependency, "version"));
        if (version) return { name, ...resolveValue(version, property) };
        // Its version comes from a parent or a BOM that is not here, and one written beside it wins.
        const after = childOf(dependency, "artifactId") ?? dependency;
        const [start, end] = [after.end, after.end];
        return {
          name,
          range: "",
          path: pom.path,
          start,
          end,
          spell: (range) => insertAfter(pom.text, after, [`<version>${range}</version>`]).text,
        };
      }),
    );
    // A child's entry hides its parent's.
    const firsts = new Map(all.toReversed().map((declaration) => [declaration.name, declaration]));
    return all.filter((declaration) => firsts.get(declaration.name) === declaration);
  };
  const managed = new Map(read("dependencyManagement", "dependencies").map((entry) => [entry.name, entry]));
  const direct = read("dependencies").map((entry) => (entry.range ? entry : (managed.get(entry.name) ?? entry)));
  for (const { name } of direct) managed.delete(name);
  return [...direct, ...[...managed.values()].map((entry) => ({ ...entry, limitOnly: true }))];
}

export function addToPom(files: Files, path: string, name: string, range: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const [project] = xmlElements(text);
  const [group, artifact] = name.split(":");
  const fields = [`<groupId>${group}</groupId>`, `<artifactId>${artifact}</artifactId>`, `<version>${range}</version>`];
  const wrap = (tag: string, lines: string[]): string[] => [
    `<${tag}>`,
    ...lines.map((line) => `\t${line}`),
    `</${tag}>`,
  ];
  const list = childOf(project, "dependencies");
  const sibling = (list ?? project)?.children.at(-1);
  if (!sibling) return declined(`${code(path)} has no place for a dependency`);
  const dependency = wrap("dependency", fields);
  const edit = insertAfter(text, sibling, list ? dependency : wrap("dependencies", dependency));
  return done([{ path, text: applyEdits(text, [edit]) }]);
}
