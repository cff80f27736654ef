import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@modmend/fixtures/steam";
import { chromium } from "playwright-core";
import { findBrowser } from "../../../apps/desktop/src/window/find-browser.js";
import { STANDARD_BUILD } from "../installs/game.js";
import { type Library, patch, scratchFolder, standardInstall } from "../installs/installs.js";
import { modSources } from "../installs/sources.js";
import { LAUNCH, type Player, player, request } from "../process/player.js";
import { type Figure, type Row, Sample, type Subject } from "../row.js";
import { S } from "../yardsticks.js";

const FIRST_OUTPUT = { untilOutput: true, usage: true };

const megabytes = ({ usage }: Sample) => usage.megabytes ?? Number.NaN;
const untilExit = (most: number): Figure => ({
  name: "Until it has recorded the game's history, and exits",
  unit: "S",
  value: ({ usage }, { ms }) => (usage.untilExit ?? Number.NaN) / ms,
  most,
});

const launched = new Map<number, Promise<Player>>();

/** The standard library as a launch leaves it, with every repair that needs no answer mounted. */
function afterLaunch(build = STANDARD_BUILD): Promise<Player> {
  const made = async () => {
    const it = player(await standardInstall("standard", build));
    it.run(LAUNCH);
    return it;
  };
  if (!launched.has(build)) launched.set(build, made());
  return launched.get(build) as Promise<Player>;
}

/** Runs a command again and again. The first runs settle what an earlier row has changed. */
function again(args: string[], untilOutput = false): Subject["prepare"] {
  return async () => {
    const { run } = await afterLaunch();
    for (const _ of [1, 2]) run(args);
    return () => run(args, { untilOutput });
  };
}

/** Each run after the first takes the patch back and brings it again, under build numbers that go on rising. */
function launchAfterPatch(size: string, from: number, to: number, target: number): Row {
  return {
    id: `launch/${size}-patch`,
    name: `\`launch\` after a ${size} patch (${from} to ${to}), until the game starts`,
    yardstick: S,
    target,
    runs: 3,
    headline: true,
    figures: [
      {
        name: "Processor time beside the game",
        unit: "S",
        value: ({ usage }, { ms }) => (usage.laterCpu ?? Number.NaN) / ms,
        most: 60,
      },
      { name: "Its niceness", unit: "", value: ({ usage }) => usage.niceness ?? Number.NaN, least: 10 },
    ],
    async prepare() {
      const { run, game, citadel } = await afterLaunch(from);
      let round = 0;
      const launchOn = async (build: number) => {
        await patch(game, build);
        const file = join(citadel, "steam.inf");
        writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=ClientVersion=)\d+/, `${build + 1000 * round}`));
        return run(LAUNCH, FIRST_OUTPUT);
      };
      return async () => {
        if (round > 0) await launchOn(from);
        const sample = await launchOn(to);
        round++;
        return sample;
      };
    },
  };
}

function firstCheck(name: string, library: Library): Subject {
  return {
    name,
    async prepare() {
      const game = await standardInstall(library);
      return () => player(game).run(["check"], FIRST_OUTPUT);
    },
  };
}

export const commandRows: Row[] = [
  {
    id: "launch/unchanged",
    name: "`launch` when nothing changed, until the game starts",
    yardstick: S,
    target: 2.5,
    runs: 21,
    headline: true,
    prepare: again(LAUNCH, true),
  },
  {
    id: "check/again",
    name: "`check` again, nothing changed",
    yardstick: S,
    target: 2.5,
    runs: 21,
    headline: true,
    prepare: again(["check"]),
  },
  {
    id: "app/start",
    name: "The app, from its start to a drawn library, with the browser up",
    yardstick: S,
    target: 25,
    runs: 5,
    async prepare() {
      const { serve } = await afterLaunch();
      const browser = await chromium.launch({ executablePath: findBrowser(process.env) ?? "chromium" });
      const open = async (isFirst = false) => {
        const page = await browser.newPage({ bypassCSP: true });
        const start = performance.now();
        const { url, stop } = await serve();
        if (isFirst) await request(url, "firstRun", { finish: true });
        await page.goto(url, { waitUntil: "commit" });
        // A locator would look ever less often.
        await page.waitForFunction(`document.querySelector('[aria-label="Mods, in load order"] li')`, null, {
          timeout: 120_000,
        });
        const sample = new Sample(performance.now() - start);
        await page.close();
        await stop();
        return sample;
      };
      await open(true);
      return () => open();
    },
  },
  {
    id: "build/edit",
    name: "`build` after one edit to a mod of 100 source files",
    yardstick: S,
    target: 15,
    runs: 7,
    async prepare() {
      const { run } = await afterLaunch();
      const [source, out] = [scratchFolder(), join(scratchFolder(), "mod.vpk")];
      const files = modSources();
      writeTree(source, files);
      const sheet = join(source, Object.keys(files).find((path) => path.endsWith(".css")) ?? "");
      let edits = 0;
      const build = () => {
        appendFileSync(sheet, `\n.Edit${edits++} { width: 1px; }\n`);
        return run(["build", source, "--out", out, "--yes"]);
      };
      build();
      return build;
    },
  },
  launchAfterPatch("small", STANDARD_BUILD, 6640, 12),
  launchAfterPatch("large", 6451, 6455, 50),
  {
    id: "fix/tables",
    name: "First `fix` of one mod with whole hero and ability tables, until it prints",
    yardstick: S,
    target: 30,
    runs: 3,
    headline: true,
    figures: [untilExit(30)],
    async prepare() {
      const game = await standardInstall("tables");
      const { citadel } = player(game);
      const gameinfo = readFileSync(join(citadel, "gameinfo.gi"));
      return () => {
        rmSync(join(citadel, "modmend"), { recursive: true, force: true });
        writeFileSync(join(citadel, "gameinfo.gi"), gameinfo);
        const sample = player(game).run(["fix", join(citadel, "addons", "pak01_dir.vpk"), "--yes"], FIRST_OUTPUT);
        if (!existsSync(join(citadel, "modmend", "pak01_dir.vpk"))) throw new Error("The fix wrote no overlay.");
        return sample;
      };
    },
  },
  {
    id: "check/first",
    ...firstCheck("First `check` of the standard library, until it prints", "standard"),
    yardstick: S,
    target: 100,
    runs: 3,
    headline: true,
    figures: [untilExit(100), { name: "Its memory", unit: "MB", value: megabytes, most: 350 }],
  },
  {
    id: "check/tenfold",
    ...firstCheck("First `check` of ten times the mods", "tenfold"),
    yardstick: firstCheck("× standard", "standard"),
    target: 11,
    runs: 1,
    figures: [
      { name: "Its memory", unit: "× standard", value: (own, other) => megabytes(own) / megabytes(other), most: 1.5 },
    ],
  },
  {
    id: "check/huge-mod",
    ...firstCheck("First `check` of a 2 GB mod of sounds and textures", "hugeMod"),
    yardstick: firstCheck("× 1 MB mod", "smallMod"),
    runs: 1,
    figures: [
      { name: "Its memory", unit: "MB more", value: (own, other) => megabytes(own) - megabytes(other), most: 50 },
    ],
  },
];
