import { fileName } from "@modmend/binary/internal";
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

const SENTENCES = new Set(["message", "summary", "error", "reason", "nextStep", "remedy", "needs"]);

/** A message, or a document of them, without the offsets and codes that a parser gives to programmers. */
export function withoutCodes<T>(value: T, isSentence = true): T {
  if (typeof value === "string" && isSentence)
    return value.replace(/ at 0x[\da-f]+(?=:)/g, "").replace(/ \[[a-z][a-z\d-]*\]\.?/g, ".") as T;
  if (Array.isArray(value)) return value.map((item) => withoutCodes(item, false)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutCodes(item, SENTENCES.has(key))]),
  ) as T;
}

/** `sounds/hit/damage_send_01.vsnd_c` gives `Damage send 01`. */
export function titleOfFile(path: string): string {
  const stem = fileName(path)
    .replace(/\..*/, "")
    .replace(/_(?:png|psd|tga|jpg)(?:_.*)?$|_[\da-f]{6,8}$/, "");
  return capitalised(stem.replace("_vmat_g_t", ", ").replaceAll("_", " "));
}
