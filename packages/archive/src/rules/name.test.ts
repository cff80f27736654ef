import { expect, test } from "vitest";
import { codes } from "../test/art.js";
import { judgeArchiveName } from "./name.js";

test.each([
  ["pak01_dir.vpk", []],
  ["pak99_dir.vpk", []],
  ["pak00_dir.vpk", ["not-a-slot"]],
  ["pak100_dir.vpk", ["not-a-slot"]],
  ["pak1_dir.vpk", ["not-a-slot"]],
  ["pak01.vpk", ["not-a-slot"]],
  ["My Skin.vpk", ["needs-renaming"]],
])("%s gives %j", (name, expected) => {
  expect(codes(judgeArchiveName({ archives: [name], paths: [] }))).toEqual(expected);
});

test("reports only the paths that leave the archive", () => {
  const { findings } = judgeArchiveName({ archives: [], paths: ["../a.txt", "c:/a.txt", "a..b/c..txt"] });
  expect(findings.map(({ values }) => values.resource)).toEqual(["../a.txt", "c:/a.txt"]);
});
