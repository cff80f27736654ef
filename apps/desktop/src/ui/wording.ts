import { capitalised } from "@modmend/plan/internal";

/** The files that a rule family works on, by the part of a rule's id before its slash. */
const FAMILIES: Readonly<Record<string, string>> = {
  vdata: "Game data",
  localization: "Text",
  skeleton: "Skeletons",
  clip: "Animation clips",
  model: "Models",
  camera: "Cameras",
  material: "Materials",
  hud: "Interface",
  sound: "Sounds",
  texture: "Textures",
  particle: "Effects",
  rig: "Rig and mesh",
  archive: "Packaging",
};

export function familyOf(rule: string): string {
  const family = rule.split("/")[0] ?? rule;
  return FAMILIES[family] ?? capitalised(family);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function sized(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
