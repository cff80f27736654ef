import { ModmendError } from "../modmend-error.js";

/** Stops a task that would copy from a game that is half of one build and half of another. */
export function steamUpdating(): ModmendError {
  return new ModmendError("steam-updating", "Steam is updating the game. Try again when it has finished.");
}
