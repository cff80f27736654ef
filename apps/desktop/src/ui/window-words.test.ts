import { expect, test } from "vitest";
import { forWindow } from "./window-words.js";

test.each([
  ['Run "modmend fix 5c22". If the error stays, turn it off.', "Fix it. If the error stays, turn it off."],
  ['Run "modmend fix 5c22 9a01" to merge their changes.', "Fix them to merge their changes."],
  ['Update modmend, or run "modmend recover".', "Update modmend, or choose “Recover” in the library."],
  ['Run "modmend history import".', 'Run "modmend history import".'],
])("%s", (message, expected) => {
  expect(forWindow(message)).toBe(expected);
});
