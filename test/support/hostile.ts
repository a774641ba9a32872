import fc from "fast-check";

export const HOSTILE_PIECES = [
  ...[
    "`",
    "``",
    "```",
    "~~~",
    "*",
    "**",
    "_",
    "[",
    "](",
    ")",
    "![",
    "|",
    "\\",
    "\\|",
    "&amp;",
    "$",
    "'",
    '"',
    " ",
    "  ",
    "\n",
    "\r\n",
    "\n\n",
  ],
  ...[
    "<b>",
    "</details>",
    "</code>",
    "<!--",
    "<img src=x>",
    "@octocat",
    "@org/team",
    "#12",
    "GH-7",
    ":tada:",
    "a@example.com",
  ],
  ...[
    "https://example.com",
    "www.example.com",
    "::error::x",
    "##[error]",
    "- ",
    "1. ",
    "> ",
    "# ",
    "---",
    "=",
    "$(id)",
    "word",
    "é",
    "😀",
  ],
];

export const hostileText = fc
  .array(fc.constantFrom(...HOSTILE_PIECES), { minLength: 1, maxLength: 12 })
  .map((parts) => parts.join(""));

/** A fixed seed, so that a failure can be run again. */
export const REPRODUCIBLE = { seed: 20_260_101, numRuns: 500 };
