import { posix } from "node:path";
import { applyEdits } from "../../../edits/edit.ts";
import { type Attempt, declined, done } from "../../../model/fact.ts";
import type { Files, SourceFile } from "../../../model/source.ts";
import { code } from "../../../text/prose.ts";
import { insertAfter, type XmlElement, type XmlText, xmlElements } from "../../formats/xml.ts";
import { beside, nearest } from "../../workspace.ts";
import type { Declaration } from "../manager.ts";
import { resolveValue, type Value } from "../shared/properties.ts";

interface Item {
  path: string;
  element: XmlElement;
}

/** The elements of a project and of the files that MSBuild reads with it, the one that wins first. */
function itemsOf(files: Files, project: string): Item[] {
  const above = (name: string): string | undefined => nearest(files, posix.dirname(project), name);
  const paths = new Set([
    above("Directory.Build.targets"),
    project,
    above("Directory.Packages.props"),
    above("Directory.Build.props"),
  ]);
  const items: Item[] = [];
  // The set grows as it is walked.
  for (const path of paths) {
    if (!path) continue;
    for (const element of xmlElements(files.read(path) ?? "")) {
      items.push({ path, element });
      const imported = element.name === "Import" && element.attributes.get("Project")?.text;
      if (imported) paths.add(beside(path, imported.replace("$(MSBuildThisFileDirectory)", "")));
    }
  }
  return items;
}

/** MSBuild ignores case in the names of packages, items, their metadata and properties. */
function isSame(name: string | undefined, other: string): boolean {
  return name?.toLowerCase() === other.toLowerCase();
}

function metadataOf({ attributes, children }: XmlElement, name: string): XmlText | undefined {
  const [, attribute] = [...attributes].find(([key]) => isSame(key, name)) ?? [];
  return attribute ?? children.find((child) => isSame(child.name, name))?.content;
}

function valueFrom(path: string, { text, start, end }: XmlText): Value {
  return { range: text, path, start, end };
}

function propertyOf(items: Item[], name: string): Value[] {
  const definitions = items.filter(
    ({ element }) => element.parent?.name === "PropertyGroup" && isSame(element.name, name),
  );
  // Within one file the last one wins, but a condition may decide otherwise.
  const winning = definitions.filter(({ path }) => path === definitions[0]?.path).reverse();
  return winning.flatMap(({ path, element }) => (element.content ? [valueFrom(path, element.content)] : []));
}

function isOn(items: Item[], property: string): boolean {
  return isSame(propertyOf(items, property)[0]?.range, "true");
}

/** Each reference with its version, wherever that is kept, and then the central versions that nothing refers to. */
export function nugetDeclarations(files: Files, project: string): Declaration[] {
  const items = itemsOf(files, project);
  const read = (kind: string): Declaration[] =>
    items
      .filter(({ element }) => isSame(element.name, kind))
      .flatMap(({ path, element }) => {
        const name = (element.attributes.get("Include") ?? element.attributes.get("Update"))?.text;
        const version = metadataOf(element, "VersionOverride") ?? metadataOf(element, "Version");
        if (!name) return [];
        const fixed = `${code(path)} gives ${code(name)} no version`;
        if (!version) return [{ name, range: "", path, start: element.start, end: element.start, fixed }];
        return [{ name, ...resolveValue(valueFrom(path, version), (property) => propertyOf(items, property)) }];
      });
  const references = read("PackageReference");
  const central = read("PackageVersion");
  const same = (a: Declaration) => (b: Declaration) => isSame(a.name, b.name);
  const versioned = references.filter(({ range }) => range !== "");
  const pinsTransitive = isOn(items, "CentralPackageTransitivePinningEnabled");
  // A central version with no reference only pins transitive packages. A props file read by itself has no references.
  const limits = pinsTransitive || !project.endsWith("proj");
  const unreferenced = limits ? central.filter((entry) => !references.some(same(entry))) : [];
  const resolved = references.flatMap((entry) => {
    if (entry.range) return [entry];
    return versioned.some(same(entry)) ? [] : [central.find(same(entry)) ?? entry];
  });
  return [...resolved, ...unreferenced.map((entry) => ({ ...entry, limitOnly: true }))];
}

export function addToProject(files: Files, project: string, name: string, range: string): Attempt<SourceFile[]> {
  const items = itemsOf(files, project);
  const isCentral = isOn(items, "ManagePackageVersionsCentrally");
  const versions = items.filter(({ element }) => isSame(element.name, "PackageVersion"));
  const reference = addItem(
    files,
    project,
    "PackageReference",
    `Include="${name}"${isCentral ? "" : ` Version="${range}"`}`,
  );
  if (!isCentral || !reference.ok) return reference;
  // Another project may have put it there already.
  const existing = versions.find(({ element }) => isSame(element.attributes.get("Include")?.text, name));
  const span = existing && metadataOf(existing.element, "Version");
  if (existing && span) {
    const text = applyEdits(files.read(existing.path) ?? "", [{ ...span, text: range }]);
    return done([...reference.value, { path: existing.path, text }]);
  }
  const path = nearest(files, posix.dirname(project), "Directory.Packages.props") ?? "Directory.Packages.props";
  const version = addItem(files, path, "PackageVersion", `Include="${name}" Version="${range}"`);
  return version.ok ? done([...reference.value, ...version.value]) : version;
}

function addItem(files: Files, path: string, kind: string, attributes: string): Attempt<SourceFile[]> {
  const text = files.read(path) ?? "";
  const elements = xmlElements(text);
  const item = `<${kind} ${attributes} />`;
  const sibling = elements.findLast(({ name, parent }) => isSame(name, kind) && !parent?.attributes.has("Condition"));
  const lastGroup = elements[0]?.children.at(-1);
  const edit = sibling
    ? insertAfter(text, sibling, [item])
    : lastGroup && insertAfter(text, lastGroup, ["<ItemGroup>", `\t${item}`, "</ItemGroup>"]);
  return edit ? done([{ path, text: applyEdits(text, [edit]) }]) : declined(`${code(path)} has no place for a package`);
}
