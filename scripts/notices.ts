import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that a bundled file belongs to. */
export function thirdPartyNotices(files: string[]): string {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/")) ?? []);
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return `${["Preview Doctor's bundle contains the following software.", ...notices].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[sc]e|notice|copying|thirdpartynotices)/i.test(file))
    .sort()
    .map(read);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}
