import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { parseAllDocuments } from "yaml";
import { withPrivateFolder } from "../../src/host/files.ts";
import type { Language, SourceFile } from "../../src/model/source.ts";

const PYTHON = `
import pathlib, sys
for path in pathlib.Path(sys.argv[1]).iterdir():
    try: compile(path.read_bytes(), path, "exec")
    except SyntaxError: print(path)`;

const JAVA = `
import com.sun.source.util.JavacTask;
import javax.tools.*;
class Parse {
  public static void main(String[] args) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, null).getJavaFileObjects(new java.io.File(args[0]).listFiles());
    ((JavacTask) compiler.getTask(null, null, error -> System.out.println(error.getSource().getName()), null, null, files)).parse();
  }
}`;

/** The parser that judges each language's edits. None is the one that made them. */
export const PARSERS: Record<Language, string> = {
  typescript: "esbuild",
  python: "CPython",
  go: "gofmt",
  yaml: "yaml",
  csharp: "none",
  java: "javac",
};

function failsInProcess(language: Language, { path, text }: SourceFile): boolean {
  if (language === "yaml") return parseAllDocuments(text).some(({ errors }) => errors.length > 0);
  try {
    const { warnings } = transformSync(text, { loader: path.endsWith("ts") ? "ts" : "js", logLevel: "silent" });
    return warnings.some(({ id }) => id === "duplicate-object-key");
  } catch {
    return true;
  }
}

/** The indexes of the texts that do not parse. */
export async function unparsable(language: Language, files: SourceFile[]): Promise<Set<number>> {
  if (language === "csharp" || files.length === 0) return new Set();
  if (language === "typescript" || language === "yaml")
    return new Set(files.flatMap((file, index) => (failsInProcess(language, file) ? [index] : [])));
  return withPrivateFolder(async (folder) => {
    const texts = join(folder, "texts");
    mkdirSync(texts);
    for (const [index, { path, text }] of files.entries())
      writeFileSync(join(texts, `text${index}${extname(path)}`), text);
    writeFileSync(join(folder, "Parse.java"), JAVA);
    const commands = {
      python: ["python3", "-c", PYTHON],
      go: ["gofmt", "-e", "-l"],
      java: ["java", join(folder, "Parse.java")],
    };
    const [command = "", ...args] = commands[language];
    const result = spawnSync(command, [...args, texts], { encoding: "utf8", maxBuffer: 2 ** 28 });
    if (result.error || (language !== "go" && result.status !== 0))
      throw new Error(`${command} failed: ${result.error ?? result.stderr}`);
    return new Set(
      [...(language === "go" ? result.stderr : result.stdout).matchAll(/text(\d+)\./g)].map(([, index]) =>
        Number(index),
      ),
    );
  });
}
