import { createHash } from "node:crypto";
import { createReadStream, existsSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { addPath } from "@actions/core";
import { HttpClient } from "@actions/http-client";
import * as toolCache from "@actions/tool-cache";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import maxSatisfying from "semver/ranges/max-satisfying.js";
import validRange from "semver/ranges/valid.js";
import { readText } from "../../host/files.ts";
import { runProcess } from "../../host/process.ts";
import { InputError, messageOf } from "../../model/errors.ts";
import { code } from "../../text/prose.ts";
import { programEnv, type Step } from "../job/step.ts";

const DOWNLOADS = "https://get.pulumi.com/releases/sdk";
const INDEX = "https://raw.githubusercontent.com/pulumi/docs/master/data/versions.json";

/** Releases that can corrupt a stack, which pulumi/actions passes over too when it finds one on the runner. */
const HARMFUL = ["3.66.0", "3.67.0", "3.67.1", "3.120.0"];

/** Puts the CLI that `pulumi-version` or `pulumi-version-file` asks for on PATH, for later steps too. */
export async function installPulumi(step: Step): Promise<void> {
  const asked = rangeOf(step);
  const range = asked === "latest" ? await newest(step, "*") : asked;
  const cached = toolCache.find("pulumi", range);
  if (cached) return addPath(cached);
  if (await isOnPath(step, range)) return;
  const version = valid(range) ?? (await newest(step, range));
  step.log.info(`Installing Pulumi ${version}`);
  // The toolkit prints `::debug::` lines of its own.
  step.log.obeyCommands();
  addPath(await download(step, version));
}

function rangeOf({ inputs, workspace }: Step): string {
  const [given, file] = [inputs.text("pulumi-version"), inputs.text("pulumi-version-file")];
  if (given && file) throw new InputError("Set either `pulumi-version` or `pulumi-version-file`, not both.");
  const range = given || readText(resolve(workspace, file))?.trim();
  if (range === undefined) throw new InputError(`\`pulumi-version-file\` is ${code(file)}, and there is no such file.`);
  if (range === "latest" || (range && validRange(range))) return range;
  throw new InputError(
    `${code(given ? "pulumi-version" : file)} must hold a version, a range such as \`^3\`, or \`latest\`. To use a \`dev\` or \`pr#\` build, install it in an earlier step.`,
  );
}

async function isOnPath({ workspace, signal }: Step, range: string): Promise<boolean> {
  const env = { ...programEnv(), PULUMI_SKIP_UPDATE_CHECK: "true" };
  const { stdout } = await runProcess("pulumi", ["version"], { cwd: workspace, env, signal, timeoutMs: 30_000 });
  const version = valid(stdout);
  return version !== null && satisfies(version, range) && !HARMFUL.includes(version);
}

function mirrorOf({ inputs }: Step): string {
  return inputs.text("pulumi-mirror").replace(/\/$/, "");
}

async function fetchText(url: string): Promise<string> {
  const response = await new HttpClient("preview-doctor").get(url).catch((error: unknown) => {
    throw downloadFailure(url, messageOf(error));
  });
  if (response.message.statusCode !== 200) throw downloadFailure(url, `HTTP ${response.message.statusCode}`);
  return response.readBody();
}

function downloadFailure(what: string, why: string): InputError {
  return new InputError(`Could not download ${code(what)}: ${why}.`);
}

async function newest(step: Step, range: string): Promise<string> {
  const url = mirrorOf(step) ? `${mirrorOf(step)}/versions.json` : INDEX;
  const releases = [...(await fetchText(url)).matchAll(/"version": ?"([^"]{1,100})"/g)];
  if (releases.length === 0) throw new InputError(`${code(url)} is not a list of Pulumi's releases.`);
  const versions = releases.map(([, version = ""]) => version);
  const version = valid(maxSatisfying(versions, range));
  if (!version) throw new InputError(`No release of Pulumi satisfies ${code(range)}.`);
  return version;
}

async function download(step: Step, version: string): Promise<string> {
  const folder = mirrorOf(step) || DOWNLOADS;
  const windows = process.platform === "win32";
  const name = `pulumi-v${version}-${windows ? "windows" : process.platform}-${process.arch}.${windows ? "zip" : "tar.gz"}`;
  const checksums = (await fetchText(`${folder}/pulumi-${version}-checksums.txt`)).split("\n");
  const expected = checksums.find((line) => line.trimEnd().endsWith(name))?.slice(0, 64);
  if (!expected) throw new InputError(`Pulumi ${version} has no checksum for ${code(name)}.`);
  const archive = await toolCache.downloadTool(`${folder}/${name}`).catch((error: unknown) => {
    throw downloadFailure(name, messageOf(error));
  });
  let unpacked: string | undefined;
  try {
    const hash = createHash("sha256");
    await pipeline(createReadStream(archive), hash);
    if (hash.digest("hex") !== expected)
      throw new InputError(`${code(name)} does not match its checksum, so it was not installed.`);
    unpacked = await (windows ? toolCache.extractZip(archive) : toolCache.extractTar(archive));
    // Only the archives for Windows have a `bin` folder.
    const nested = join(unpacked, "pulumi", "bin");
    return await toolCache.cacheDir(existsSync(nested) ? nested : join(unpacked, "pulumi"), "pulumi", version);
  } finally {
    for (const path of [archive, unpacked]) if (path) rmSync(path, { recursive: true, force: true });
  }
}
