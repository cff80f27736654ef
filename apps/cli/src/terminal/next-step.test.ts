import { expect, test } from "vitest";
import { withCommands } from "./next-step.js";

test.each([
  [{ action: "fix", args: { mods: ["5c22", "9a01"] } }, 'Do it: run "modmend fix 5c22 9a01".'],
  [{ action: "fix", args: {} }, 'Do it: run "modmend fix --all".'],
  [{ action: "order", args: { mods: ["$(x)"] } }, 'Do it: run "modmend mods order MOD".'],
  [{ action: "setOption", args: { option: "force" } }, "Do it: add --force."],
  [undefined, "Do it."],
])("%j is worded beside its data, at any depth", (next, worded) => {
  const document = { mods: [{ message: "Why.", nextStep: "Do it.", next }], notes: [{ message: "Do it.", next }] };
  expect(withCommands(document)).toEqual({
    mods: [{ message: "Why.", nextStep: worded, next }],
    notes: [{ message: worded, next }],
  });
  expect(document.mods[0].nextStep).toBe("Do it.");
});
