import { accessSync, constants, statSync } from "node:fs";
import { delimiter, extname, resolve } from "node:path";

export type Env = Record<string, string | undefined>;

/** Windows spells it `Path`, and a copy of the environment is case-sensitive. */
export function pathVariable(env: Env): string {
  return Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
}

export function findExecutable(command: string, env: Env, cwd: string): string | undefined {
  const directories = /[/\\]/.test(command) ? [cwd] : (env[pathVariable(env)] ?? "").split(delimiter).filter(Boolean);
  const needsExtension = process.platform === "win32" && !/\.(?:exe|com|cmd|bat)$/i.test(command);
  const extensions = needsExtension ? (env.PATHEXT ?? ".COM;.EXE;.BAT;.CMD").split(";") : [""];
  return directories
    .flatMap((directory) => extensions.map((extension) => resolve(cwd, directory, command + extension)))
    .find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** npm and its kin are batch files on Windows. Only cmd.exe runs those, and it reads their arguments twice. */
export function windowsCommand(
  executable: string,
  args: string[],
  env: Env,
): { file: string; args: string[]; verbatim: boolean } {
  if (![".cmd", ".bat"].includes(extname(executable).toLowerCase())) return { file: executable, args, verbatim: false };
  const caret = (text: string): string => text.replace(/[()[\]%!^"`<>&|;, *?]/g, "^$&");
  const quoted = args.map(
    (arg) => `"${arg.replace(/(?<!\\)(\\*)("|$)/g, (_, run, end) => run + run + (end && '\\"'))}"`,
  );
  const line = [caret(executable), ...quoted.map((arg) => caret(caret(arg)))].join(" ");
  return { file: env.ComSpec ?? "cmd.exe", args: ["/d", "/s", "/c", `"${line}"`], verbatim: true };
}
