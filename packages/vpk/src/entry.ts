/** The archive index of content that is stored in the directory file itself. */
export const DIRECTORY_ARCHIVE = 0x7fff;

/** One file of an archive, as its directory describes it. */
export interface VpkEntry {
  /** The entry's position in the directory, which tells two entries with one path apart. */
  readonly index: number;
  /** The path in normal form: `/` as separator, ASCII lower case, no leading or doubled `/`. It may hold `..`. */
  readonly path: string;
  /** The path as it is spelled in the archive. In a name that is not UTF-8, byte `XX` above 127 is `U+DCXX`. */
  readonly storedPath: string;
  /** The CRC-32 that the directory declares for the whole content. */
  readonly crc: number;
  /** The size of the content, preload bytes included. */
  readonly size: number;
  /** How many leading bytes are kept in the directory tree. */
  readonly preloadSize: number;
  /** The numbered file that holds the rest, or 0x7fff for the directory file. */
  readonly archiveIndex: number;
  /** Where the rest starts in that file's data. */
  readonly offset: number;
}

/** The part of an entry that needs no text decoded. */
export type EntryRecord = Omit<VpkEntry, "path" | "storedPath">;
