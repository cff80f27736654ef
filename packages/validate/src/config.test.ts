import { expect, test } from "vitest";
import { parseValidateConfig } from "./config.js";

test("letter case and spaces in a code or a grade do not count, and a wrong grade is still refused", () => {
  const { codes } = parseValidateConfig('{ "codes": { " Rig/Budget ": " IGNORE" } }');
  expect(codes).toEqual({ "rig/budget": "ignore" });
  expect(() => parseValidateConfig('{ "codes": { "rig/budget": "ignored" } }')).toThrow("codes > rig/budget");
});
