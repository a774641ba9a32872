import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";

interface Operation {
  parameters: { name: string; in: string; required?: boolean; schema: object }[];
  body: { properties?: object } | null;
}

const { operations } = JSON.parse(readFileSync(new URL("openapi.generated.json", import.meta.url), "utf8")) as {
  operations: Record<string, Operation>;
};
const bodies = addFormats(new Ajv({ strict: false }));
const parameters = addFormats(new Ajv({ strict: false, coerceTypes: true }));

/** How a request departs from GitHub's description. GitHub ignores an unknown field; here it counts as a mistake. */
export function violationOf(route: string, params: Record<string, string>, query: URLSearchParams, body: unknown) {
  const operation = operations[route];
  if (!operation) return "is not in the extract: run scripts/openapi-extract.ts";
  const unknown = [
    ...[...query.keys()].filter((name) => !operation.parameters.some((parameter) => parameter.name === name)),
    ...Object.keys(body ?? {}).filter((name) => !(name in (operation.body?.properties ?? {}))),
  ];
  if (unknown.length > 0) return `has no ${unknown.join(", ")}`;
  for (const { name, in: place, required, schema } of operation.parameters) {
    const value = place === "query" ? (query.get(name) ?? undefined) : params[name];
    if (value === undefined ? required : !parameters.validate(schema, value)) return `has a wrong ${name}`;
  }
  return operation.body && !bodies.validate(operation.body, body) ? bodies.errorsText() : undefined;
}
