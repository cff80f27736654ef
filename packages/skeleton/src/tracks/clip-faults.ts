import { ifReadable } from "@modmend/binary/internal";
import type { Animation } from "@modmend/resource/clip";
import type { ReportValues, ResourceContext } from "@modmend/rule";
import { clipFact } from "../closure/links.js";
import { firstNonFinite } from "../faults.js";
import { firstObjection } from "../first-objection.js";
import { referencedFile } from "../resource-path.js";

/** The first track that holds a number which is not finite. */
export function nonFiniteTrack({ tracks }: Animation): ReportValues | undefined {
  return firstObjection(tracks.entries(), ([track, { constant, rangeLengths }]) => {
    const found = firstNonFinite(constant) ?? firstNonFinite({ ...constant, ...rangeLengths });
    return found === undefined ? undefined : { track, place: `track ${track}`, found };
  });
}

/** Tells whether the game's own clip at this path has the same skeleton and track count, and so the same mismatch. */
export async function gameClipIsAlike(context: ResourceContext, clip: Animation): Promise<boolean> {
  const skeleton = referencedFile(clip.skeleton);
  if (context.providers(skeleton).length > 0) return false;
  const own = await ifReadable(() => context.game.fact(clipFact, context.path));
  return own?.state === "present" && own.value.skeleton === skeleton && own.value.tracks === clip.tracks.length;
}
