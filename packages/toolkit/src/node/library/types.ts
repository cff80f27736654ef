import type { Note } from "@modmend/plan";
import type { DamagedVariant, DownloadForm, OtherFile } from "../../download/types.js";
import type { Extractor } from "../download/extractor.js";
import type { InstallOptions } from "../place.js";

/** One mod of the active profile. */
export interface LibraryEntry {
  /** The id that `check` gives it. */
  id: string;
  name: string;
  /** Who may move its files. `library`: we added it. `player`: it was put there by hand. `manager`: we never move it. */
  owner: "library" | "player" | "manager";
  /** The other manager's name. */
  manager?: string;
  enabled: boolean;
  /** Why the game does not load it. */
  notLoaded?: string;
  /** Its VPKs, relative to `citadel`. */
  files: string[];
  /** The VPKs that are recorded for it and are not there. */
  missing: string[];
  /** The download that it was added from. */
  source?: string;
  /** The variants that were taken from that download. */
  variants?: string[];
}

/** The mods of the active profile. */
export interface LibraryListing {
  schemaVersion: 1;
  profile: string;
  /** The enabled ones in load order, where the first wins, and then the rest. */
  mods: LibraryEntry[];
  notes: Note[];
}

/** What a change to the library did, with the mods as they are afterwards. */
export interface LibraryReport<Outcome extends string = "changed" | "unchanged"> extends LibraryListing {
  outcome: Outcome;
  /** The mods that it was about. */
  affected: { id: string; name: string }[];
}

/** Settings of a task on some mods. */
export interface ModsOptions extends InstallOptions {
  /** Ids, names or VPK paths. */
  mods: readonly string[];
}

/** A download on disk. */
export interface DownloadInput {
  /** The path of a VPK, zip, 7z or rar, or of a folder laid out like a VPK. */
  input: string;
  /** Opens 7z and rar. Without one they are refused with `needs-extractor`. */
  extractor?: Extractor | undefined;
}

/** What a download holds. */
export interface DownloadSummary {
  schemaVersion: 1;
  /** The name that the mod gets unless another is given. */
  name: string;
  form: DownloadForm;
  /** Whether some variants are alternatives, so that the player must choose. Otherwise all go together. */
  needsChoice: boolean;
  variants: VariantSummary[];
  damaged: DamagedVariant[];
  /** Never installed, and never run. */
  otherFiles: OtherFile[];
  notes: Note[];
}

/** One VPK that a download offers. */
export interface VariantSummary {
  /** What to choose it by. */
  label: string;
  /** Where it is in the download. */
  path: string;
  fileCount: number;
  /** The bytes of its files. */
  size: number;
  /** The labels of the variants that replace some of the same files. */
  alternatives: string[];
}

/** One installed file, compared with the size and SHA-256 that were recorded for it. */
export interface FileCheck {
  /** Relative to `citadel`. */
  path: string;
  /** `managed`: another manager has taken the file over. */
  state: "intact" | "changed" | "missing" | "unreadable" | "managed";
}
