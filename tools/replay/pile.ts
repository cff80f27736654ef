import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileSet } from "@modmend/binary";
import { gameCommits, historyBuild, type Install, realPile, sourcePathOf, writeInstall } from "@modmend/fixtures/node";
import type { CheckReport } from "@modmend/plan";
import { compiledPath, readResource } from "@modmend/resource";
import { type LayoutElement, readLayout } from "@modmend/resource/panorama";
import { prepareLaunch } from "@modmend/toolkit/launch";
import { check, fix } from "@modmend/toolkit/node";
import { openVpkFile } from "@modmend/vpk/node";
import { type Replay, type ReplayOptions, seededRandom } from "./harness.js";
import { jargonIn, patchLines, questionLines, statusLines } from "./jargon.js";

const ALL_BUILDS = "6021-6640";
const FRESH_BUILDS = ["6405", "6640"];
const [HEROES, ABILITIES] = ["scripts/heroes.vdata_c", "scripts/abilities.vdata_c"];
const MOST_QUESTIONS = 2;
/** Voice lines are most of a build's text and events, and none of these mods has any. */
const WITHOUT_VOICES = /^(?!soundevents\/(?:vo\/|generated)|.*generated_vo)/;

/** Fifteen real mods on an install that a player only ever presses Play on. */
class Pile {
  readonly failures: string[] = [];
  readonly counts = { builds: 0, questions: 0, decided: 0, unsettled: 0, lacking: 0 };

  private constructor(
    readonly install: Install,
    readonly mods: readonly FileSet[],
  ) {}

  /** Any seed but 1 shuffles the load order. */
  static async on(build: string, seed: number): Promise<Pile> {
    const install = await writeInstall(historyBuild(build, { only: WITHOUT_VOICES }));
    const mods: FileSet[] = [];
    const random = seededRandom(seed);
    const ranked = realPile().map((mod, index) => ({ mod, rank: seed === 1 ? index : random() }));
    for (const { mod } of ranked.sort((a, b) => a.rank - b.rank))
      mods.push(await openVpkFile(await install.addMod(mods.length + 1, mod)));
    return new Pile(install, mods);
  }

  /** The builds of a span that change a file which one of the mods replaces or translates. */
  buildsThatMatter(after: number, last: number): string[] {
    const inEnglish = (path: string) => path.replace(/_[a-z]+\.txt$/, "_english.txt");
    const paths = new Set(this.mods.flatMap((mod) => mod.paths().map(inEnglish)));
    const matters = (file: string) =>
      [sourcePathOf(file), compiledPath(sourcePathOf(file))].some((it) => paths.has(it));
    const commits = gameCommits().filter(
      ({ build, changes }) => Number(build) > after && Number(build) <= last && [...changes.keys()].some(matters),
    );
    return [...new Set(commits.map(({ build }) => build))];
  }

  /** Launches with nobody there, which is the first fix, looks at what the game loads, and then fixes again. */
  async play(build: string): Promise<void> {
    const { root } = this.install;
    const game = historyBuild(build, { only: WITHOUT_VOICES });
    if (this.counts.builds++ > 0) await this.install.patch(game);
    const options = {
      game: root,
      state: join(root, "state"),
      machine: { home: root, env: {}, listProcesses: () => [] },
    };
    const launched = await prepareLaunch(options);
    const lacking = await this.#lacking(game.files);
    const statuses = await check(options);
    const fixed = await fix({ ...options, all: true });
    const again = await check(options);

    const told = (report: CheckReport, index: number) => `${report.mods[index]?.status} ${report.mods[index]?.summary}`;
    const unsettled = statuses.mods.filter(
      ({ id }, index) => told(statuses, index) !== told(again, index) || again.pending.includes(id),
    );
    const messages = [...fixed.review, ...fixed.decided].map(({ message }) => message);
    const faults = [
      ...(launched.outcome === "failed" ? launched.notes.map(({ message }) => message) : []),
      ...lacking,
      ...(fixed.review.length > MOST_QUESTIONS ? [`${fixed.review.length} questions are open`] : []),
      ...fixed.review.filter(({ mods }) => mods.length < 2).map(({ message }) => `one mod raises: ${message}`),
      ...messages.filter((it, index) => messages.indexOf(it) < index).map((it) => `two read alike: ${it}`),
      ...unsettled.map(({ name }) => `the status of ${name} does not settle`),
      ...jargonIn([...questionLines(fixed), ...statusLines(statuses), ...patchLines(launched.patch)]),
    ];
    this.failures.push(...faults.map((fault) => `${build}: ${fault}`));
    this.counts.questions = Math.max(this.counts.questions, fixed.review.length);
    this.counts.decided = Math.max(this.counts.decided, fixed.decided.length);
    this.counts.unsettled += unsettled.length;
    this.counts.lacking += lacking.length;
  }

