import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_EXIT_CODE, runMainJob } from "../pack/main-job.js";
import { run, step } from "../pack/run.js";
import { checkApp, checkWorkers, nativeCli } from "../pack/shipped-parts.js";

/** The executable gets a home folder of its own, no display, and no Node on its path. */
export async function checkLinux(release: string, home: string): Promise<void> {
  mkdirSync(home);
  const program = join(release, "modmend");
  const env = { HOME: home, PATH: home };
  const cli = nativeCli(program, env);

  await step("Linux: demo, fix, launch, 7z, setup and the copied launcher", async () => {
    const game = await runMainJob(cli, join(home, "sample game"));
    await checkWorkers(cli, game, home);
    const { launcher } = await game.json<{ launcher: string }>("setup");
    await game.through(nativeCli(launcher, env)).launch();
    await game.uninstall();
  });
  await step("Linux: the app, on the sample game and with no arguments", async () => {
    await checkApp(program, { env });
    await checkApp(program, { env, args: [] });
  });
  await step("Linux: with no cache folder it still runs, and with nowhere to write the game still starts", async () => {
    const file = join(home, "not a folder");
    writeFileSync(file, "");
    const noCache = { ...env, XDG_CACHE_HOME: file };
    assert.match((await run(program, ["--version"], { env: noCache })).stdout, /^\d+\.\d+\.\d+/);
    const { code, stderr } = await run(program, ["launch", "--", ...cli.game], { env: { ...noCache, TMPDIR: file } });
    assert.match(stderr, /could not be loaded/);
    assert.equal(code, GAME_EXIT_CODE);
  });
}
