import { expect, test } from "vitest";
import { ambientSecrets } from "../../../src/evidence/secrets.ts";
import { known } from "../../../src/model/fact.ts";
import { withFiles } from "../../../src/text/files.ts";

test("a variable that the workflow builds from `secrets` is one, whatever its name", () => {
  const text = `env:
  A: \${{ secrets.X }}
  B: "https://\${{ secrets.X }}"
  C: \${{ toJSON(secrets.X) }}
  D: \${{ vars.X }}
`;
  const env = { HOME: "/nowhere", A: "a", B: "b", C: "c", D: "d" };
  const site = { env, cwd: "/nowhere", files: withFiles([{ path: "w.yml", text }]) };
  expect(ambientSecrets(site, known({ workflow: "w.yml" }, "")).filter(Boolean)).toEqual(["a", "b", "c"]);
});
