import { join } from "node:path";
import * as z from "zod";
import { CHOICES_FILE } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { openStored, type Stored, type StoredFormat } from "./stored-file.js";

const knownModSchema = z.looseObject({
  name: z.string(),
  /** What it does, for a mod whose name is only that of a slot. */
  description: z.string().optional(),
  managerKey: z.string().optional(),
  /** What the player has called a mod that is not the library's, whose record names its own. */
  givenName: z.string().optional(),
  /** The identity of each of its archives, sorted. */
  contents: z.array(z.string()),
  /** The build that was installed when those contents were first seen. */
  firstSeen: z.string().optional(),
});

const choiceSchema = z.looseObject({
  choice: z.enum(["fixed", "original"]),
  /** An automatic choice yields to an opt-out in another manager. A player's own does not. */
  automatic: z.boolean().optional(),
});

const answerSchema = z.looseObject({
  option: z.string(),
  /** The content that each mod involved had when the question was answered. */
  mods: z.record(z.string(), z.string()),
  memo: z.string().optional(),
});

const bisectSchema = z.looseObject({
  /** The ids of the mods that are searched, the most suspect first, and how many of them stand out. */
  order: z.array(z.string()),
  suspects: z.int().nonnegative(),
  /** For each launch so far, whether the fault showed. */
  answers: z.array(z.boolean()),
  /** The mods that the next launch loads. A search that has ended has none. */
  trial: z.array(z.string()).optional(),
  /** Whether a launch has had them. */
  launched: z.boolean().optional(),
});

const profileSchema = z.looseObject({
  choices: z.record(z.string(), choiceSchema),
  answers: z.record(z.string(), answerSchema),
  /** The mods with no choice that the last launch found to have a file that would make the game exit. */
  guarded: z.array(z.string()).optional(),
  bisect: bisectSchema.optional(),
});

const choicesSchema = z.looseObject({
  version: z.literal(1),
  /** The game's folder when this was last saved, by which a move is noticed. */
  game: z.string(),
  autoFix: z.boolean(),
  /** Absent until the online look-up has been offered. */
  onlineHistory: z.boolean().optional(),
  /** Steam's launch option outlives an uninstall, and must then only start the game. */
  uninstalled: z.boolean().optional(),
  /** Whether `setup` has given out a line for Steam. */
  steamLine: z.boolean().optional(),
  /** When Steam was asked for a launch without mods, in milliseconds since 1970. */
  unmoddedAt: z.number().optional(),
  mods: z.record(z.string(), knownModSchema),
  profiles: z.record(z.string(), profileSchema),
});

export type Choices = z.infer<typeof choicesSchema>;
export type ProfileChoices = z.infer<typeof profileSchema>;

export const CHOICES: StoredFormat<Choices> = {
  name: CHOICES_FILE,
  holds: "your choices",
  version: 1,
  schema: choicesSchema,
  empty: () => ({ version: 1, game: "", autoFix: true, mods: {}, profiles: {} }),
};

export function openChoices({ stateFolder }: Pick<Install, "stateFolder">): Stored<Choices> {
  return openStored(join(stateFolder, CHOICES.name), CHOICES);
}

export function profileChoices({ profiles }: Choices, profile: string): ProfileChoices {
  return (Object.hasOwn(profiles, profile) && profiles[profile]) || { choices: {}, answers: {} };
}

export function withBisect(all: Choices, profile: string, bisect: ProfileChoices["bisect"]): Choices {
  return { ...all, profiles: { ...all.profiles, [profile]: { ...profileChoices(all, profile), bisect } } };
}

/** Adds choices and answers to one profile. */
export function withProfileChoices(all: Choices, profile: string, added: Partial<ProfileChoices>): Choices {
  const before = profileChoices(all, profile);
  const choices = { ...before.choices, ...added.choices };
  const answers = { ...before.answers, ...added.answers };
  return { ...all, profiles: { ...all.profiles, [profile]: { ...before, ...added, choices, answers } } };
}
