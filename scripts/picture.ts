// Takes the README's picture: the comment for a case that is run live in the lab. Needs Chromium on PATH.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { renderComment } from "../src/render/comment.ts";
import { caseById, ROOT } from "../test/support/cases.ts";
import { withFolder } from "../test/support/folders.ts";
import { toHtml } from "../test/support/gfm.ts";
import { runLive } from "../test/support/lab.ts";

const STYLE = `
  body { margin: 12px; font: 14px/1.5 Inter, sans-serif; color: #1f2328; background: white }
  article { border: 1px solid #d1d9e0; border-radius: 6px }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e }
  main { padding: 0 16px }
  a { color: #0969da }
  code { font: 12px monospace; background: #eff1f3; padding: 2px 4px; border-radius: 6px }
  pre { background: #f6f8fa; padding: 12px; border-radius: 6px; overflow: hidden }
  pre code { background: none; padding: 0 }
  details { margin: 6px 0 }
  ins, del { text-decoration: none }
  ins { background: #dafbe1; color: #116329 }
  del { background: #ffebe9; color: #82071e }`;

const { report } = await runLive(caseById("kubernetes/api-version-conflict/custom-resource-typescript"));
const comment = renderComment(report, {
  repositoryUrl: "https://example.com",
  runUrl: "https://example.com",
  fixCommand: true,
});
const html = toHtml(comment).replace(/(?<=language-diff">)[^<]*/, (diff) =>
  diff.replace(/^\+.*/gm, "<ins>$&</ins>").replace(/^-.*/gm, "<del>$&</del>"),
);

await withFolder((folder: string) => {
  const page = join(folder, "comment.html");
  writeFileSync(
    page,
    `<meta charset="utf-8"><style>${STYLE}</style><article><header><b>github-actions</b> commented</header><main>${html}</main></article>`,
  );
  const quiet = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  execFileSync("chromium", [
    "--headless",
    ...quiet,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    `--user-data-dir=${join(folder, "profile")}`,
    "--window-size=880,700",
    "--force-device-scale-factor=2",
    "--hide-scrollbars",
    `--screenshot=${join(ROOT, "docs/comment.png")}`,
    pathToFileURL(page).href,
  ]);
});
