import type { Message } from "../../../model/run.ts";
import { packageOfFile } from "../errors/frames.ts";
import { firstMatch } from "../patterns.ts";
import { CORE_SDK, type Registry } from "./components.ts";
import { floorOf } from "./lookup.ts";

/** Something that code expects of the core SDK and does not find. */
interface MissingSymbol {
  ecosystem: Registry;
  symbol: string;
  /** The first SDK that has it, where that is known. */
  since?: string;
}

const MEMBERS: [Registry, RegExp[]][] = [
  [
    "pypi",
    [
      /(?<!initialized )module 'pulumi(?:\.[\w.]{1,80})?' has no attribute '(?<symbol>\w{1,80})'/,
      /type object '(?<owner>Output|InvokeOptions|ResourceOptions)' has no attribute '(?<symbol>\w{1,80})'/,
      /cannot import name '(?<symbol>\w{1,80})' from 'pulumi(?:\.[\w.]{1,80})?'/,
    ],
  ],
  [
    "npm",
    [
      /pulumi(?:_\d)?\.(?:runtime\.)?(?<symbol>\w{1,80})\)? is not a (?:function|constructor)/,
      /Property '(?<symbol>\w{1,80})' does not exist on type 'typeof import\("[^"\n]{0,300}@pulumi\/pulumi\//,
      /@pulumi\/pulumi(?:\/[\w/]{1,40})?"' has no exported member (?:named )?'(?<symbol>\w{1,80})'/,
    ],
  ],
  [
    "go",
    [/type \*pulumi\.Context has no field or method (?<symbol>\w{1,80})/, /undefined: pulumi\.(?<symbol>\w{1,80})/],
  ],
];

/** These read like any other wrong argument, so only a name in the table counts. */
const OPTIONS: [Registry, RegExp][] = [
  [
    "pypi",
    /TypeError: (?:\w{0,20}(?:Options|Resource)\.)?(?:__init__|invoke\w{0,20}|call)\(\) got an unexpected keyword argument '(?<symbol>\w{1,80})'/,
  ],
  ["npm", /'(?<symbol>\w{1,80})' does not exist in type '(?:Custom|Component)?ResourceOptions'/],
];

/** Every SDK has these. They go missing when a file or folder of the user's is named `pulumi`. */
const ALWAYS_THERE = /^(?:\w{0,20}Resource|ResourceOptions|Config|Input|Output|export|runtime)$/;

/** The core SDK's own frames do not count: it loads its modules lazily, so a typo is raised from inside it. */
function isInProviderSdk({ frames, text }: Message): boolean {
  const frame = frames.find(({ file }) => packageOfFile(file) !== "pulumi");
  return frame ? frame.library || packageOfFile(frame.file) !== undefined : /pulumi\.runtime\b/.test(text);
}

export function missingSymbol(message: Message): MissingSymbol | undefined {
  for (const [ecosystem, patterns] of MEMBERS) {
    const { owner, symbol: name } = firstMatch(message.text, ...patterns) ?? {};
    if (!name) continue;
    const symbol = owner ? `${owner}.${name}` : name;
    const since = floorOf(CORE_SDK[ecosystem], symbol)?.fixed;
    // In the user's own code an unknown name is more likely a typo, and a private one has more likely been removed.
    const generated = isInProviderSdk(message);
    if (since || (generated && !symbol.startsWith("_") && !ALWAYS_THERE.test(symbol)))
      return { ecosystem, symbol, since };
  }
  for (const [ecosystem, pattern] of OPTIONS) {
    const symbol = firstMatch(message.text, pattern)?.symbol;
    const since = symbol && floorOf(CORE_SDK[ecosystem], symbol)?.fixed;
    if (symbol && since) return { ecosystem, symbol, since };
  }
  return undefined;
}
