import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCheckout } from "../../../src/evidence/checkout.ts";
import { isInside } from "../../../src/host/files.ts";
import { openScratch } from "../../../src/verify/scratch.ts";
import { writeFiles } from "../../support/cases.ts";
import { snapshot, withFolder } from "../../support/folders.ts";

test("a scratch copy points at itself, and writing to it leaves the checkout alone", () =>
  withFolder(async (folder) => {
    const [root, own] = [join(folder, "shop"), join(folder, "private")];
    mkdirSync(own);
    writeFiles(folder, { "shared/chart.yaml": "outside" });
    writeFiles(root, {
      "infra/Pulumi.yaml": "name: shop\nruntime: python\nbackend: { url: 'file://../../state' }\n",
      "lib/code.py": "old",
      ".venv/pyvenv.cfg": "version = 3.11.7\n",
      ".venv/bin/pip": `#!${root}/.venv/bin/python\n`,
      ".venv/lib/site-packages/lib.pth": `${root}/lib\n${root}-other/lib\n`,
      "videos/large.bin": "x",
    });
    symlinkSync(join(root, "lib"), join(root, "absolute"));
    symlinkSync("lib", join(root, "relative"));
    symlinkSync("../shared", join(root, "leaving"));
    const before = snapshot(root);

    const checkout = openCheckout(
      join(root, "infra"),
      { PATH: `${root}/.venv/bin:/usr/bin`, VIRTUAL_ENV: `${root}/.venv` },
      root,
    );
    const scratch = openScratch(own, checkout, ["videos"], new AbortController().signal);
    expect((await scratch.reset()).ok).toBe(true);
    scratch.write([{ path: "lib/code.py", text: "new" }]);
    const copy = scratch.checkout();
    const read = (path) => readFileSync(join(copy.root, path), "utf8");

    expect(["absolute/code.py", "relative/code.py", "leaving/chart.yaml"].map(read)).toEqual(["new", "new", "outside"]);
    expect(read(".venv/bin/pip")).toBe(`#!${copy.root}/.venv/bin/python\n`);
    expect(read(".venv/lib/site-packages/lib.pth")).toBe(`${copy.root}/lib\n${root}-other/lib\n`);
    expect(copy.env).toEqual({
      PATH: `${copy.root}/.venv/bin:/usr/bin`,
      VIRTUAL_ENV: `${copy.root}/.venv`,
      PULUMI_BACKEND_URL: `file://${folder}/state`,
    });
    expect(existsSync(join(copy.root, "videos"))).toBe(false);
    expect(isInside(own, realpathSync(join(copy.root, "../..")))).toBe(true);
    expect(scratch.arguments(["--save-plan", "p.json", "--import-file=i", "--policy-pack", `${root}/policy`])).toEqual([
      "--policy-pack",
      `${copy.root}/policy`,
    ]);
    expect(() => scratch.write([{ path: "leaving/chart.yaml", text: "harm" }])).toThrow("outside the repository");
    expect(snapshot(root)).toEqual(before);
  }));

test("a repository past the limit is declined before any of it is copied, unless the large part is excluded", () =>
  withFolder(async (folder) => {
    const root = join(folder, "shop");
    writeFiles(root, { "Pulumi.yaml": "name: shop\nruntime: yaml\n", "datasets/sparse.bin": "" });
    truncateSync(join(root, "datasets/sparse.bin"), 21 * 1024 ** 3);
    const copy = async (name, exclude) => {
      const own = join(folder, name);
      mkdirSync(own);
      const result = await openScratch(
        own,
        openCheckout(root, {}, root),
        exclude,
        new AbortController().signal,
      ).reset();
      return [result, readdirSync(own, { recursive: true }).some((path) => path.endsWith("Pulumi.yaml"))];
    };
    const reason = expect.stringMatching(/too large.*`verify.exclude`/);
    expect(await copy("whole", [])).toEqual([{ ok: false, reason }, false]);
    expect(await copy("part", ["datasets"])).toEqual([{ ok: true }, true]);
  }));
