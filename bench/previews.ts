import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runAction } from "../test/support/action.ts";
import { startGitHub } from "../test/support/github/server.ts";
import { DIST } from "../test/support/lab.ts";
import { pythonProject, withProject } from "../test/support/project.ts";
import { emptyNode, median, nodeWithPeak, type Row, race, seconds, timed } from "./measure.ts";

const CLI = join(DIST, "cli.js");
const BARE = ["preview", "--non-interactive", "--stack", "dev"];
const SMALL_STACK = {
  files: {
    ...pythonProject('import pulumi\nfor name in "abc": pulumi.ComponentResource("shop:index:Part", name)\n'),
    "requirements.txt": "pulumi\n",
  },
  setup: "use_python .venv",
};

interface Project {
  folder: string;
  root: string;
  env: NodeJS.ProcessEnv;
}

export function greenPreview(): Promise<Row[]> {
  return withProject(SMALL_STACK, async ({ folder, root, env }: Project) => {
    const github = await startGitHub({ base: SMALL_STACK.files, head: { "NOTES.md": "A change\n" } });
    const step = (path = env.PATH): ReturnType<typeof runAction> =>
      runAction(github, {
        workspace: root,
        inputs: { "stack-name": "dev" },
        env: { PULUMI_BACKEND_URL: env.PULUMI_BACKEND_URL, PATH: path },
      });
    const times = await race(15, {
      node: emptyNode,
      bare: async () => (await timed("pulumi", BARE, { cwd: root, env })).ms,
      ours: async () => (await step()).milliseconds,
    });
    mkdirSync(join(folder, "bin"));
    writeFileSync(
      join(folder, "bin/pulumi"),
      `#!/bin/sh\nprintf x >> ${folder}/calls\nexec ${env.LAB}/bin/pulumi "$@"\n`,
      { mode: 0o755 },
    );
    const counted = await step(join(folder, "bin") + delimiter + env.PATH);
    const [processes, calls, comments] = [
      readFileSync(join(folder, "calls"), "utf8").length,
      counted.requests.length,
      github.comments.length,
    ];
    github.close();
    if (counted.exitCode !== 0 || comments !== 1) throw new Error("The preview did not pass with one comment");
    const extra = median(times.ours.map((ms, round) => ms - (times.bare[round] ?? 0)));
    const node = median(times.node);
    return [
      {
        work: "The action on a green preview, comment included",
        result: `+${seconds(extra)}, ${(extra / node).toFixed(1)} Node starts; ${processes} Pulumi process; ${calls} API calls`,
        baseline: `bare \`pulumi preview\`: ${seconds(median(times.bare))}; an empty Node start: ${seconds(node)}`,
      },
    ];
  });
}

export function noisyProgram(): Promise<Row[]> {
  const files = pythonProject(
    'import pulumi\nfor line in range(50_000): print(f"{line:06}", "noise " * 166)\npulumi.Config().require("region")\n',
  );
  return withProject({ files, setup: "use_python .venv" }, async ({ root, env }: Project) => {
    const ours = await nodeWithPeak([CLI, "preview", "--format", "json"], { cwd: root, env });
    const bare = await timed("sh", ["-c", 'pulumi "$@" > /dev/null', "sh", ...BARE], { cwd: root, env });
    const rule = JSON.parse(ours.stdout).findings[0]?.rule;
    return [
      {
        work: "A program that prints 50 MB and then fails",
        result: `\`${rule}\`, ${ours.megabytes} MB, ${seconds(ours.ms)}`,
        baseline: `an empty Node: ${(await nodeWithPeak(["-e", ""])).megabytes} MB; bare preview: ${seconds(bare.ms)}`,
      },
    ];
  });
}

export function verification(): Promise<Row[]> {
  const program = `import os, pulumi_kubernetes as k8s
with open(os.environ["OUTSIDE"] + "/runs", "a") as tally: tally.write("x")
k8s.core.v1.ConfigMap("old", metadata={"name": "benchmark"})
`;
  const setup = 'use_python .venv\npulumi up --yes --skip-preview\nsed -i \'s/"old"/"new"/\' __main__.py';
  return withProject({ files: pythonProject(program), setup }, async ({ folder, root, env }: Project) => {
    const ours = (...args: string[]): ReturnType<typeof timed> =>
      timed(process.execPath, [CLI, "preview", "--stack", "dev", "--format", "json", ...args], { cwd: root, env });
    const times = await race(5, {
      bare: async () => (await timed("pulumi", BARE, { cwd: root, env })).ms,
      copy: async () =>
        (await timed("sh", ["-c", `cp -a . ${folder}/copy && rm -rf ${folder}/copy`], { cwd: root })).ms,
      unverified: async () => (await ours("--no-verify")).ms,
      verified: async () => (await ours()).ms,
    });
    writeFileSync(join(folder, "runs"), "");
    const verdict = JSON.parse((await ours()).stdout).patch?.verification;
    if (verdict !== "passes") throw new Error(`The patch was not verified: ${verdict}`);
    const previews = readFileSync(join(folder, "runs"), "utf8").length - 1;
    return [
      {
        work: "Verifying a source patch",
        result: `${previews} previews and one copy, +${seconds(median(times.verified) - median(times.unverified))}`,
        baseline: `two bare previews and \`cp -a\`: ${seconds(2 * median(times.bare) + median(times.copy))}`,
      },
    ];
  });
}
