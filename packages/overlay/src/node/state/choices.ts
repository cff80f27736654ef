import { join } from "node:path";
import * as z from "zod";
import { CHOICES_FILE } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { openStored, type Stored, type StoredFormat } from "./stored-file.js";

const knownModSchema = z.looseObject({
  name: z.string(),
  managerKey: z.string().optional(),
  /** The identity of each of its archives, sorted. */
  contents: z.array(z.string()),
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

const profileSchema = z.looseObject({
  choices: z.record(z.string(), choiceSchema),
  answers: z.record(z.string(), answerSchema),
});

const choicesSchema = z.looseObject({
  version: z.literal(1),
  /** The game's folder when this was last saved, by which a move is noticed. */
  game: z.string(),
  autoFix: z.boolean(),
  /** Steam's launch option outlives an uninstall, and must then only start the game. */
  uninstalled: z.boolean().optional(),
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

/** Adds choices and answers to one profile. */
export function withProfileChoices(all: Choices, profile: string, added: Partial<ProfileChoices>): Choices {
  const before = profileChoices(all, profile);
  const choices = { ...before.choices, ...added.choices };
  const answers = { ...before.answers, ...added.answers };
  return { ...all, profiles: { ...all.profiles, [profile]: { ...before, choices, answers } } };
}
