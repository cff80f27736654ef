import { type FileSet, memoryFiles } from "@modmend/binary";
import { historyBuild, historyBuilds, type Snapshot } from "@modmend/fixtures/node";
import { assess, resultFor } from "@modmend/health";
import { createSeries, emptyHistory, type History, type Series, type Version } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { combineHistories } from "@modmend/history/internal";
import { makePlan } from "@modmend/overlay";
import { LookUp } from "@modmend/overlay/node/internal";
import type { Plan, Status } from "@modmend/plan";
import { installedGame } from "@modmend/rule/internal";
import { playerRules } from "@modmend/toolkit";
import { BUNDLED_ADAPTERS } from "../history/selection.js";

/** What a player gets for a mod, with every question at its default. */
export interface Outcome {
  readonly plan: Plan;
  readonly status: Status | null;
  /** What the game would load at a path. */
  loaded(path: string): Uint8Array;
}

/** A new install of the corpus's newest build, whose shipped history ends at some build. */
export class Player {
  readonly game: Snapshot = historyBuild(historyBuilds().at(-1) ?? "");
  readonly #host = installedGame(this.game.files, this.game.build);
  readonly #bundle = bundledHistory();
  readonly #shipped = new Map<string, Promise<Series | undefined>>();
  readonly #online = new Map<string, Series>();
  readonly #history: History;

  constructor(private readonly lastShipped: string) {
    const offline = { ...this.#bundle, series: (it: string) => this.#offline(it) };
    this.#history = combineHistories(offline, { ...emptyHistory, series: async (it) => this.#online.get(it) });
  }

  /** Runs every rule of a player's on one mod. With `env` it first looks the mod up, as if for the first time. */
  async check(files: Record<string, Uint8Array>, env?: Record<string, string>): Promise<Outcome> {
    const mod = memoryFiles(files);
    this.#online.clear();
    if (env) await this.#lookUp(mod, env);
    const archives = [{ mod: { id: "mod", name: "Mod", fixed: true }, label: "mod.vpk", files: mod, content: "mod" }];
    const planned = await makePlan(playerRules, { archives, game: this.#host, history: this.#history });
    const { status } = assess(resultFor(planned.plan, "mod"), { build: this.game.build });
    return { plan: planned.plan, status, loaded: (path) => planned.files.get(path) ?? (files[path] as Uint8Array) };
  }

  async #lookUp(mod: FileSet, env: Record<string, string>): Promise<void> {
    const keep = async (resource: string, versions: readonly Version[]) => {
      this.#online.set(resource, createSeries([...(this.#online.get(resource)?.versions ?? []), ...versions]));
    };
    const lookUp = new LookUp({ rules: playerRules, game: this.game, history: { ...this.#history, keep }, env });
    if ((await lookUp.forMod(mod)) === "failed") throw lookUp.failure;
  }

  #offline(resource: string): Promise<Series | undefined> {
    const series = this.#shipped.get(resource) ?? this.#withInstalled(resource);
    this.#shipped.set(resource, series);
    return series;
  }

  /** An install records a file before any rule reads its history. */
  async #withInstalled(resource: string): Promise<Series | undefined> {
    const last = Number(this.lastShipped);
    const versions: Version[] = ((await this.#bundle.series(resource))?.versions ?? [])
      .filter(({ build }) => Number(build) <= last)
      .map((it) => (Number(it.through) > last ? { ...it, through: this.lastShipped } : it));
    const { files, build } = this.game;
    const kind = files.has(resource) && BUNDLED_ADAPTERS.find((it) => it.resourceOf(resource) === resource);
    if (kind) versions.push({ build, fingerprint: kind.snapshot(await files.read(resource), resource).fingerprint });
    return versions.length > 0 ? createSeries(versions) : undefined;
  }
}

/** How many edits a plan credits to the author of a file. */
export function editsIn({ baselines, edits }: Plan, path: string): number {
  const counted = baselines.find(({ resource }) => resource === path)?.edits ?? 0;
  return Math.max(counted, edits.filter(({ resource }) => resource === path).length);
}