  /** The loaded tables that lack a row of the game's, and the loaded layouts that lack an id. */
  async #lacking(game: FileSet): Promise<string[]> {
    const overlay = join(this.install.citadel, "modmend", "pak01_dir.vpk");
    const layers = [...(existsSync(overlay) ? [await openVpkFile(overlay)] : []), ...this.mods];
    const faults: string[] = [];
    for (const path of new Set(layers.flatMap((layer) => layer.paths()))) {
      const loaded = layers.find((layer) => layer.has(path));
      if (!loaded || !/\.v(?:data|xml|sndevts)_c$/.test(path) || !game.has(path)) continue;
      const names = new Set(namesIn(path, await loaded.read(path)));
      const missing = namesIn(path, await game.read(path)).filter((name) => !names.has(name));
      if (missing.length > 0) faults.push(`${path} lacks ${missing.slice(0, 5).join(", ")}`);
    }
    return [...faults, ...(await this.#lostAbilities(layers, game))];
  }

  /** The abilities that a mod has for a hero of its own, and that the game does not load. */
  async #lostAbilities(layers: readonly FileSet[], game: FileSet): Promise<string[]> {
    const table = async (files: FileSet, path: string) =>
      readResource(await files.read(path))
        .kv3("DATA")
        .object();
    const loaded = (path: string) => table(layers.find((it) => it.has(path)) ?? game, path);
    const [heroes, abilities, stock] = [await loaded(HEROES), await loaded(ABILITIES), await table(game, HEROES)];
    const lost: string[] = [];
    for (const mod of this.mods.filter((it) => it.has(HEROES) && it.has(ABILITIES))) {
      const own = await table(mod, ABILITIES);
      for (const hero of heroes.keys().filter((name) => !stock.get(name))) {
        const slots = heroes.getIn([hero, "m_mapBoundAbilities"]);
        for (const [, slot] of slots?.kind === "object" ? slots.entries() : []) {
          if (slot.kind === "string" && own.get(slot.value) && !abilities.get(slot.value))
            lost.push(`${hero} has lost ${slot.value}`);
        }
      }
    }
    return lost;
  }
}

function namesIn(path: string, bytes: Uint8Array): string[] {
  const resource = readResource(bytes, { file: path });
  if (!path.endsWith(".vxml_c"))
    return resource
      .kv3("DATA")
      .object()
      .keys()
      .filter((key) => !key.startsWith("_"));
  const idsIn = ({ attributes, children }: LayoutElement): string[] => [
    ...attributes.flatMap(({ name, value }) => (name === "id" ? value : [])),
    ...children.flatMap(idsIn),
  ];
  return idsIn(readLayout(resource));
}

async function play(first: string, later: (pile: Pile) => string[], { log, seed }: ReplayOptions): Promise<Pile> {
  const pile = await Pile.on(first, seed);
  try {
    for (const build of [first, ...later(pile)]) {
      const before = pile.failures.length;
      await pile.play(build);
      log([build, ...pile.failures.slice(before)].join("\n"));
    }
    return pile;
  } finally {
    pile.install.remove();
  }
}

/** Fifteen real mods, installed afresh on two builds, and then taken through every patch that touches them. `--only FROM-TO` takes a part. */
export const pileReplay: Replay = {
  name: "pile",
  async run(options) {
    const { quick, only } = options;
    const runs = new Map<string, Pile>();
    if (quick) runs.set("6405, then 6640", await play("6405", () => ["6640"], options));
    else {
      for (const build of only ? [] : FRESH_BUILDS) runs.set(`new on ${build}`, await play(build, () => [], options));
      const [from = "", to = ""] = (only ?? ALL_BUILDS).split("-");
      runs.set(
        `${from} to ${to}`,
        await play(from, (pile) => pile.buildsThatMatter(Number(from), Number(to)), options),
      );
    }
    const heading = [
      "Install",
      "builds",
      "most questions",
      "most decisions",
      "unsettled statuses",
      "files that lack a row or id",
    ];
    const rows = [...runs].map(([name, { counts }]) => [name, ...Object.values(counts).map(String)]);
    return { table: [heading, ...rows], failures: [...runs.values()].flatMap(({ failures }) => failures) };
  },
};
