/** What a player would notice, with the words that the apps use for it. */
export const SYMPTOM_LABELS = {
  cameraAim: "camera and aim",
  animations: "animations and movement",
  appearance: "colours and textures",
  model: "model",
  gameData: "abilities, stats and text",
  crashRisk: "crash risk",
  interface: "interface",
  sound: "sound",
} as const;

/** A mod's status, with the words that the apps use for it. */
export const STATUS_LABELS = {
  works: "No problems found",
  fixable: "Can be fixed",
  partlyFixable: "Can be partly fixed",
  fixed: "Fixed",
  originalFiles: "Original files",
  needsUpdate: "Needs an update",
  notCovered: "Not checked",
} as const;

/** What a player would notice. */
export type Symptom = keyof typeof SYMPTOM_LABELS;

/** A mod's state against the installed game. */
export type Status = keyof typeof STATUS_LABELS;
