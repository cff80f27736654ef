import { join } from "node:path";
import { crashSchema, ModmendError, noteSchema } from "@modmend/plan/internal";
import * as z from "zod";
import { RUNS_FILE } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { openStored, recoverStored, type Stored, type StoredFormat } from "./stored-file.js";

const loadoutSchema = z.looseObject({
  build: z.string().nullable(),
  /** In load order. `repairs` is a digest of what the overlay held for the mod. */
  mods: z.array(z.looseObject({ id: z.string(), name: z.string(), content: z.string(), repairs: z.string() })),
});

const runsSchema = z.looseObject({
  version: z.literal(1),
  /** The mod folders that were last mounted by no manager, as `gameinfo.gi` names them. */
  mounts: z.array(z.string()).optional(),
  /** The last launch that found something changed. */
  launch: z
    .looseObject({
      build: z.string().nullable(),
      /** Which build's `gameinfo.gi` it had, and those that updates have replaced. */
      edition: z.string(),
      replacedEditions: z.array(z.string()),
      /** What it did unasked. */
      notes: z.array(noteSchema),
    })
    .optional(),
  /** Digests of the protections and risks that a launch has told of. */
  told: z.array(z.string()).optional(),
  /** When Steam was asked for a launch that the player wanted without fixes, in milliseconds since 1970. */
  declinedAt: z.number().optional(),
  /** The build that the overlay was last brought up to date for. */
  build: z.string().optional(),
  /** The update that brought it. `at` is in milliseconds since 1970, and `told` says that a launch has told of it. */
  patch: z.looseObject({ from: z.string(), at: z.number(), told: z.boolean() }).optional(),
  /** What the game had when it last ended normally. */
  normal: loadoutSchema.optional(),
  /** The dumps that have been read, and how much of the log. */
  read: z
    .looseObject({
      dumps: z.array(z.string()),
      log: z.looseObject({ stamp: z.string(), size: z.number(), end: z.string() }).optional(),
    })
    .optional(),
  /** `over`: the game has ended normally since, or a search has begun. `told`: a later launch has repeated it. */
  crash: z.looseObject({ found: crashSchema, loadout: loadoutSchema, over: z.boolean(), told: z.boolean() }).optional(),
});

/** How the game's last runs went. */
export type Runs = z.infer<typeof runsSchema>;
/** The build and the mods that the game loads. */
export type Loadout = z.infer<typeof loadoutSchema>;

const RUNS: StoredFormat<Runs> = {
  name: RUNS_FILE,
  holds: "how the game last ran",
  version: 1,
  schema: runsSchema,
  empty: () => ({ version: 1 }),
};

/** A launch must not depend on this file. A damaged one is set aside at the next save, and a newer one is left alone. */
export function openRuns({ stateFolder }: Pick<Install, "stateFolder">): Stored<Runs> {
  const path = join(stateFolder, RUNS.name);
  try {
    return openStored(path, RUNS);
  } catch (error) {
    if (!(error instanceof ModmendError)) throw error;
    const save = (value: Runs) => {
      if (error.code === "state-newer") return;
      recoverStored(path, RUNS);
      openStored(path, RUNS).save(value);
    };
    return { value: RUNS.empty(), save };
  }
}
