import { existsSync } from "node:fs";
import { posix } from "node:path";
import { freeSlots } from "@modmend/game";
import type { Inventory } from "@modmend/overlay/node/internal";
import { DISABLED_FOLDER, onDisk, slug } from "@modmend/overlay/node/internal";
import { ModmendError } from "@modmend/plan/internal";

// A folder loads 99 archives. The further ones are named as Deadlock Mod Manager names them.
const ROOTS = ["addons", ...Array.from({ length: 9 }, (_, index) => `addons${index + 2}`)];

/** The folder, relative to `citadel`, in which the active profile's mods begin. */
export function baseFolder({ scan, profile }: Inventory): string {
  const { folders = [] } = scan.profiles.find(({ key }) => key === profile) ?? {};
  const child = folders[0]?.split("/")[1];
  return child === undefined ? "addons" : `addons/${child}`;
}

/** Hands out places in the active profile, each once. */
export class Slots {
  readonly #inventory: Inventory;
  readonly #given = new Set<string>();
  readonly #free = new Map<string, string[]>();
  /** Slots that a mod would like back. They are used last. */
  readonly #reserved: Set<string>;
  /** Slots that a manager's record names, so that it would take a file there for its own. */
  readonly #claimed: Set<string>;

  constructor(inventory: Inventory) {
    const { scan, libraryMods } = inventory;
    const lowered = (paths: string[]) => new Set(paths.map((path) => path.toLowerCase()));
    this.#inventory = inventory;
    this.#claimed = lowered(scan.notes.filter(({ code }) => code === "stale-record").map(({ path }) => path));
    this.#reserved = lowered([
      ...scan.archives.flatMap(({ path }) => this.#formerSlot(path) ?? []),
      ...libraryMods.flatMap(({ archives }) => archives.map(({ recorded }) => recorded.path)),
    ]);
  }

  /** A slot that loads: the one that the archive at `from` had if that is free, or else the lowest. */
  take(from?: string): string {
    const former = from && (this.#formerSlot(from) ?? from.replace(/\.disabled$/i, ""));
    const slot =
      (former ? this.#find((path) => path === former) : undefined) ??
      this.#find((path) => !this.#reserved.has(path.toLowerCase())) ??
      this.#find(() => true);
    if (!slot) throw new ModmendError("no-free-slot", "Every mod slot is taken. Disable or remove a mod first.");
    this.#given.add(slot);
    return slot;
  }

  /** A place that does not load. Its name tells the mod, and the slot that the archive at `from` had. */
  takeDisabled(from: string | undefined, name: string): string {
    return this.takeIn(`${baseFolder(this.#inventory)}/${DISABLED_FOLDER}`, from, name);
  }

  /** The same in any folder that does not load. */
  takeIn(folder: string, from: string | undefined, name: string): string {
    const slot = (from && this.#formerSlot(from)) ?? from ?? "";
    const [, root = "", number] = /^addons(\d*)\/(?:.*\/)?pak(\d\d)_dir\.vpk$/i.exec(slot) ?? [];
    const former = number ? `slot${root}${number}-` : "";
    const stem = `${folder}/${former}${slug(name.replace(/(_dir)?\.vpk$/i, ""), "mod")}`;
    for (let copy = 1; ; copy++) {
      // Digits alone before an underscore are how Deadlock Mod Manager marks its own disabled files.
      const path = `${stem}${copy > 1 || /\/\d+$/.test(stem) ? `-${copy}` : ""}_dir.vpk`;
      if (this.#given.has(path) || existsSync(onDisk(this.#inventory.install, path))) continue;
      this.#given.add(path);
      return path;
    }
  }

  #formerSlot(path: string): string | undefined {
    const [, root, number] = /^slot(\d*)(\d\d)-/.exec(posix.basename(path)) ?? [];
    return number && `${baseFolder(this.#inventory).replace("addons", `addons${root}`)}/pak${number}_dir.vpk`;
  }

  #find(fits: (path: string) => boolean): string | undefined {
    for (const root of ROOTS) {
      const folder = baseFolder(this.#inventory).replace("addons", root);
      const free =
        this.#free.get(folder) ?? freeSlots(this.#inventory.install, folder).map((name) => `${folder}/${name}`);
      this.#free.set(folder, free);
      const slot = free.find((path) => !this.#given.has(path) && !this.#claimed.has(path.toLowerCase()) && fits(path));
      if (slot) return slot;
    }
    return undefined;
  }
}
