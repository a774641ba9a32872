export function aFinding(fields = {}) {
  return {
    rule: "stack/locked",
    headline: "Another update holds the stack",
    cause: "It took the lock first.",
    severity: "error",
    location: { path: "infra/index.ts", line: 4 },
    subjects: ["prod"],
    steps: [{ text: "Wait for it.", code: "pulumi stack history" }],
    otherFixes: [],
    facts: [],
    excerpt: "the stack is currently locked",
    outlook: null,
    showVersions: false,
    links: [],
    fingerprints: [],
    waiver: null,
    ...fields,
  };
}

export function aPatch(fields = {}) {
  return {
    id: "0123456789ab",
    diff: "diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -1,1 +1,1 @@\n-old\n+new\n",
    fixes: [0],
    titles: ["Change it."],
    safety: "safe",
    verification: "passes",
    detail: "with this patch the preview passes.",
    files: [{ path: "a.txt", before: "a".repeat(40), after: "b".repeat(40), lockfile: false }],
    commands: [],
    ...fields,
  };
}

export function aReport(fields = {}) {
  return {
    schema: 1,
    project: "shop",
    directory: "infra",
    stack: "prod",
    commit: "3f2a9c1".padEnd(40, "0"),
    conclusion: "failure",
    command: "preview",
    outcome: "failed",
    failOn: "error",
    changes: {},
    findings: [aFinding()],
    unexplained: [],
    patch: null,
    plan: null,
    unchecked: null,
    versions: [],
    notices: [],
    ...fields,
  };
}
