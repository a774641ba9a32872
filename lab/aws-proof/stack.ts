import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Declaration, Inputs } from "./owners.ts";

export interface State {
  deployment: { resources: { urn: string; id?: string; outputs?: Inputs }[] };
}

/** What one run did to each resource, by its logical name. */
export interface Run {
  /** Only the steps that succeeded. */
  ops: Map<string, string>;
  errors: Map<string, string>;
}

export const nameOf = (urn: string): string => urn.split("::").at(-1);

/** A stack of `program.cjs` in the lab's backend. */
export class Stack {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder);
    copyFileSync(join(import.meta.dirname, "program.cjs"), join(folder, "index.js"));
    writeFileSync(
      join(folder, "Pulumi.yaml"),
      "name: proof\nruntime: { name: nodejs, options: { typescript: false } }\n",
    );
    execFileSync("bash", ["-c", 'source "$0" && use_node', join(import.meta.dirname, "../recipes.sh")], {
      cwd: folder,
    });
    this.#pulumi(["stack", "init", "proof"]);
    // By default the provider would retry a call that the mock does not know for about an hour.
    this.#pulumi(["config", "set", "aws:maxRetries", "2"]);
  }

  /** Goes on past a resource that fails, so that one run serves every trial. */
  up(resources: Declaration[]): Run {
    return this.#run(resources, ["up", "--yes", "--skip-preview", "--continue-on-error"]);
  }

  /** Reads each object from the mock. One that is as declared has the op `same`. */
  compare(resources: Declaration[]): Run {
    return this.#run(resources, ["preview", "--refresh", "--show-sames"]);
  }

  exportState(): State {
    return JSON.parse(this.#pulumi(["stack", "export"]));
  }

  importState(state: State): void {
    writeFileSync(join(this.#folder, "state.json"), JSON.stringify(state));
    this.#pulumi(["stack", "import", "--file", "state.json"]);
  }

  #pulumi(args: string[]): string {
    return execFileSync("pulumi", args, { cwd: this.#folder, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  #run(resources: Declaration[], args: string[]): Run {
    writeFileSync(join(this.#folder, "resources.json"), JSON.stringify(resources));
    const log = join(this.#folder, "events.jsonl");
    // Most of the time goes on the provider's waits, so many steps run at once.
    const { status, stdout, stderr } = spawnSync(
      "pulumi",
      [...args, "--parallel=200", "--color=never", "--event-log", log],
      {
        cwd: this.#folder,
        env: { ...process.env, PULUMI_DEBUG_COMMANDS: "true", PULUMI_SKIP_CHECKPOINTS: "true" },
        encoding: "utf8",
        maxBuffer: 1 << 28,
      },
    );
    const run: Run = { ops: new Map(), errors: new Map() };
    for (const line of readFileSync(log, "utf8").split("\n").filter(Boolean)) {
      const { resOutputsEvent, diagnosticEvent } = JSON.parse(line);
      const step = resOutputsEvent?.metadata;
      if (step && step.op !== "refresh") run.ops.set(nameOf(step.urn), step.op);
      if (diagnosticEvent?.severity === "error" && diagnosticEvent.urn)
        run.errors.set(nameOf(diagnosticEvent.urn), diagnosticEvent.message.replace(/\s+/g, " ").trim());
    }
    if (status !== 0 && (args[0] === "preview" || run.errors.size === 0))
      throw new Error(`pulumi ${args[0]} failed:\n${`${stdout}${stderr}`.slice(-8000)}`);
    return run;
  }
}
