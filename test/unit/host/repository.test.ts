import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { git, trustCheckoutsIn } from "../../../src/host/repository.ts";
import { writeFiles } from "../../support/cases.ts";
import { git as realGit, withFolder } from "../../support/folders.ts";

test("git reads a checkout of another owner in the job's workspace, and nowhere else", () =>
  withFolder((folder) => {
    const [inside, outside] = [join(folder, "workspace/shop"), join(folder, "elsewhere")];
    for (const root of [inside, outside]) {
      writeFiles(root, { "a.txt": "a" });
      for (const args of [["init"], ["add", "--all"]]) realGit(root, args);
    }
    // Git's own switch for testing this, which needs no second user.
    vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
    for (const name of ["GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM"]) vi.stubEnv(name, "/dev/null");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(git(inside, "ls-files")).toBeUndefined();
    trustCheckoutsIn(join(folder, "workspace"));
    expect([git(inside, "ls-files"), git(outside, "ls-files")]).toEqual(["a.txt\n", undefined]);
  }));
