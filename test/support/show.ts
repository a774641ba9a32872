// Prints what a user would read for the cases whose id matches: show.ts [--live] [--markdown] FILTER
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { renderComment } from "../../src/render/comment.ts";
import { renderTerminal } from "../../src/render/terminal.ts";
import { loadCases, ROOT } from "./cases.ts";
import { withFolder } from "./folders.ts";
import { runLive } from "./lab.ts";
import { replay } from "./replay.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { live: { type: "boolean" }, markdown: { type: "boolean" } },
});

await withFolder(async (dist) => {
  if (values.live)
    execFileSync("npm", ["run", "--silent", "build"], {
      cwd: ROOT,
      env: { ...process.env, DIST: dist },
      stdio: "inherit",
    });
  for (const entry of loadCases(positionals[0]).filter(({ record }) => record || !values.live)) {
    const { report, log = "" } = await (values.live ? runLive(entry, { dist }) : replay(entry));
    console.log(
      `===== ${entry.id}`,
      ...log.split("\n").flatMap((line) => (line.startsWith("preview-doctor:") ? `\n${line}` : [])),
    );
    console.log(values.markdown ? renderComment(report) : renderTerminal(report, false));
  }
});
