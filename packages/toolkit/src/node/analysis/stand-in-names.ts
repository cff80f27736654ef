import type { InstalledArchive, InstalledMod } from "../survey/installed-mod.js";

// A mod is planned alone under these stand-ins, so that its cached result outlives renaming and reordering.
// They are Unicode noncharacters, which no text from a mod should hold.
export const STAND_IN_ID = "\uFDD0";
export const STAND_IN_NAME = "\uFDD1";
const STAND_INS = /\uFDD0|\uFDD1|\uFDD2(\d+)\uFDD2/g;

export function standInLabel(index: number): string {
  return `\uFDD2${index}\uFDD2`;
}

/** Puts a mod's present id, name and file names into a result that was made under stand-ins. */
export function withRealNames<T>(result: T, mod: InstalledMod, archives: readonly InstalledArchive[]): T {
  const json = JSON.stringify(result).replace(STAND_INS, (mark, index?: string) => {
    const text = mark === STAND_IN_ID ? mod.id : mark === STAND_IN_NAME ? mod.name : archives[Number(index)]?.label;
    return JSON.stringify(text ?? "").slice(1, -1);
  });
  return JSON.parse(json);
}
