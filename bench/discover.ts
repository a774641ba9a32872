import { runAction } from "../test/support/action.ts";
import { startGitHub } from "../test/support/github/server.ts";
import { median, type Row, race, seconds } from "./measure.ts";

/** Projects in TypeScript and Python that all import a library, whose modules import each other in a chain. */
function monorepo(projects: number, modules: number): Record<string, string> {
  const files: Record<string, string> = { "ts/package.json": '{"name": "@acme/lib"}' };
  for (let index = 0; index < modules / 2; index++) {
    files[`ts/m${index}.ts`] = `import "./m${index + 1}";\nreadFileSync("../config/${index}.json");\n`;
    files[`acme/m${index}.py`] = `from acme import m${index + 1}\n`;
  }
  for (let index = 0; index < projects; index++) {
    const [runtime, main, text] =
      index % 2 ? ["nodejs", "index.ts", 'import "@acme/lib";\n'] : ["python", "__main__.py", "import acme.m0\n"];
    files[`services/s${index}/infra/Pulumi.yaml`] = `name: s${index}\nruntime: ${runtime}\n`;
    files[`services/s${index}/infra/Pulumi.prod.yaml`] = "";
    files[`services/s${index}/infra/${main}`] = text;
  }
  return files;
}

/** The built action on a pull request that reaches no stack, so that it follows every import. */
export async function discovery(): Promise<Row[]> {
  const open = (scale: number) => startGitHub({ base: monorepo(30 * scale, 500 * scale), head: { "README.md": "A" } });
  const [small, large] = [await open(1), await open(10)];
  const discover = (github: typeof small) => {
    const workspace = github.checkout();
    return async () => {
      const { outputs, milliseconds } = await runAction(github, { workspace, inputs: { command: "discover" } });
      if (outputs.matrix !== '{"include":[]}') throw new Error(`discover gave ${JSON.stringify(outputs)}`);
      return milliseconds;
    };
  };
  try {
    const times = await race(5, { small: discover(small), large: discover(large) });
    const [few, many] = [median(times.small), median(times.large)];
    return [
      {
        work: "`discover` on 300 projects that share 5,000 modules",
        result: `${seconds(many)}, ${(many / few).toFixed(1)} times the baseline`,
        baseline: `a tenth of that repository: ${seconds(few)}`,
      },
    ];
  } finally {
    for (const github of [small, large]) github.close();
  }
}
