import type { Diagnosis } from "../../model/diagnosis.ts";
import type { Message } from "../../model/run.ts";
import { code } from "../../text/prose.ts";
import { shell } from "../../text/shell.ts";
import type { Rule } from "../rule.ts";
import { optionalFlag } from "../shared/commands.ts";
import { lineMatching } from "../shared/message.ts";
import { firstCapture } from "../shared/patterns.ts";
import { findMention } from "../shared/repository/checkout.ts";

const UNKNOWN_STACK = /unknown stack \\?"([^"\\\n]{1,300})/;
const MALFORMED =
  /organization name must be|could not parse stack name|stack names? (?:may only|are limited|cannot exceed)|no stack named/;
const NO_OUTPUT =
  /(?:Required|stack reference) output \\?['"]([^'"\\\n]{1,200})\\?['"] does not exist on stack \\?['"]([^'"\\\n]{0,300})/;
/** Python's `require_output` indexes a dict, so only this frame tells its KeyError from any other. */
const PYTHON_FRAME = /pulumi[/\\]stack_reference\.py", line/;
const KEY_ERROR = /^KeyError: '([^'\n]{1,200})'/m;

export default {
  id: "stack/reference",
  summary: "A referenced stack, or one of its outputs, does not exist",
  doc: `A \`StackReference\` reads the other stack's last deployed state, from the same backend and with the same credentials. An output
that the same pull request adds to the other stack is not there until that stack is deployed.

The full name is \`organization/project/stack\`; on a self-managed backend the first part is the literal word \`organization\`. In
Python a missing output is a bare \`KeyError\`, raised in \`stack_reference.py\`.`,
  links: ["https://github.com/pulumi/pulumi/issues/2407"],

  explain(message, evidence) {
    const { text, resource } = message;
    const [, output, stack] = NO_OUTPUT.exec(text) ?? [];
    const missing = output ?? (PYTHON_FRAME.test(text) ? firstCapture(text, KEY_ERROR) : undefined);
    if (missing) return { ...noOutput(missing, stack), at: findMention(missing, evidence) };
    const unknown = firstCapture(text, UNKNOWN_STACK);
    if (unknown) return noStack(unknown, message);
    return resource?.type === "pulumi:pulumi:StackReference" && MALFORMED.test(text)
      ? noStack(resource.name, message)
      : undefined;
  },
} satisfies Rule;

function noOutput(output: string, stack: string | undefined): Diagnosis {
  return {
    headline: `${stack ? `Stack ${code(stack)}` : "The referenced stack"} has no output ${code(output)}`,
    cause:
      "A stack reference sees what the other stack exported when it was last deployed. The name is misspelt, or the export has not been deployed yet.",
    steps: [
      {
        text: `See what it exports${stack ? "" : ", adding `--stack` with its name"}:`,
        code: shell("pulumi", "stack", "output", ...optionalFlag("--stack", stack)),
      },
      { text: "If this pull request adds the export, deploy that stack first, in a change of its own." },
    ],
    subjects: [output],
  };
}

function noStack(name: string, { text }: Message): Diagnosis {
  const malformed = lineMatching(text, MALFORMED);
  const short = name.split("/").length < 3 ? " A name that leaves out the project is looked up in this project." : "";
  return {
    headline: `The referenced stack ${code(name)} does not exist`,
    cause: malformed
      ? `The backend rejects the name: ${code(malformed)}.`
      : `This backend has no such stack, or these credentials may not see it.${short}`,
    steps: [
      { text: "Find its name among the stacks that are visible here:", code: "pulumi stack ls --all" },
      {
        text: "Refer to it as `organization/project/stack`; on a self-managed backend the first part is the literal word `organization`. If it is new, deploy it first.",
      },
    ],
    subjects: [name],
  };
}
