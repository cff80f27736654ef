import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { libraries, ROOT } from "../pack/workspace.js";

test("every changeset starts with published packages, or no release could be made", () => {
  const names = ["modmend", ...libraries().map(({ manifest }) => manifest.name)].join("|");
  const start = new RegExp(`^---\n+("(${names})": (patch|minor|major)\n)+---\n\n\\S`);
  const folder = join(ROOT, ".changeset");
  const changesets = readdirSync(folder).filter((name) => name.endsWith(".md"));
  expect(changesets.filter((name) => !start.test(readFileSync(join(folder, name), "utf8")))).toEqual([]);
});
