import { sha256Hex } from "@modmend/binary";
import { hasKind, remember } from "@modmend/binary/internal";
import type { Scene } from "./scene.js";

/** A look-up outside the mods: its kind, a colon, and what was asked about. */
export type ReadKey =
  | `${"file" | "has" | "kind" | "list" | "series" | "namings" | "foreign"}:${string}`
  | "build:"
  | "bindings:"
  | "enums:";

type ReadSources = Pick<Scene, "game" | "history" | "foreign">;

// A game keeps its listings, and the plan of every mod may ask for one of 80,000 sounds.
const digestOf = /* @__PURE__ */ remember((paths: readonly string[]) => sha256Hex(paths.toSorted().join("\n")));

/** Today's answer to a recorded look-up, as a short stamp. */
export async function stampRead(key: string, { game, history, foreign = [] }: ReadSources): Promise<string> {
  const colon = key.indexOf(":");
  const subject = key.slice(colon + 1);
  switch (key.slice(0, colon)) {
    case "file":
      return game ? ((await game.paths.stamp(subject)) ?? "absent") : "unknown";
    case "has":
      return game ? (game.paths.has(subject) ? "present" : "absent") : "unknown";
    case "kind":
      return game ? (hasKind(game.paths, subject) ? "present" : "absent") : "unknown";
    case "list":
      return game ? digestOf(game.paths.paths(subject)) : "unknown";
    case "build":
      return game?.build ?? "unknown";
    case "series":
      return (await history?.series(subject))?.digest ?? "absent";
    case "namings": {
      const namings = (await history?.namings?.(subject)) ?? [];
      return namings.length > 0 ? sha256Hex(JSON.stringify(namings)) : "absent";
    }
    case "bindings":
      return (await history?.modelBindings())?.digest ?? "absent";
    case "enums":
      return (game?.build && (await history?.enums(game.build))?.digest) || "absent";
    case "foreign":
      return foreign.flatMap(({ name, files }) => (files.has(subject) ? [name] : [])).join("\n");
    default:
      return "unknown";
  }
}

/** Tells whether every recorded look-up still has the answer that it had. */
export async function readsUnchanged(reads: Readonly<Record<string, string>>, now: ReadSources): Promise<boolean> {
  for (const [key, stamp] of Object.entries(reads)) if ((await stampRead(key, now)) !== stamp) return false;
  return true;
}
