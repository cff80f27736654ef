import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { Place } from "../place.js";
import { HISTORY_FOLDER } from "./file-names.js";

// These say what to keep and what was last read, and change no answer.
const HOUSEKEEPING = /^(pins|stamps)\./;

/** Changes when a file is replaced or rewritten. */
export function fileStamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}@${stats.mtimeMs}@${stats.ctimeMs}` : "absent";
}

/** Changes when a history file is added, removed or changed. It is empty while there is no history. */
export function historyStamp({ stateFolder }: Pick<Place, "stateFolder">): string {
  const folder = join(stateFolder, HISTORY_FOLDER);
  const stampsIn = (path: string): string[] =>
    readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => path !== folder || !HOUSEKEEPING.test(name))
      .flatMap((entry) => {
        const child = path + sep + entry.name;
        return entry.isDirectory() ? stampsIn(child) : `${child.slice(folder.length)} ${fileStamp(child)}`;
      });
  return existsSync(folder) ? sha256Hex(stampsIn(folder).sort().join("\n")) : "";
}

/** As {@link historyStamp} with two look-ups instead of a thousand. It misses only damage done to a series in place. */
export function quickHistoryStamp({ stateFolder }: Pick<Place, "stateFolder">): string {
  return ["series", "bindings.json"].map((name) => fileStamp(join(stateFolder, HISTORY_FOLDER, name))).join(" ");
}
