import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCheckout } from "../../../src/evidence/checkout.ts";
import { isInside } from "../../../src/host/files.ts";
import { ScratchCopy } from "../../../src/scratch/copy.ts";
import { scratchEnv } from "../../../src/scratch/environment.ts";
import { writeFiles } from "../../support/cases.ts";
import { snapshot, withFolder } from "../../support/folders.ts";

const make = (from, folder, exclude = []) =>
  ScratchCopy.make({ from, folder, exclude, signal: new AbortController().signal });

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
    const { value: copy } = await make(root, own, ["videos"]);
    copy.lay([{ path: "lib/code.py", text: "new" }]);
    const read = (path) => readFileSync(join(copy.root, path), "utf8");

    expect(["absolute/code.py", "relative/code.py", "leaving/chart.yaml"].map(read)).toEqual(["new", "new", "outside"]);
    expect(read(".venv/bin/pip")).toBe(`#!${copy.root}/.venv/bin/python\n`);
    expect(read(".venv/lib/site-packages/lib.pth")).toBe(`${copy.root}/lib\n${root}-other/lib\n`);
    expect(scratchEnv(checkout, copy)).toMatchObject({
      PATH: `${copy.root}/.venv/bin:/usr/bin`,
      VIRTUAL_ENV: `${copy.root}/.venv`,
      PULUMI_BACKEND_URL: `file://${folder}/state`,
    });
    expect(existsSync(join(copy.root, "videos"))).toBe(false);
    expect(isInside(own, realpathSync(join(copy.root, "../..")))).toBe(true);
    expect(() => copy.lay([{ path: "leaving/chart.yaml", text: "harm" }])).toThrow("outside the repository");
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
      const result = await make(root, own, exclude);
      return [result, readdirSync(own, { recursive: true }).some((path) => path.endsWith("Pulumi.yaml"))];
    };
    const reason = expect.stringMatching(/too large.*`verify.exclude`/);
    expect(await copy("whole", [])).toEqual([{ ok: false, reason }, false]);
    expect(await copy("part", ["datasets"])).toMatchObject([{ ok: true }, true]);
  }));

function withCopy(work) {
  return withFolder(async (folder) => {
    const [root, own] = [join(folder, "shop"), join(folder, "private")];
    mkdirSync(own);
    writeFiles(root, { "a.py": "a", "b.py": "b", "lib/kept.py": "kept", "lib/old/x.py": "x" });
    writeFileSync(join(root, "run.sh"), "one", { mode: 0o755 });
    writeFileSync(join(root, "logo.png"), Buffer.from([0xff, 0, 0xfe]));
    const { value: copy } = await make(root, own);
    const stamp = (path) => statSync(join(copy.root, path), { bigint: true }).ctimeNs;
    const tree = (top) =>
      readdirSync(top, { recursive: true })
        .sort()
        .map((path) => [path, statSync(join(top, path)).isFile() && readFileSync(join(top, path), "latin1")]);
    await work({ copy, stamp, expectOriginal: () => expect(tree(copy.root)).toEqual(tree(root)) });
  });
}

test("files are written, deleted and put back, and one that is right already is not touched", () =>
  withCopy(({ copy, stamp, expectOriginal }) => {
    const read = (path) => existsSync(join(copy.root, path)) && readFileSync(join(copy.root, path), "utf8");
    const edit = { path: "a.py", text: "edited" };
    copy.lay([edit, { path: "new/deep/c.py", text: "c" }, { path: "run.sh", text: "two" }], ["b.py", "logo.png"]);
    expect(["a.py", "b.py", "new/deep/c.py"].map(read)).toEqual(["edited", false, "c"]);
    expect(statSync(join(copy.root, "run.sh")).mode & 0o100).toBe(0o100);

    const before = ["a.py", "lib/kept.py"].map(stamp);
    copy.lay([edit]);
    expect(["a.py", "b.py", "new"].map(read)).toEqual(["edited", "b", false]);
    expect(["a.py", "lib/kept.py"].map(stamp)).toEqual(before);
    copy.lay([]);
    expectOriginal();
  }));

test("restoring undoes what any program did in the copy, and copies nothing else again", () =>
  withCopy(async ({ copy, stamp, expectOriginal }) => {
    const kept = stamp("lib/kept.py");
    copy.lay([{ path: "a.py", text: "edited" }]);
    writeFiles(copy.root, { "b.py": "B", "lib/new/y.py": "y" });
    rmSync(join(copy.root, "lib/old"), { recursive: true });
    writeFileSync(join(copy.root, "lib/old"), "now a file");
    await copy.restore();
    expectOriginal();
    expect(stamp("lib/kept.py")).toBe(kept);
  }));
