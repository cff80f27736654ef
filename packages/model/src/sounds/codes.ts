import type { CodeDefinition } from "@modmend/rule/internal";

const remedy = "Name the hero's current sound table under TaggedSoundSettings_t, and recompile.";

export const TAGGED_SOUND_CODES = {
  "tagged-sounds-missing": {
    message: "The model lacks TaggedSoundSettings_t, so it may move in silence.",
    remedy,
    player: "{displayName}'s footsteps may be silent.",
  },
  "sound-settings-shape": { message: "{place} should hold only m_taggedSounds, with at least one table.", remedy },
  "sound-table-path": { message: "{found} is not a .vdata file under scripts/tagged_sounds/.", remedy },
  "sound-table-missing": { message: "The sound table {path} is in neither the game nor an enabled mod.", remedy },
  "sound-table-type": { message: "The sound table {path} has the type {found}; the game reads {expected}.", remedy },
} as const satisfies Record<string, CodeDefinition>;
