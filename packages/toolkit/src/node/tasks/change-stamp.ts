import { findPlace, type InstallOptions } from "../place.js";
import { installStamp } from "../state/seal.js";

/** A digest that changes when the game, the mods, their mounts or the stored state do. It opens no archive. */
export async function changeStamp(options: InstallOptions = {}): Promise<string> {
  return installStamp(findPlace(options));
}
