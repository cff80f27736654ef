import { memoryFiles } from "@modmend/binary";
import type { GeneratedLayer } from "@modmend/game";
import { openLayer } from "@modmend/game";
import type { Series } from "@modmend/history";
import type { Baseline } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import type { Scene } from "@modmend/rule/engine";
import type { ForeignLayer } from "@modmend/rule/internal";
import { installedGame, stampRead } from "@modmend/rule/internal";
import type { Reads } from "../../launch/cache.js";
import { Recorder } from "../history/recorder.js";
import type { Inventory } from "../inventory/inventory.js";
import { unlessDamaged } from "../unless-damaged.js";

/** What mods are judged against: the game, its history and other tools' layers. Nothing is opened until it is needed. */
export class InstallEvidence {
  readonly recorder: Recorder;
  readonly #inventory: Inventory;
  /** Mods make much the same look-ups, and a listing of the game is slow to digest. */
  readonly #answers = new Map<string, Promise<string>>();
  readonly #digested = new WeakSet<Series>();
  #opened: Promise<Pick<Scene, "game" | "history" | "foreign">> | undefined;

  constructor(inventory: Inventory, rules: readonly Rule[]) {
    this.#inventory = inventory;
    this.recorder = new Recorder(inventory.install, rules);
  }

  open(): Promise<Pick<Scene, "game" | "history" | "foreign">> {
    this.#opened ??= this.recorder.game().then(async ({ files, build }) => ({
      game: installedGame(files, build),
      history: { ...this.recorder.history, series: (resource) => this.#series(resource) },
      foreign: await Promise.all(this.#inventory.scan.layers.map(openForeign)),
    }));
    return this.#opened;
  }

  /** Today's answer to one of a plan's reads. */
  answer(read: string): Promise<string> {
    const answer = this.#answers.get(read) ?? this.#look(read);
    this.#answers.set(read, answer);
    return answer;
  }

  /** Keeps the history that baselines rest on. `everyMod` releases that of mods which are no longer installed. */
  pin(baselines: readonly Baseline[], { everyMod = false } = {}): Promise<void> {
    const { mods, scan, choices } = this.#inventory;
    const installed = [...mods.map(({ id }) => id), ...(scan.otherMods.length > 0 ? Object.keys(choices.mods) : [])];
    return this.recorder.noting(() => this.recorder.history.pin(baselines, everyMod ? installed : undefined));
  }

  async #look(read: string): Promise<string> {
    // Unpacking a series only to digest it would take longer than all the other reads together.
    const stamp = read.startsWith("series:") && (await this.#seriesStamp(read.slice("series:".length)));
    return (stamp && this.#inventory.install.cache.get<string>(read, stamp)) || stampRead(read, await this.open());
  }

  /** A series, whose digest is kept for the next run's {@link answer}. */
  async #series(resource: string): Promise<Series | undefined> {
    const stamp = await this.#seriesStamp(resource);
    const series = await this.recorder.history.series(resource);
    const [{ cache }, read] = [this.#inventory.install, `series:${resource}`];
    if (series && !this.#digested.has(series) && !cache.get(read, stamp)) cache.set(read, stamp, series.digest);
    if (series) this.#digested.add(series);
    return series;
  }

  async #seriesStamp(resource: string): Promise<Reads> {
    await this.recorder.record(resource);
    return { "stat:": this.recorder.history.stamp(resource) };
  }
}

async function openForeign(layer: GeneratedLayer): Promise<ForeignLayer> {
  // The game cannot load a damaged layer either.
  const files = (await unlessDamaged(openLayer(layer))) ?? memoryFiles({});
  return { name: `${layer.tool} (${layer.path})`, files, reserves: layer.kind !== "overlay" };
}
