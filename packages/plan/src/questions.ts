import type { ReviewItem } from "./review.js";

/** Whether a player is still to be asked. Until then the default is in force. */
export function isOpen({ answer, decided }: Pick<ReviewItem, "answer" | "decided">): boolean {
  return answer === undefined && !decided;
}

/** The key that answers every item with this one's topic and mods, those that a later patch raises too. */
export function groupKeyOf({ player, mods }: { player?: { topic: string } | undefined; mods: readonly string[] }) {
  return player && `${player.topic}:${mods.toSorted().join("+")}`;
}
