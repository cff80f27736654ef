import type { LogClueKind } from "@modmend/game";
import type { Note } from "@modmend/plan";

/** One thing that keeps a mod, or part of it, from working. */
export interface Reason {
  /** A stable name for its kind. */
  code:
    | "unreadable"
    | "not-mounted"
    | "below-game"
    | "name"
    | "disabled"
    | "parked"
    | "shadowed"
    | "dead-paths"
    | "repairs-not-in-place"
    | "repair-held-back"
    | "needs-update";
  message: string;
  nextStep?: string;
  /** The game paths concerned. Empty when it is about a whole archive. */
  paths: string[];
  /** The id of the mod, or the name of the layer, that is in the way. */
  by?: string;
}

/** Whether a mod takes effect, and if not, why. */
export interface ModExplanation {
  kind: "mod";
  mod: { id: string; name: string; files: string[] };
  /** How much of it the game loads now. `full` means that nothing was found in the way. */
  effect: "none" | "partial" | "full";
  /** The most basic first. */
  reasons: Reason[];
}

/** One holder of a game path. */
export interface PathProvider {
  /** `overlay` is modmend's, and `layer` another tool's. `loose`: files outside any VPK in a mod folder. */
  kind: "overlay" | "layer" | "loose" | "mod" | "game";
  name: string;
  /** Its archive or folder, relative to `citadel`. Empty for the game. */
  file: string;
  /** The id of a mod. */
  mod?: string;
  state: "wins" | "hidden" | "notLoaded";
  /** Why it is not loaded, or whose repair it is. */
  note?: string;
}

/** Who provides a game path. */
export interface PathExplanation {
  kind: "path";
  /** The path as archives hold it. */
  path: string;
  /** In the order in which the game looks, then those that it does not load. */
  providers: PathProvider[];
  /** When nobody provides it, similar paths that somebody does. */
  nearest: string[];
}

/** A mod that an error points to. */
export interface Suspect {
  id: string;
  name: string;
  /** Its archive, relative to `citadel`. */
  file: string;
  reason: string;
  /** `likely` when its files show the fault, or it is the one that supplies the file named. */
  certainty: "likely" | "possible";
}

/** One error of the game, traced. */
export interface ExplainedError {
  /** `other` is pasted text that is no known error, but names a file. */
  kind: LogClueKind | "other";
  /** The line itself. It is the game's or a mod's text: escape it wherever it is shown. */
  text: string;
  line: number;
  /** The game path or archive that it names. */
  path?: string;
  /** The panel id, table row, type number or reason that it gives. */
  detail?: string;
  /** What it means here. */
  message: string;
  nextStep: string;
  suspects: Suspect[];
}

/** The log that was read. */
export interface LogFile {
  file: string;
  /** When it was last written, in ISO 8601. */
  modified: string;
  ageSeconds: number;
  /** Whether only its end was read, in which case lines count from there. */
  partial: boolean;
  /** Whether the mods or repairs have changed since, so that it may be about others. */
  olderThanMods: boolean;
}

/** Which mods the errors in a log, or in pasted text, point to. */
export interface LogExplanation {
  kind: "log";
  /** Absent for pasted text. */
  log?: LogFile;
  errors: ExplainedError[];
}

export type Worded<T> = T & {
  /** The answer in a player's words. */
  summary: string;
  nextStep?: string;
};

/** The answer of `explain`. Tell the three forms apart by `kind`. */
export type ExplainReport = Worded<ModExplanation | PathExplanation | LogExplanation> & {
  schemaVersion: 1;
  runtime: "not-tested";
  build: string | null;
  notes: Note[];
};
