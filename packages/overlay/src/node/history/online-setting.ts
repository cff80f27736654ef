import type { NextStep } from "@modmend/plan";
import { action, ModmendError } from "@modmend/plan/internal";
import type { Install } from "../../launch/install.js";
import type { Inventory } from "../inventory/inventory.js";
import { openChoices } from "../state/choices.js";

/** `undefined` until the player has been offered the look-up. Choices that cannot be read allow nothing. */
export function onlineSetting(install: Install): boolean | undefined {
  try {
    return openChoices(install).value.onlineHistory;
  } catch (error) {
    if (error instanceof ModmendError) return false;
    throw error;
  }
}

/** Whether a task may use the network. */
export function isOnline(install: Install): boolean {
  return install.options.online ?? onlineSetting(install) ?? false;
}

/** The step that turns the look-up on, while it is off. */
export function onlineOffer({ install, choices }: Inventory): NextStep | undefined {
  return install.options.online || choices.onlineHistory ? undefined : action("allowOnline");
}
