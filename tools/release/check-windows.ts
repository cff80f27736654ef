import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { CheckReport, FixReport, SetupReport } from "@modmend/plan";
import { runMainJob, SampleGame } from "../pack/main-job.js";
import { type Outcome, step } from "../pack/run.js";
import { checkWindowPage, checkWorkers } from "../pack/shipped-parts.js";
import { checkSteam } from "./check-steam.js";
import { SUBSYSTEMS, subsystemOf } from "./windows-image.js";
import { Wine } from "./wine.js";
import { wineSteam } from "./wine-steam.js";

export async function checkUnderWine(release: string, folder: string): Promise<void> {
  const wine = new Wine(folder);
  const program = join(release, "modmend.exe");
  try {
    await wine.boot();
    await step("Wine: demo, fix, launch, 7z, setup and the windowless launcher", () => checkMainJob(wine, program));
    await step("Wine: the game outlives the wrapper, and starts without it", () => checkPlay(wine, program));
    await step("Wine: paths in another case", () => checkLetterCase(wine, program));
    await step("Wine: an overlay that is held open", () => checkHeldOverlay(wine, program));
    await step("Wine: the shortcuts and Play, through a stand-in for Steam", async () =>
      checkSteam(await wineSteam(wine, program)),
    );
    await step("Wine: the app, with no arguments", () => checkApp(wine, join(release, "modmend-launch.exe")));
  } finally {
    await wine.stop();
  }
}

async function checkMainJob(wine: Wine, program: string): Promise<void> {
  const cli = wine.cli(program);
  const game = await runMainJob(cli, join(wine.drive, "Program Files (x86)/Jeux vidéo/Deadlock"));
  await checkWorkers(cli, game, join(wine.drive, "Downloads"));
  const { launcher } = await game.json<{ launcher: string }>("setup");
  const copy = join(wine.drive, launcher.slice("C:".length).replaceAll("\\", "/"));
  assert.equal(subsystemOf(readFileSync(program)), SUBSYSTEMS.console);
  assert.equal(subsystemOf(readFileSync(copy)), SUBSYSTEMS.windowless);
  await game.through(wine.cli(copy)).launch();
  await game.uninstall();
}

async function checkPlay(wine: Wine, program: string): Promise<void> {
  const folder = join(wine.drive, "Games (x86)/Play");
  const game = await SampleGame.create(wine.cli(program), folder);
  await game.uninstall();
  const { launchOptions, launcher } = await game.json<SetupReport>("setup", "--existing=-novid");
  assert.equal(await wine.play(program, `${launchOptions} -dx11`), "-novid -dx11");
  assert.equal(await game.mount(), "first", "The line did not run modmend.");
  const bare = `"${launcher}" launch --game "${wine.path(folder)}" -- %command% -novid`;
  assert.equal(await wine.play(program, bare, { killed: true }), "-novid");
  rmSync(join(folder, "state"), { recursive: true });
  assert.equal(await wine.play(program, launchOptions), "-novid");
}

async function checkLetterCase(wine: Wine, program: string): Promise<void> {
  const first = await SampleGame.create(wine.cli(program), join(wine.drive, "Mixed Case"));
  const before = await first.json<CheckReport>("check");
  const overlay = readFileSync(first.overlay);
  const citadel = dirname(first.gameinfo);
  for (const name of readdirSync(join(citadel, "addons")))
    renameSync(join(citadel, "addons", name), join(citadel, "addons", name.toUpperCase()));
  renameSync(join(citadel, "addons"), join(citadel, "AddOns"));

  const game = first.through(wine.cli(program, (path) => wine.path(path).toUpperCase()));
  const identities = ({ mods }: CheckReport) => mods.map(({ id, status }) => `${id} ${status}`);
  assert.deepEqual(identities(await game.json<CheckReport>("check")), identities(before));
  await game.uninstall();
  assert.equal((await game.json<FixReport>("fix", "--all", "--yes")).outcome, "applied");
  assert.ok(overlay.equals(readFileSync(game.overlay)), "Letter case changed the overlay.");
  await game.launch();
  assert.equal(await game.mount(), "first");
  await game.uninstall();
}

async function checkHeldOverlay(wine: Wine, program: string): Promise<void> {
  const game = await SampleGame.create(wine.cli(program), join(wine.drive, "Held"));
  const { mods } = await game.json<CheckReport>("check");
  const fixed = mods.find(({ status }) => status === "fixed");
  assert.ok(fixed);
  const contents = () => readdirSync(dirname(game.overlay));
  const [overlay, files] = [readFileSync(game.overlay), contents()];

  wine.held = game.overlay;
  try {
    assertRefusedClearly(await game.run("original", fixed.id));
    assert.ok(overlay.equals(readFileSync(game.overlay)), "The held overlay was changed.");
    assert.deepEqual(contents(), files);
    await game.launch();
    assert.notEqual(await game.mount(), "stale", "A launch left an out-of-date overlay mounted.");
    assertRefusedClearly(await game.run("uninstall"));
    assert.doesNotMatch(readFileSync(game.gameinfo, "utf8"), /modmend/i);
  } finally {
    wine.held = undefined;
  }

  assert.equal((await game.json<FixReport>("fix", "--all", "--yes")).outcome, "applied");
  assert.equal(await game.mount(), "first");
  await game.uninstall();
}

async function checkApp(wine: Wine, program: string): Promise<void> {
  const running = wine.run(program, []);
  try {
    for (let seconds = 0; seconds < 120 && !wine.printed().includes("\n"); seconds++) await pause(1000);
    await checkWindowPage(wine.printed());
  } finally {
    await wine.stop();
    await running;
  }
}

function assertRefusedClearly({ code, stdout, stderr }: Outcome): void {
  assert.equal(code, 2, stdout + stderr);
  assert.match(stderr, /modmend.*\bclose\b/is);
}
