import { expect, test } from "vitest";
import { readableCss } from "./readable-css.js";

test("breaks lines at blocks and declarations, and not inside strings, addresses or comments", () => {
  const css = `@define a: 1px;#A,.b{x: "a;{b";y: url(s2r://c.png);/* ; */z: 1}@keyframes 'k'{0%{x: 1;// no;\n}}`;
  const lines = [
    "@define a: 1px;",
    "",
    "#A,.b",
    "{",
    '\tx: "a;{b";',
    "\ty: url(s2r://c.png);",
    "\t/* ; */z: 1",
    "}",
    "",
  ];
  const frames = ["@keyframes 'k'", "{", "\t0%", "\t{", "\t\tx: 1;", "\t\t// no;", "\t}", "}", ""];
  expect(readableCss(css).split("\n")).toEqual([...lines, ...frames]);
});
