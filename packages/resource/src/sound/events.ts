import { walkKv3 } from "@modmend/kv3";
import type { Resource } from "../resource.js";

/** One entry of a `.vsndevts_c`. The game plays sounds only through these. */
export interface SoundEvent {
  readonly name: string;
  /** The events that it takes settings and sounds from. They may be in other files. */
  readonly bases: readonly string[];
  /** The sounds that it names itself, as written, each with its field, such as `track_2.track_vsnd_files`. */
  readonly sounds: readonly { readonly name: string; readonly field: string }[];
  /** The length that the compiler measured. */
  readonly seconds: number | undefined;
}

/** Lists the events of a `.vsndevts_c`, in file order. It also lists the sounds of each stack of a `.vsndstck_c`. */
export function readSoundEvents(resource: Resource): SoundEvent[] {
  const events: {
    name: string;
    bases: string[];
    sounds: SoundEvent["sounds"][number][];
    seconds: number | undefined;
  }[] = [];
  const data = resource.kv3("DATA");
  // The game has files with no events, whose root is null.
  if (data.root.kind === "null") return events;
  walkKv3(data.object(), {
    enter(cursor) {
      const { depth, key, kind, value } = cursor;
      if (depth === 1) {
        if (kind === "object") events.push({ name: String(key), bases: [], sounds: [], seconds: undefined });
        return kind === "object";
      }
      const event = events.at(-1);
      if (event && depth === 2 && key === "vsnd_duration" && typeof value === "number") event.seconds = value;
      if (!event || typeof value !== "string" || value === "") return;
      const keys = cursor.path().filter((step, index) => index > 0 && typeof step === "string");
      const field = keys.join(".");
      if (/\.vsnd$/i.test(value)) event.sounds.push({ name: value, field });
      else if (field === "base" || field === "base.event_name") event.bases.push(value);
    },
  });
  return events;
}
