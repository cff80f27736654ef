import { join } from "node:path";
import { serveGitHub, unseenBuilds, writeInstall } from "@modmend/fixtures/node";
import { expect, onTestFinished, test, vi } from "vitest";
import { modmend } from "../test/run.js";
import { scratchFolder } from "../test/sample.js";

const COMMAND = '"modmend settings --online-history on"';

async function setUp() {
  const { history, game, mod } = unseenBuilds();
  const github = await serveGitHub(history);
  onTestFinished(github.close);
  for (const [name, value] of Object.entries(github.env)) vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
  const install = await writeInstall(game(), { folder: scratchFolder() });
  return {
    github,
    input: await install.addMod(1, mod(12)),
    run: (...args) => modmend(["--game", install.root, "--state", join(install.root, "state"), ...args]),
  };
}

test("the first run offers the look-up once, an uncertain baseline always does, and the setting turns it on", async () => {
  const { github, run } = await setUp();
  expect((await run("check", "--json")).stderr).toContain(COMMAND);
  const again = await run("check");
  expect([again.stderr.includes(COMMAND), again.stdout.replace(/\s+/g, " ").includes(COMMAND)]).toEqual([false, true]);
  expect(github.requests).toEqual([]);
  expect((await run("settings", "--online-history", "on")).stdout).toContain("on GitHub is on");
  expect((await run("check", "--json")).json.mods[0].baselines).toMatchObject([{ state: "matched", edits: 1 }]);
  expect((await run("settings", "--auto-fix", "off", "--json")).json).toMatchObject({ onlineHistory: true });
});

test("an author's commands offer it too, whether they stop for an answer or not", async () => {
  const { github, input, run } = await setUp();
  const out = join(scratchFolder(), "out.vpk");
  const commands = [["diff"], ["validate"], ["export", "--out", out], ["export", "--yes", "--out", out]];
  for (const command of commands) {
    const { stdout } = await run(...command, input);
    expect(stdout.replace(/\s+/g, " "), command.join(" ")).toContain("old game files on GitHub: add --online.");
  }
  expect(github.requests).toEqual([]);
  expect((await run("validate", input, "--online")).stdout).not.toContain("GitHub");
});

test("--online serves one command", async () => {
  const { run } = await setUp();
  expect((await run("check", "--online", "--json")).json.mods[0].baselines).toMatchObject([{ state: "matched" }]);
  expect((await run("settings", "--json")).json.onlineHistory).toBe(false);
  expect((await run("launch", "--online", "--", process.execPath, "-e", "")).stderr).not.toContain("Left out");
});
