import { expect, test } from "vitest";
import { runLive } from "../support/lab.ts";

const program = (prefix) => `name: shop
runtime: yaml
resources:
  ${prefix}-space:
    type: kubernetes:core/v1:Namespace
    properties: { metadata: { name: team } }
    options: { retainOnDelete: true }
  ${prefix}-account:
    type: kubernetes:core/v1:ServiceAccount
    properties: { metadata: { name: builder, namespace: "\${${prefix}-space.metadata.name}" } }
    options: { deletedWith: "\${${prefix}-space}" }
`;

test("a rename whose delete `deletedWith` skips passes, and `up` keeps the object", async () => {
  const { report } = await runLive({
    id: "deleted-with",
    directory: ".",
    files: { "Pulumi.yaml": program("new") },
    before: { "Pulumi.yaml": program("old") },
    record: `pulumi stack init dev
      deploy_before
      capture preview
      pulumi up --yes --skip-preview
      kubectl get serviceaccount builder --namespace team`,
  });
  expect(report).toMatchObject({ conclusion: "success", findings: [], changes: { create: 2, delete: 2 } });
});
