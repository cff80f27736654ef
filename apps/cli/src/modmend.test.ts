import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const BUILD = fileURLToPath(new URL("../dist", import.meta.url));

test.skipIf(!existsSync(BUILD))(
  "the built entry alone starts the game, until something changes",
  () => {
    const home = mkdtempSync(join(tmpdir(), "modmend #1 100% "));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const [game, entryOnly] = [join(home, "sample"), join(home, "entry")];
    const run = (build, ...args) => spawnSync(process.execPath, [join(build, "modmend.js"), ...args]);
    const line = ["launch", "--state", join(game, "state"), "--game", game, "--"];
    const launch = (build) => run(build, ...line, process.execPath, "-e", "process.exit(7)");
    cpSync(BUILD, entryOnly, { recursive: true, filter: (path) => path !== join(BUILD, "chunks") });
    expect(statSync(join(entryOnly, "modmend.js")).size).toBeLessThan(80_000);

    expect(run(BUILD, "demo", "--keep", game).status).toBe(0);
    expect([launch(BUILD).status, launch(entryOnly).status]).toEqual([7, 7]);

    const missing = run(BUILD, ...line, join(home, "no-such-game"));
    expect([missing.status, String(missing.stderr)]).toEqual([2, expect.stringContaining("could not be started")]);

    appendFileSync(join(game, "game/citadel/modmend/pak01_dir.vpk"), "damage");
    expect(String(launch(entryOnly).stderr)).toMatch(/Cannot find module.*program\.js/);
    expect([launch(BUILD).status, launch(entryOnly).status]).toEqual([7, 7]);
  },
  60_000,
);
