import { noEffect } from "@modmend/archive";
import { groupBy, remember } from "@modmend/binary/internal";
import type { ModResult } from "@modmend/health";
import { readResource } from "@modmend/resource";
import type { ModArchive } from "@modmend/rule/internal";
import { canLink, isCarriedByEveryMod, linksOf } from "@modmend/rule/internal";
import { unlessDamaged } from "../unless-damaged.js";

export function seemsDead({ findings }: ModResult): boolean {
  return findings.some(({ rule, impact }) => rule === noEffect.id && impact === "defect");
}

export function withoutDeadFiles<T extends ModResult>(result: T): T {
  return { ...result, findings: result.findings.filter(({ rule }) => rule !== noEffect.id) };
}

/** Finds the mods that another may be an add-on to. Each archive is looked into once, however many mods ask. */
export class MainMods<T extends ModArchive> {
  readonly #all: readonly T[];
  readonly #byFolder: Map<string, { archive: T }[]>;
  readonly #namesIn = remember(namesIn);

  constructor(all: readonly T[]) {
    this.#all = all;
    const places = all.flatMap((archive) =>
      [...new Set(ownPaths(archive).map(folderOf))].map((folder) => ({ folder, archive })),
    );
    this.#byFolder = groupBy(places, ({ folder }) => folder);
  }

  /** The archives of those other mods that have a file in one of this mod's folders. No content is read. */
  possible(own: readonly T[]): T[] {
    const folders = new Set(own.flatMap(ownPaths).map(folderOf));
    const related = new Set(
      [...folders].flatMap((it) => this.#byFolder.get(it) ?? []).map(({ archive }) => archive.mod.id),
    );
    return this.#all.filter(({ mod }) => related.has(mod.id) && mod.id !== own[0]?.mod.id);
  }

  /** Whether any of those names one of its sounds, or something in the folder of any other of its files. */
  async mayUse(own: readonly T[]): Promise<boolean> {
    const wanted = new Set(own.flatMap(ownPaths).map(traceOf));
    for (const archive of this.possible(own)) {
      const names = await this.#namesIn(archive);
      if (!names || [...names].some((name) => wanted.has(name))) return true;
    }
    return false;
  }
}

/** `undefined` when it may name anything: a file cannot be read, or is a sound stack, whose names are no links. */
function namesIn({ files }: ModArchive): Promise<Set<string> | undefined> {
  const read = async () => {
    if (files.paths("vsndstck_c").length > 0) return undefined;
    const names = new Set<string>();
    for (const path of files.paths().filter(canLink)) {
      for (const link of linksOf(readResource(await files.read(path)), path)) names.add(traceOf(link));
    }
    return names;
  };
  return unlessDamaged(read());
}

const ownPaths = ({ files }: ModArchive) => files.paths().filter((path) => !isCarriedByEveryMod(path));
const folderOf = (path: string) => path.split("/").slice(0, -1).slice(0, 3).join("/");
/** A model can lead to a texture through one of the game's materials. A sound is only ever named outright. */
const traceOf = (path: string) => (path.endsWith(".vsnd_c") ? path : folderOf(path));
