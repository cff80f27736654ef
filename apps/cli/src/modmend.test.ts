import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const BUILD = fileURLToPath(new URL("../dist", import.meta.url));

test.skipIf(!existsSync(BUILD))(
  "the built entry alone starts the game and repeats a check, until something changes",
  () => {
    const home = mkdtempSync(join(tmpdir(), "modmend #1 100% "));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const [game, entryOnly] = [join(home, "sample"), join(home, "entry")];
    const run = (build, ...args) => spawnSync(process.execPath, [join(build, "modmend.js"), ...args]);
    const line = ["launch", "--state", join(game, "state"), "--game", game, "--"];
    const launch = (build) => run(build, ...line, process.execPath, "-e", "process.exit(7)");
    cpSync(BUILD, entryOnly, { recursive: true, filter: (path) => path !== join(BUILD, "chunks") });
    expect(statSync(join(entryOnly, "modmend.js")).size).toBeLessThan(100_000);

    expect(run(BUILD, "demo", "--keep", game).status).toBe(0);
    expect([launch(BUILD).status, launch(entryOnly).status]).toEqual([7, 7]);

    const check = (build) => String(run(build, "check", ...line.slice(1, -1)).stdout);
    const report = check(BUILD);
    expect([report, check(entryOnly)]).toEqual([expect.stringContaining("Tougher Knight"), report]);

    const missing = run(BUILD, ...line, join(home, "no-such-game"));
    expect([missing.status, String(missing.stderr)]).toEqual([2, expect.stringContaining("could not be started")]);

    appendFileSync(join(game, "game/citadel/modmend/pak01_dir.vpk"), "damage");
    expect(String(launch(entryOnly).stderr)).toMatch(/Cannot find module.*program\.js/);
    expect([launch(BUILD).status, launch(entryOnly).status]).toEqual([7, 7]);
  },
  60_000,
);

test.skipIf(!existsSync(BUILD))(
  "a launch gives way to the game once that has started, and leaves the game's own priority alone",
  () => {
    const game = mkdtempSync(join(tmpdir(), "modmend-priority-"));
    onTestFinished(() => rmSync(game, { recursive: true }));
    const run = (...args) => spawnSync(process.execPath, [join(BUILD, "modmend.js"), ...args]);
    run("demo", "--keep", game);
    const waitAndTell = `const tell = () => os.getPriority(process.ppid) < 19 && process.uptime() < 20
      ? setTimeout(tell, 10) : console.log(JSON.stringify([os.getPriority(), os.getPriority(process.ppid)])); tell()`;
    const { stdout } = run(
      "launch",
      "--state",
      join(game, "new"),
      "--game",
      game,
      "--",
      process.execPath,
      "-e",
      waitAndTell,
    );
    expect(JSON.parse(stdout)).toEqual([getPriority(), 19]);
  },
  60_000,
);
