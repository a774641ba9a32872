// Records the cases whose id matches the argument, from real Pulumi.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { dirname, join } from "node:path";
import { openCheckout } from "../../src/evidence/checkout.ts";
import { versionsAt } from "../../src/evidence/gather.ts";
import { known, unknown } from "../../src/model/fact.ts";
import { loadCases, ROOT, recordingPath } from "./cases.ts";
import { runInLab } from "./lab.ts";
import { RECORDED_ROOT } from "./replay.ts";

async function save(entry, { folder, repo, env, cwd, exitCode, result }) {
  // Paths read as they would on a runner, whichever machine records them.
  const neutral = (text) =>
    text
      .replace(new RegExp(`${env.LAB}/environments/python-\\w+/venv`, "g"), `${RECORDED_ROOT}/.venv`)
      .replace(new RegExp(`${env.LAB}/environments/node-\\w+`, "g"), RECORDED_ROOT)
      .replaceAll(repo, RECORDED_ROOT)
      .replaceAll(folder, dirname(RECORDED_ROOT))
      .replaceAll(`${env.LAB_SESSION}/home`, "/home/runner/.pulumi")
      .replaceAll(env.LAB_SESSION, "/home/runner/lab")
      .replaceAll(env.LAB, "/opt/lab")
      .replaceAll(env.LAB.replace(homedir(), "~"), "/opt/lab")
      .replaceAll(ROOT, "/opt/preview-doctor")
      .replaceAll(`${homedir()}/`, "/home/runner/")
      .replaceAll(`backend ${hostname()} `, "backend runner ")
      .replace(new RegExp(`\\w{1,64}@${hostname()}\\b`, "g"), "runner@runner");
  // The run's own home is gone by now, and its plugins were the lab's.
  const checkout = openCheckout(cwd, { ...env, PULUMI_HOME: env.LAB }, repo);
  const version = result("cli")?.trim().replace(/^v/, "");
  const versions = await versionsAt(checkout, {
    cli: version ? known(version, "`pulumi` on PATH") : unknown("it did not run"),
    mayRunTools: true,
  });
  const written = checkout.files
    .paths()
    .filter((path) => /(?:^|\/)(?:Pulumi\.[^/]+\.ya?ml|package\.json)$/.test(path))
    .map((path) => [path, readFileSync(join(repo, path), "utf8")])
    .filter(([path, text]) => text !== entry.files[path]);
  const events = result("events")
    ?.split("\n")
    .filter((line) => !line.includes('"severity":"debug"'))
    .join("\n");
  const outputs = {
    log: result("log"),
    jsonl: events,
    json: `${JSON.stringify({ exitCode, versions, files: Object.fromEntries(written) }, null, 1)}\n`,
  };
  for (const [ending, text] of Object.entries(outputs)) {
    const path = recordingPath(entry.id, ending);
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path, { force: true });
    else writeFileSync(path, neutral(text));
  }
  console.log(`recorded ${entry.id}: exit code ${exitCode}`);
}

const entries = loadCases(process.argv[2]).filter((entry) => entry.record);
if (entries.length === 0) throw new Error(`No recorded case matches ${process.argv[2]}`);
for (const entry of entries) {
  await runInLab(entry, {}, (results) => save(entry, results)).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
