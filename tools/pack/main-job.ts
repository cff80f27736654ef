import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ChangesReport, CheckReport, FixReport, StatusReport } from "@modmend/plan";
import type { Outcome } from "./run.js";

/** An installed CLI, however it is started. */
export interface Installed {
  run(args: string[]): Promise<Outcome>;
  /** A path of this computer as that program must be given it. */
  path(path: string): string;
  /** A stand-in for the game, as a command line that exits with {@link GAME_EXIT_CODE}. */
  game: string[];
}

export const GAME_EXIT_CODE = 7;

/** The sample game that `demo --keep` leaves in a folder, and a player's commands on it. */
export class SampleGame {
  readonly overlay: string;
  readonly gameinfo: string;
  readonly #cli: Installed;
  readonly #folder: string;

  private constructor(cli: Installed, folder: string) {
    this.overlay = join(folder, "game/citadel/modmend/pak01_dir.vpk");
    this.gameinfo = join(folder, "game/citadel/gameinfo.gi");
    this.#cli = cli;
    this.#folder = folder;
  }

  static async create(cli: Installed, folder: string): Promise<SampleGame> {
    const outcome = await cli.run(["demo", "--json", "--keep", cli.path(folder)]);
    const { before, fix, after } = parse<{ before: CheckReport; fix: FixReport; after: CheckReport }>(outcome);
    assert.ok(
      before.mods.some(({ status }) => status === "fixable"),
      "The demo has nothing to fix.",
    );
    assert.equal(fix.outcome, "applied");
    assert.deepEqual(
      after.mods.filter(({ status }) => status === "fixable" || status === null),
      [],
    );
    return new SampleGame(cli, folder);
  }

  /** The same game, as another program reaches it. */
  through(cli: Installed): SampleGame {
    return new SampleGame(cli, this.#folder);
  }

  run(...args: string[]): Promise<Outcome> {
    const { path, run } = this.#cli;
    return run(["--game", path(this.#folder), "--state", path(join(this.#folder, "state")), ...args]);
  }

  async json<T>(...args: string[]): Promise<T> {
    return parse(await this.run("--json", ...args));
  }

  async mount(): Promise<string> {
    return (await this.json<StatusReport>("status")).mount;
  }

  async launch(): Promise<Outcome> {
    const outcome = await this.run("launch", "--", ...this.#cli.game);
    assert.equal(outcome.code, GAME_EXIT_CODE, outcome.stderr);
    return outcome;
  }

  async uninstall(): Promise<void> {
    await this.json("uninstall");
    assert.equal(existsSync(this.overlay), false);
    assert.doesNotMatch(readFileSync(this.gameinfo, "utf8"), /modmend/i);
  }
}

/** Takes a CLI through `demo`, `uninstall`, `fix` and `launch`. Gives the game, fixed. */
export async function runMainJob(cli: Installed, folder: string): Promise<SampleGame> {
  const game = await SampleGame.create(cli, folder);
  const overlay = readFileSync(game.overlay);
  await game.uninstall();
  assert.equal((await game.json<FixReport>("fix", "--all", "--yes")).outcome, "applied");
  assert.ok(overlay.equals(readFileSync(game.overlay)), "Equal inputs gave another overlay.");
  await game.launch();
  assert.equal(await game.mount(), "first");
  await checkBundle(cli, game);
  return game;
}

/** Only the shipped history can tell the program what the real game's hero table held at build 6640. */
async function checkBundle(cli: Installed, game: SampleGame): Promise<void> {
  const { files } = await game.json<ChangesReport>("changes", cli.path(game.overlay), "--since", "6640", "--all");
  const heroes = files.find(({ resource }) => resource === "scripts/heroes.vdata_c");
  assert.equal(heroes?.from, "6627");
  assert.ok(heroes.changes.some(({ path, kind }) => path === "hero_inferno" && kind === "removed"));
}

export function parse<T>({ code, stdout, stderr }: Outcome): T {
  assert.equal(code, 0, `${stdout}\n${stderr}`);
  return JSON.parse(stdout);
}
