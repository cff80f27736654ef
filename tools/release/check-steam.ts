import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SetupReport, ShortcutListing } from "@modmend/plan";
import { type Installed, SampleGame } from "../pack/main-job.js";
import { checkWindowPage } from "../pack/shipped-parts.js";

/** A computer with a stand-in for Steam, which runs the game through the launch options that it was given. */
export interface SteamComputer {
  cli: Installed;
  /** Steam's folder. */
  root: string;
  setLaunchOptions(line: string): void;
  /** Does something that should make Steam start the game, and gives the arguments with which the game ran. */
  played(start: () => Promise<unknown>): Promise<string>;
  /** Opens a desktop shortcut, by the path that modmend gave for it. */
  open(shortcut: string): Promise<unknown>;
  /** Runs a command line, as Steam does for one of its non-Steam games. */
  runLine(line: string): Promise<unknown>;
  /** Gives the first line that a started program prints to `use`, and ends that program afterwards. */
  whileRunning(start: () => Promise<unknown>, use: (line: string) => Promise<void>): Promise<void>;
}

/** Every way to play reaches the game through Steam's line, with the repairs mounted. */
export async function checkSteam(computer: SteamComputer): Promise<void> {
  const config = join(computer.root, "userdata/1/config");
  mkdirSync(config, { recursive: true });
  const game = await SampleGame.create(computer.cli, join(computer.root, "steamapps/common/Deadlock"));
  writeFileSync(
    join(computer.root, "steamapps/appmanifest_1422450.acf"),
    '"AppState" { "appid" "1422450" "StateFlags" "4" "installdir" "Deadlock" }',
  );
  computer.setLaunchOptions((await game.json<SetupReport>("setup", "--existing=-novid")).launchOptions);
  await game.json("shortcuts", "add", "desktop");
  await game.json("shortcuts", "add", "desktop", "--app");
  await game.json("shortcuts", "add", "steam");
  const { shortcuts } = await game.json<ShortcutListing>("shortcuts", "add", "steam", "--app");
  const onDesktop = (name: RegExp) => shortcuts.find(({ path }) => name.test(path))?.path ?? "";
  const [play = "", openApp = "", ...others] = linesIn(join(config, "shortcuts.vdf"));
  assert.deepEqual(others, []);

  const reachesGame = async (way: string, start: () => Promise<unknown>) => {
    writeFileSync(game.gameinfo, readFileSync(game.gameinfo, "utf8").replace(/^.*modmend.*\r?\n/gim, ""));
    assert.equal(await computer.played(start), "-novid", `${way} did not start the game through Steam's line.`);
    assert.equal(await game.mount(), "first", `${way} did not mount the repairs.`);
  };
  await reachesGame("The desktop shortcut", () => computer.open(onDesktop(/Deadlock \(modmend\)\.\w+$/)));
  await reachesGame("The shortcut in Steam", () => computer.runLine(play));
  await computer.whileRunning(
    () => computer.runLine(openApp),
    async (line) => {
      await checkWindowPage(line);
      const url = /http:\S+/.exec(line)?.[0];
      await reachesGame("Play in the app", async () => (await fetch(`${url}api/launch`, { method: "POST" })).text());
    },
  );
  assert.ok(onDesktop(/[\\/]modmend\.\w+$/), "The desktop has no shortcut that opens the app.");
}

/** The command line of each entry. In the file, a text field is a 1, its name and its value, each ended by a zero. */
function linesIn(file: string): string[] {
  const pieces = readFileSync(file, "utf8").split("\0");
  const valuesOf = (name: string) => pieces.filter((_, index) => pieces[index - 1]?.endsWith(`\x01${name}`));
  return valuesOf("Exe").map((program, index) => `${program} ${valuesOf("LaunchOptions")[index]}`);
}
