import type { Finding } from "./finding.js";
import type { Health } from "./health.js";
import type { Advice } from "./next-step.js";
import { action } from "./steps.js";

/** Whether the game loads a mod's repairs. A mod that they do not save needs an update even then. */
export function repairsAreInPlace({ status, repairs }: Pick<Health, "status" | "repairs">): boolean {
  return status === "fixed" || (status === "needsUpdate" && repairs.length > 0);
}

/**
 * A mod's findings as a player reads them. One that has words for a player is shown in those, once, under its display
 * name and without the author's remedy.
 */
export function findingsForPlayer(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.flatMap((finding) => {
    const { player, displayName, place, nearest, next, ...rest } = finding;
    if (!player) return displayName === undefined ? finding : [];
    const message = [player.message, player.nextStep].filter(Boolean).join(" ");
    if (seen.has(rest.mod + message)) return [];
    seen.add(rest.mod + message);
    return { ...rest, resource: displayName ?? "", message, remedy: "" };
  });
}

/** What to say when two mods replace one model, so that no repair can show both. */
export function pickOneSkin(
  shown: { id: string; name: string },
  hero: string | undefined,
): { message: string } & Pick<Advice, "next"> {
  const both = hero ? `is a skin for ${hero} too` : "replaces the same model";
  return {
    message: `${shown.name} ${both}, and is the one that the game shows. Keep only one. To see this one, turn off ${shown.name}.`,
    next: action("disable", shown.id),
  };
}
