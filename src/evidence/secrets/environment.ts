import { basename, join } from "node:path";
import { ancestors, namesIn, readText, relativePath } from "../../host/files.ts";
import { git } from "../../host/repository.ts";
import { knownValue } from "../../model/fact.ts";
import { readSettingsFile } from "../../parse/settings-file.ts";
import { SHORTEST_PHRASE } from "../../secrets/credentials.ts";
import { secretsOfVariable } from "../../secrets/variables.ts";
import type { Origin, Origins } from "../../secrets/workflow/origins.ts";
import type { Checkout } from "../checkout.ts";
import { namesSecretFile, secretsInFiles } from "./credential-files.ts";
import { readOrigins } from "./workflow.ts";

const DOTENV = /^\.env(?:rc|\..+)?$|\.env$/;
const DOTENV_SAMPLE = /example|sample|template|\.dist$/;
const COMMIT_HASH = /(?<![A-Za-z\d])[\da-f]{40}(?![A-Za-z\d])/;

interface Variable {
  name: string;
  value: string;
  origin: Origin;
}

/** The secrets that a program can find around it: in its variables, in `.env` files and in credential files. */
export function environmentSecrets(checkout: Checkout): string[] {
  const origins = readOrigins(checkout);
  const variables: Variable[] = [
    ...dotenvFiles(checkout).flatMap((path) => readDotenv(path, checkout, origins)),
    ...Object.entries(checkout.env).map(([name, value = ""]) => ({
      name,
      value,
      origin: origins.of("env", name, value.trim()),
    })),
  ];
  const committed = new Set(variables.flatMap(({ value, origin }) => (origin.kind === "committed" ? [value] : [])));
  const namesCommit = commitTest(checkout);
  const isPublic = (word: string): boolean => committed.has(word) || origins.mentions(word) || namesCommit(word);
  const env = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  const written = origins.secretFiles().filter((path) => !DOTENV.test(basename(path)));
  return [
    ...variables.flatMap(({ name, value, origin }) =>
      // Masking such a path would hide its folder in every stack trace.
      origin.kind !== "secret" && namesSecretFile(name, value) ? [] : secretsOfVariable(name, value, origin, isPublic),
    ),
    ...secretsInFiles({ ...checkout, env }, written),
  ];
}

/** Libraries look for one beside the program, and in each folder above it. */
function dotenvFiles({ root, cwd, project }: Checkout): string[] {
  const starts = [cwd, join(root, knownValue(project)?.programDirectory ?? ".")];
  return [...new Set(starts.flatMap((start) => ancestors(start, root)))].flatMap((folder) =>
    namesIn(folder)
      .filter((name) => DOTENV.test(name) && !DOTENV_SAMPLE.test(name))
      .map((name) => join(folder, name)),
  );
}

function readDotenv(path: string, { root }: Checkout, origins: Origins): Variable[] {
  const settings = readSettingsFile(readText(path) ?? "");
  if (settings.length === 0) return [];
  // A step may add lines to a file that git tracks, so each line is compared with the commit.
  const inCommit = new Set(readSettingsFile(git(root, "show", `HEAD:${relativePath(root, path)}`) ?? "").map(String));
  const isWrittenFromSecrets = origins.secretFiles().some((written) => basename(written) === basename(path));
  const originOf = (name: string, value: string): Origin => {
    if (inCommit.has(String([name, value]))) return { kind: "committed" };
    // One secret often holds the whole file, and then the workflow names none of its variables.
    const isInSecret = isWrittenFromSecrets && value.length >= SHORTEST_PHRASE && !origins.mentions(`${name}=`);
    return isInSecret ? { kind: "secret", parts: [value] } : origins.of("env", name, value);
  };
  return settings.map(([name, value]) => ({ name, value, origin: originOf(name, value) }));
}

/** Some API keys are 40 hexadecimal digits too, so a commit's hash is one that the event or git knows. */
function commitTest({ env, root }: Checkout): (word: string) => boolean {
  let history: string | undefined;
  return (word) => {
    const hash = COMMIT_HASH.exec(word)?.[0];
    if (!hash) return false;
    history ??= [
      env.GITHUB_SHA,
      readText(env.GITHUB_EVENT_PATH ?? ""),
      git(root, "log", "--all", "--format=%H", "--max-count=10000"),
    ].join("\n");
    return history.includes(hash);
  };
}
