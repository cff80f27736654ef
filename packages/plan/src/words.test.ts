import { expect, test } from "vitest";
import { counted, listed } from "./words.js";

test("counts", () => {
  expect([counted(0, "file"), counted(1, "file"), counted(2852, "hero", "heroes")]).toEqual([
    "0 files",
    "1 file",
    "2,852 heroes",
  ]);
});

test("lists", () => {
  expect([listed([]), listed(["a"]), listed(["a", "b", "c"])]).toEqual(["", "a", "a, b and c"]);
  expect(listed(["a", "b"], { or: true })).toBe("a or b");
  expect(listed(["a", "b", "c", "d"], { most: 2 })).toBe("a, b and 2 more");
});
