import type { ByteSource, FileSet } from "@modmend/binary";
import type { Note } from "@modmend/plan";
import type { DamagedVariant, DownloadForm, OtherFile, TaskOptions } from "@modmend/plan/internal";
import type { Vpk } from "@modmend/vpk";
import type { DownloadLimits } from "./limits.js";

/** Bytes in any form that can be read by range. */
export type DownloadBytes = Uint8Array | Blob | ByteSource;

/** One file, or a folder given as its files by relative path. */
export type DownloadSource = DownloadBytes | { readonly files: Readonly<Record<string, DownloadBytes>> };

/** Settings of `openDownload`. */
export interface DownloadOptions extends TaskOptions {
  /** The name or path of the input. Default: the name of the source or `File`. */
  name?: string | undefined;
  /** The game path of an input that is one loose file. Default: worked out from its place and its content. */
  gamePath?: string | undefined;
  /** Replaces some of `DOWNLOAD_LIMITS`. */
  limits?: Partial<DownloadLimits> | undefined;
}

/** The mods in one input. */
export interface Download {
  /** The input's own name, without its folder. */
  readonly name: string;
  readonly form: DownloadForm;
  /** The variants that could be opened, by path. There is at least one. */
  readonly variants: readonly Variant[];
  /** The variants and nested archives that could not. */
  readonly damaged: readonly DamagedVariant[];
  /** Files that belong to no variant, and every program. */
  readonly otherFiles: readonly OtherFile[];
  /** What was assumed, such as the game path of a loose file. */
  readonly notes: readonly Note[];
}

/** One VPK, or one folder laid out like a VPK. */
export interface Variant {
  /** Its name within the download, which no other variant has: usually the folder that its author put it in. */
  readonly label: string;
  /** Where it is in the download, such as `Red/pak01_dir.vpk`. */
  readonly path: string;
  /** Its files by game path. */
  readonly files: FileSet;
  /** The open archive, or `undefined` for loose files. */
  readonly vpk: Vpk | undefined;
  /** What to copy to install it: the directory file, then each numbered file with its `index`. Empty for loose files. */
  readonly parts: readonly { name: string; index?: number; source: ByteSource }[];
  /** The labels of the variants that provide some of the same paths. Only one of them can take effect. */
  readonly alternatives: readonly string[];
  /** One of its files, to copy or hash without holding it in memory. */
  source(path: string): ByteSource;
}

/** What an archive's directory says about one of its members. */
export interface ArchiveMember {
  /** The path as it is stored. */
  readonly path: string;
  /** The unpacked size in bytes. */
  readonly size: number;
  /** A `link` is any symbolic link, hard link or device. */
  readonly kind: "file" | "folder" | "link";
  readonly encrypted: boolean;
  /** The CRC-32 of the unpacked bytes, when it is stored. */
  readonly crc?: number | undefined;
}
