// Writes a program as source code.
import { JsonText, KINDS, OwnerOutput, typeOf } from "./kinds.ts";
import { type Fields, SPELLINGS } from "./languages.ts";
import { groupOf, namespaceOf, objectName, type Program, type Resource } from "./program.ts";

/** A context of the run's kubeconfig that reaches the same server through another cluster entry. */
export const SECOND_CONTEXT = "lab-uncompressed";

class Code {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

export function render(program: Program): string {
  const spell = SPELLINGS[program.language];
  const sdk = program.cloud === "aws" ? "aws" : "k8s";
  const namespace = program.resources.find((resource) => resource.kind === "Namespace");
  const isOwner = (resource: Resource) =>
    resource === namespace || program.resources.some((other) => other.owner === resource.key);

  function variableOf(resource: Resource, from = resource): string {
    const variable = spell.variable(resource.key);
    if (resource.place !== "component") return variable;
    return `${from.place === "component" ? spell.self : "service"}.${variable}`;
  }

  function fields(object: object, resource?: Resource): Fields {
    const defined = Object.entries(object).filter(([, each]) => each !== undefined);
    return defined.map(([name, each]) => [name, value(each, resource)]);
  }

  function value(given: unknown, resource?: Resource): string {
    if (given instanceof Code) return given.text;
    if (given instanceof JsonText) return spell.json(value(given.value, resource));
    if (given instanceof OwnerOutput) {
      const owner = program.resources.find(({ key }) => key === resource?.owner) as Resource;
      return `${variableOf(owner, resource)}.${given.path}`;
    }
    if (Array.isArray(given)) return `[${given.map((item) => value(item, resource)).join(", ")}]`;
    if (typeof given === "object") return spell.object(fields(given as object, resource));
    if (typeof given === "boolean") return spell.boolean(given);
    if (typeof given !== "string" || !given.includes("${")) return JSON.stringify(given);
    return /^\$\{(\w+)\}$/.exec(given)?.[1] ?? spell.template(given);
  }

  const isNamespaced = ({ kind }: Resource) => sdk === "k8s" && kind !== "Namespace" && kind !== "ClusterRole";

  function inputsOf(resource: Resource): object {
    const { inputs, nameInput = "name" } = KINDS[resource.kind];
    const name = objectName(program, resource);
    if (sdk === "aws") return { [nameInput]: name, ...inputs(resource) };
    const { metadata, ...rest } = inputs(resource);
    const byOutput = namespace && program.namespaceByOutput && resource.form !== "manifest";
    const where = byOutput ? new Code(`${variableOf(namespace)}.metadata.name`) : namespaceOf(program);
    const labels = { tier: resource.updated ? "backend" : "web" };
    return {
      metadata: { name, namespace: isNamespaced(resource) ? where : undefined, labels, ...(metadata as object) },
      ...rest,
    };
  }

  function idOf(resource: Resource): string {
    const name = objectName(program, resource) as string;
    if (resource.kind === "Topic") return `arn:aws:sns:eu-west-1:123456789012:${name}`;
    return isNamespaced(resource) ? `${namespaceOf(program)}/${name}` : name;
  }

  function aliases(alias: Resource["options"]["alias"]): Code[] | undefined {
    if (!alias) return undefined;
    const parent = alias.noParent ? new Code(spell.rootStack) : undefined;
    return [new Code(spell.alias(fields({ name: alias.name, parent })))];
  }

  function declare(resource: Resource): string {
    const { alias, ...options } = resource.options;
    const byName = !program.namespaceByOutput || resource.form === "manifest";
    const placement = {
      parent: resource.place === "component" ? new Code(spell.self) : undefined,
      provider: program.provider && new Code("provider"),
      dependsOn: namespace && byName && isNamespaced(resource) ? [new Code(variableOf(namespace))] : undefined,
    };
    const [type, name] = [`${sdk}.${typeOf(resource)}`, value(resource.name)];
    if (resource.form === "get") return spell.get(type, name, value(idOf(resource)), fields(placement));
    const imported = resource.form === "import" ? idOf(resource) : undefined;
    const all = fields({ ...placement, ...options, aliases: aliases(alias), import: imported });
    if (resource.form !== "manifest") return spell.create(type, name, fields(inputsOf(resource), resource), all);
    const apiVersion = KINDS[resource.kind].api?.[0].replace(/v2$/, resource.oldType ? "v1" : "v2");
    const manifest = { apiVersion, kind: type.split(".").at(-1), ...inputsOf(resource) };
    return spell.create("k8s.yaml.v2.ConfigGroup", name, fields({ objs: [manifest] }, resource), all);
  }

  const statement = (resource: Resource) =>
    spell.statement(declare(resource), isOwner(resource) ? variableOf(resource) : undefined);

  function provider(): string[] {
    if (!program.provider) return [];
    const { name, reconfigured } = program.provider;
    const settings =
      sdk === "aws"
        ? { region: "eu-west-1", defaultTags: reconfigured ? { tags: { owner: "platform" } } : undefined }
        : { context: reconfigured ? SECOND_CONTEXT : "lab" };
    return [spell.statement(spell.create(`${sdk}.Provider`, value(name), fields(settings), []), "provider")];
  }

  function component(): string[] {
    const children = program.resources.filter((resource) => resource.place === "component");
    if (children.length === 0) return [];
    const { type, name, alias } = program.component;
    const members = children.filter(isOwner).map((child) => `${spell.variable(child.key)}: ${sdk}.${typeOf(child)}`);
    const options = fields({ aliases: aliases(alias === undefined ? undefined : { name: alias }) });
    return [
      spell.component(type, members, children.map(statement)),
      spell.statement(spell.createComponent(value(name), options), "service"),
    ];
  }

  function group(): string[] {
    const members = groupOf(program);
    if (!members[0]) return [];
    const name = { index: "team-${i}", item: "team-${team}", function: "${name}" }[program.group];
    const body = declare({ ...members[0], name, word: "${team}", fixedName: members[0].fixedName && "${team}" });
    if (program.group !== "function") {
      return [spell.loop(value(members.map(({ word }) => word)), program.group === "index", spell.statement(body))];
    }
    const helper = spell.variable("for-team");
    const calls = members.map((member) => spell.statement(`${helper}(${value(member.name)}, ${value(member.word)})`));
    return [spell.function(helper, body), calls.join("\n")];
  }

  const top = program.resources.filter((resource) => resource.place === "top");
  const blocks = [
    ...spell.header(sdk, program.cloud),
    ...provider(),
    ...top.filter(({ owner }) => !owner).map(statement),
    ...component(),
    ...top.filter(({ owner }) => owner).map(statement),
    ...group(),
  ];
  return `${blocks.join("\n\n")}\n`;
}
