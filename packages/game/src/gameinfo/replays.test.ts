import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkReplays, unlinkReplays } from "../index.js";
import { intercept, scratchInstall, withCode } from "../test/scratch.js";

test("links to the game's replays, and removes only the link", () => {
  const { install, citadel } = scratchInstall({ files: { "Replays/1.dem": "one" } });
  expect([linkReplays(install), linkReplays(install)]).toEqual(["linked", "linked"]);
  expect(readFileSync(join(citadel, "modmend/replays/1.dem"), "utf8")).toBe("one");
  unlinkReplays(install);
  unlinkReplays(install);
  expect([readdirSync(join(citadel, "modmend")), readdirSync(join(citadel, "Replays"))]).toEqual([[], ["1.dem"]]);
});

test.each([linkReplays, unlinkReplays])("real replays move out and overwrite nothing (%#)", (operation) => {
  const { install, citadel } = scratchInstall({ files: { "replays/1.dem": "old", "modmend/replays/1.dem": "new" } });
  operation(install);
  const read = (name) => readFileSync(join(citadel, "replays", name), "utf8");
  expect([read("1.dem"), read("1 (2).dem")]).toEqual(["old", "new"]);
});

test("replaces a link left from the game's old place", () => {
  const { install, citadel, home } = scratchInstall({ files: { "replays/1.dem": "", "modmend/x": "" } });
  symlinkSync(join(home, "gone"), join(citadel, "modmend/replays"), "junction");
  expect(linkReplays(install)).toBe("linked");
  expect(existsSync(join(citadel, "modmend/replays/1.dem"))).toBe(true);
});

test("makes no loop when the game's folder leads to ours, and hands the replays back", () => {
  const { install, citadel } = scratchInstall({ files: { "modmend/replays/1.dem": "" } });
  symlinkSync(join(citadel, "modmend/replays"), join(citadel, "replays"), "junction");
  linkReplays(install);
  expect(existsSync(join(citadel, "replays/1.dem"))).toBe(true);
  unlinkReplays(install);
  expect(lstatSync(join(citadel, "replays")).isDirectory()).toBe(true);
  expect(readdirSync(join(citadel, "replays"))).toEqual(["1.dem"]);
});

test("reports a loop that others made", () => {
  const { install, citadel } = scratchInstall();
  mkdirSync(join(citadel, "addons"));
  symlinkSync(join(citadel, "replays"), join(citadel, "addons/replays"), "junction");
  symlinkSync(join(citadel, "addons/replays"), join(citadel, "replays"), "junction");
  expect(linkReplays(install)).toBe("loop");
  expect(readdirSync(join(citadel, "modmend"))).toEqual([]);
});

test("a drive without links is no failure", () => {
  const { install } = scratchInstall();
  intercept("symlinkSync", () => {
    throw withCode("EPERM");
  });
  expect(linkReplays(install)).toBe("unsupported");
});
