// Writes the part of GitHub's OpenAPI description that the stand-in checks requests against.
//   npx tsx scripts/openapi-extract.ts [api.github.com.json]
// With no argument it downloads @octokit/openapi to a temporary folder: at 400 MB it is no dependency of this project.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withPrivateFolder } from "../src/host/files.ts";
import { isObject, type Json, type JsonObject, valueAt } from "../src/model/source.ts";
import { ROUTES } from "../test/support/github/routes.ts";

const PACKAGE = "@octokit/openapi@24.0.0";
const DESCRIPTION = "package/generated/api.github.com.json";
const TARGET = new URL("../test/support/github/openapi.generated.json", import.meta.url);
const PROSE = new Set(["description", "example", "examples", "title"]);

function download(): Promise<string> {
  return withPrivateFolder(async (cwd) => {
    const archive = execFileSync("npm", ["pack", "--silent", PACKAGE], { cwd, encoding: "utf8" }).trim();
    execFileSync("tar", ["xzf", archive, DESCRIPTION], { cwd });
    return readFileSync(join(cwd, DESCRIPTION), "utf8");
  });
}

/** With references inlined and prose dropped. Under `properties`, a key such as `description` is a field's name. */
function bare(value: Json, document: JsonObject, names = false): Json {
  if (Array.isArray(value)) return value.map((item) => bare(item, document));
  if (!isObject(value)) return value;
  if (typeof value.$ref === "string")
    return bare(valueAt(document, ...value.$ref.split("/").slice(1)) ?? null, document);
  const kept = Object.entries(value).filter(([key]) => names || !(PROSE.has(key) || key.startsWith("x-")));
  return Object.fromEntries(kept.map(([key, inner]) => [key, bare(inner, document, !names && key === "properties")]));
}

function operationsOf(document: JsonObject): JsonObject {
  const operations = Object.keys(ROUTES).map((route) => {
    const [method = "", path = ""] = route.split(" ");
    const operation = valueAt(document, "paths", `/repos/{owner}/{repo}/${path}`, method.toLowerCase());
    if (!isObject(operation)) throw new Error(`GitHub's description has no ${route}`);
    const body = valueAt(operation, "requestBody", "content", "application/json", "schema") ?? null;
    const statuses = Object.keys(operation.responses ?? {}).map(Number);
    return [route, { parameters: bare(operation.parameters ?? [], document), body: bare(body, document), statuses }];
  });
  return Object.fromEntries(operations);
}

const [file] = process.argv.slice(2);
const extract = {
  source: `${PACKAGE} (https://github.com/octokit/openapi), from https://github.com/github/rest-api-description`,
  licence: "MIT. Copyright (c) 2020 Octokit contributors, and GitHub",
  operations: operationsOf(JSON.parse(file ? readFileSync(file, "utf8") : await download())),
};
writeFileSync(TARGET, `${JSON.stringify(extract, null, 1)}\n`);
