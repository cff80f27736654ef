import picocolors from "picocolors";
import { expect, test } from "vitest";
import { byFile } from "./by-file.js";

const style = { width: 80, colors: picocolors.createColors(false) };

test("names each file once, and many findings of one kind leave room for the next", () => {
  const missing = [1, 2, 3, 4, 5].map((n) => ({
    resource: "a.vmdl_c",
    rule: "r",
    code: "missing",
    message: `No ${n}.`,
  }));
  const lines = [
    { resource: "", message: "Whole mod." },
    ...missing,
    { ...missing[0], code: "bone", message: "Bad bone." },
  ];
  expect(byFile(lines, style).split("\n")).toEqual([
    "  - Whole mod.",
    "  a.vmdl_c",
    "    - No 1.",
    "    - No 2.",
    "    - … and 3 more like these.",
    "    - Bad bone.",
  ]);
});
