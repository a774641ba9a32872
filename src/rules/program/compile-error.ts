import type { Advice, Diagnosis } from "../../model/diagnosis.ts";
import type { Run } from "../../model/run.ts";
import { clip, code } from "../../text/prose.ts";
import type { Rule } from "../rule.ts";
import { compilerError, MOVED_OR_MISSPELT } from "../shared/errors/compiler.ts";
import { packageOfFile, placeOf } from "../shared/errors/frames.ts";
import { lineMatching } from "../shared/message.ts";
import { oncePerRun } from "../shared/run.ts";
import { sentences } from "../shared/wording.ts";

const MAX_HEADLINE_QUOTE = 66;

const CHECKS: Record<string, string> = { TypeScript: "npx tsc --noEmit", Go: "go vet ./...", ".NET": "dotnet build" };
const PROVIDER_NAME =
  /on type 'typeof import\("[^"]{0,300}@pulumi\/(?!pulumi\/)|does not exist in the namespace 'Pulumi\.|unable to find resource type/;

const FAILED_BUILDS: [string, RegExp][] = [
  ["TypeScript", /Unable to compile TypeScript/],
  [".NET", /'dotnet build[^'\n]{0,100}' exited with non-zero exit code|^Build FAILED\./m],
  ["Go", /error in compiling Go: /],
  ["Java", /Execution failed for task '[\w:-]{0,100}:compileJava'|COMPILATION ERROR|: Compilation failure/],
];

const hasCompilerError = oncePerRun((run) => run.messages.some(({ text }) => compilerError(text)));

export default {
  id: "program/compile-error",
  summary: "The program does not compile, or a Pulumi YAML program does not check",
  doc: `Pulumi builds a program before it runs it, and wraps the compiler's output in words of its own, such as "failed to
discover package requirements". This rule gives the compiler's first error with its file and line, since later ones often follow
from it. It names no deeper cause, so any other rule that recognises the message wins.`,
  links: ["https://github.com/pulumi/pulumi/issues/3061"],
  causedBy: "code",
  general: true,

  explain({ text, frames }, { run }) {
    const error = compilerError(text);
    if (!error) return failedBuild(text, run);
    const { language, number, words } = error;
    const [first] = frames;
    const place = first && placeOf(first);
    const library = first?.library ? packageOfFile(first.file) : undefined;
    const clipped = clip(words, MAX_HEADLINE_QUOTE);
    const detail = lineMatching(text, /Existing (?:properties|fields) are:|Cannot assign '|Missing required property /);
    const check = CHECKS[language];
    const steps: Advice[] = [
      library
        ? {
            text: `The error is inside ${code(library)}: check that its version fits the compiler and the other packages.`,
          }
        : { text: `Correct ${place ?? "that error"} first: later errors often follow from the first.` },
      ...(PROVIDER_NAME.test(words) ? [{ text: MOVED_OR_MISSPELT }] : []),
      ...(check ? [{ text: "This shows every error, without Pulumi:", code: check }] : []),
    ];
    return {
      headline: `${language} error: ${code(clipped)}`,
      cause: sentences(
        `The program was rejected${place ? ` at ${place}` : ""}${number ? `, with ${code(number)}` : ""}.`,
        clipped !== words && `In full: ${code(words)}`,
        detail && !words.includes(detail) && `Pulumi adds: ${code(detail)}`,
      ),
      steps,
      subjects: [number ?? language],
    };
  },
} satisfies Rule;

/** The line that says that the build failed, for a log without the compiler's own lines. */
function failedBuild(text: string, run: Run): Diagnosis | undefined {
  const language = FAILED_BUILDS.find(([, verdict]) => verdict.test(text))?.[0];
  if (!language || hasCompilerError(run)) return undefined;
  const check = CHECKS[language];
  return {
    headline: `The ${language} program does not build`,
    cause:
      "The log says that the build failed, but holds no error from the compiler. A missing dependency, or a compiler that was killed, ends the same way.",
    steps: [{ text: "Build it without Pulumi, to see the error itself.", code: check }],
    subjects: [language],
  };
}
