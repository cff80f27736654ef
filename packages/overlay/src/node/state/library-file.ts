import { join } from "node:path";
import * as z from "zod";
import { LIBRARY_FILE } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { openStored, type Stored, type StoredFormat } from "../state/stored-file.js";
import { isModPath } from "./mod-paths.js";

const pathSchema = z.string().refine(isModPath);
/** The number of a data file. The directory file has none. */
const indexSchema = z.int().nonnegative().optional();

const archiveSchema = z.looseObject({
  variant: z.string(),
  /** Its identity, by which it is found again after a rename. */
  content: z.string(),
  /** Where its directory file was last seen. */
  path: pathSchema,
  /** It was installed before we came to own it, so it is not ours to delete. */
  adopted: z.boolean().optional(),
  parts: z.array(z.looseObject({ index: indexSchema, size: z.number(), sha256: z.string() })),
});

const modSchema = z.looseObject({
  key: z.string(),
  name: z.string(),
  profile: z.string(),
  /** The absolute path of its download. */
  source: z.string(),
  archives: z.array(archiveSchema).min(1),
});

/** One archive's way through the staging folder. With no `from` it is new, and with no `to` it is deleted. */
const moveSchema = z.looseObject({
  /** The name of its directory file in the staging folder. */
  via: z.string().regex(/^(new|moving)-[\w-]+_dir\.vpk$/),
  to: pathSchema.optional(),
  parts: z.array(
    z.looseObject({
      index: indexSchema,
      from: pathSchema.optional(),
      stamp: z.string().optional(),
      /** It is a relative link, which travels as an absolute one. */
      relative: z.boolean().optional(),
    }),
  ),
});

const pendingSchema = z.looseObject({
  /** The operation in a player's words: "Adding Clockwork Knight". */
  doing: z.string(),
  /** Whether every file has reached the staging folder. Only then does any leave it. */
  gathered: z.boolean(),
  moves: z.array(moveSchema),
  /** The library once it is done. */
  mods: z.array(modSchema),
});

const librarySchema = z.looseObject({
  version: z.literal(1),
  mods: z.array(modSchema),
  /** The profile that was last chosen here, unless it is another manager's. */
  profile: z.string().optional(),
  /** The names of the profiles that were made here, by key. */
  profileNames: z.record(z.string(), z.string()).optional(),
  pending: pendingSchema.optional(),
});

export type Library = z.infer<typeof librarySchema>;
export type LibraryRecord = z.infer<typeof modSchema>;
export type ArchiveRecord = z.infer<typeof archiveSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Pending = z.infer<typeof pendingSchema>;
export type Change = Pick<Pending, "doing" | "moves" | "mods">;

export const LIBRARY: StoredFormat<Library> = {
  name: LIBRARY_FILE,
  holds: "your mod library",
  version: 1,
  schema: librarySchema,
  empty: () => ({ version: 1, mods: [] }),
};

export const sameRecord = (a: LibraryRecord, b: LibraryRecord): boolean => a.key === b.key && a.profile === b.profile;

export function openLibrary({ stateFolder }: Pick<Install, "stateFolder">): Stored<Library> {
  return openStored(join(stateFolder, LIBRARY.name), LIBRARY);
}
