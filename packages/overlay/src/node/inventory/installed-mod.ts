import type { Choice } from "@modmend/plan";

/** One VPK of an installed mod. */
export interface InstalledArchive {
  /** Its absolute path. */
  readonly file: string;
  /** The absolute paths of its numbered data files. */
  readonly chunks: string[];
  /** True for the files of a mod that was unpacked into the folder `file`. */
  readonly loose?: boolean | undefined;
  /** Its path relative to `citadel`, with `/`. */
  readonly label: string;
  /** Its place among the archives that the game loads, or `undefined` when it is not loaded. */
  readonly position: number | undefined;
  /** The identity of its content. */
  readonly content: string;
  /** Changes when one of its files is written. */
  readonly stamp: string;
  /** False when not even its directory can be read. */
  readonly opens: boolean;
}

/** A mod on disk, with what the player has chosen for it in the active profile. */
export interface InstalledMod {
  readonly id: string;
  readonly name: string;
  readonly manager: string | undefined;
  readonly managerKey: string | undefined;
  readonly archives: readonly InstalledArchive[];
  /** Changes when any of its archives' content does. */
  readonly content: string;
  /** The build that was installed when that content was first seen. */
  readonly firstSeen?: string | undefined;
  readonly enabled: boolean;
  readonly notLoaded: string | undefined;
  /** Whether it lies in a slot, and would load if its folder were mounted. */
  readonly awaitsMount?: boolean | undefined;
  /** Why it can be neither judged nor merged: an archive is damaged or missing. */
  readonly error: string | undefined;
  /** The name of a mod that is off, and whose very files this loaded one holds. */
  readonly copyOf?: string | undefined;
  readonly choice: Choice;
}

/** Whether a mod's files are repaired in the overlay. */
export function isRepaired(mod: InstalledMod): boolean {
  return mod.enabled && mod.choice === "fixed" && mod.error === undefined;
}
