import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { removeStaged, streamAtomically, writeAtomically } from "./index.js";

let folder;
let path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-write-"));
  path = join(folder, "a.txt");
  writeFileSync(path, "old");
});
afterEach(() => rmSync(folder, { recursive: true }));

const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
const fail = (code) => {
  throw Object.assign(new Error(code), { code });
};

test("the old content stays until the new one is whole", async () => {
  async function* pieces() {
    yield Buffer.from("n");
    expect(readFileSync(path, "utf8")).toBe("old");
    yield Buffer.from("ew");
  }
  await streamAtomically(path, pieces());
  expect(contents()).toEqual({ "a.txt": "new" });
});

test("a failure leaves the folder as it was", async () => {
  async function* pieces() {
    yield Buffer.from("n");
    fail("EIO");
  }
  await expect(streamAtomically(path, pieces())).rejects.toThrow("EIO");
  expect(() => writeAtomically(path, "new", { check: () => fail("ENOSPC") })).toThrow("ENOSPC");
  expect(() => writeAtomically(path, "new", { replace: false })).toThrow("EEXIST");
  expect(() => writeAtomically(join(folder, "absent/b.txt"), "new")).toThrow("ENOENT");
  expect(contents()).toEqual({ "a.txt": "old" });
});

test("waits for a lock to pass", () => {
  let attempts = 0;
  writeAtomically(path, "new", { check: () => ++attempts === 1 && fail("EBUSY") });
  expect([attempts, contents()]).toEqual([2, { "a.txt": "new" }]);
});

test("creates a new file with a long name, its folder and its permissions", () => {
  const name = "n".repeat(250);
  writeAtomically(join(folder, "b", name), "new", { createFolder: true, replace: false, mode: 0o755 });
  expect(readdirSync(join(folder, "b"))).toEqual([name]);
  if (process.platform !== "win32") expect(statSync(join(folder, "b", name)).mode & 0o777).toBe(0o755);
});

test("clears what a killed process staged, and nothing else", () => {
  const leaveStaged = (staged) => copyFileSync(staged, `${staged}0`);
  for (const name of ["a.txt", "b.txt"]) writeAtomically(join(folder, name), "new", { check: leaveStaged });
  writeFileSync(`${path}.tmp`, "theirs");
  removeStaged(folder, "a.txt");
  expect(readdirSync(folder).sort()).toEqual(["a.txt", "a.txt.tmp", "b.txt", expect.stringMatching(/^b\.txt\./)]);
  removeStaged(folder);
  expect(contents()).toEqual({ "a.txt": "new", "a.txt.tmp": "theirs", "b.txt": "new" });
});
