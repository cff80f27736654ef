import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { authorRules } from "@modmend/toolkit";
import { expect, test } from "vitest";
import { libraries, ROOT } from "../pack/workspace.js";
import { findDrift } from "./generated-files.js";
import { reference } from "./reference.js";

const FAMILIES = [
  "vdata",
  "localization",
  "skeleton",
  "model",
  "material",
  "hud",
  "sound",
  "texture",
  "particle",
  "rig",
  "archive",
];
const isRule = (value) => typeof value?.id === "string" && typeof value.judge === "function";
const exportedRules = await Promise.all(
  libraries()
    .filter(({ name }) => FAMILIES.includes(name))
    .map(async ({ folder }) => {
      const exported = Object.entries(await import(join(folder, "src/index.ts")));
      return exported.filter(([, value]) => isRule(value)).map(([name, rule]) => ({ id: rule.id, name, rule, folder }));
    }),
).then((lists) => lists.flat());

test('docs/rules.md and docs/schemas match the code (if not, run "pnpm generate")', () => {
  expect(findDrift(ROOT, reference())).toEqual([]);
});

test("a changed, a missing and a left-over file are all drift", () => {
  const { "docs/schemas/plan.json": _, ...files } = reference().files;
  const changed = { ...files, "docs/rules.md": "", "docs/schemas/new.json": "{}" };
  expect(findDrift(ROOT, { files: changed, ownedFolder: "docs/schemas" })).toEqual(
    expect.arrayContaining(["docs/rules.md", "docs/schemas/new.json", "docs/schemas/plan.json"]),
  );
});

test("the rules that run are exactly those that the families export, each under an id of its own", () => {
  const ids = authorRules.map(({ id }) => id).sort();
  expect(exportedRules.map(({ id }) => id).sort()).toEqual(ids);
  expect([...new Set(ids)]).toEqual(ids);
});

test.each(exportedRules)("$id has a test file beside it, or a test in its package names it", ({ id, name, folder }) => {
  const sources = readdirSync(join(folder, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const read = (path) => readFileSync(join(folder, "src", path), "utf8");
  const home = sources.find((path) => read(path).includes(`export const ${name} `));
  const mention = new RegExp(`\\b${name}\\b|["' ]${id}["' :]`);
  const tests = sources.filter((path) => path.endsWith(".test.ts"));
  expect(tests.some((path) => path === home?.replace(/ts$/, "test.ts") || mention.test(read(path)))).toBe(true);
});
