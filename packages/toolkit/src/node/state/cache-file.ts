import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { crc32, encodeUtf8 } from "@modmend/binary";
import type { Place } from "../place.js";
import { LAUNCH_FAILURE_CACHE } from "./file-names.js";

/** Beside a launcher that `setup` copied, the stamp of its original, so that the two share their caches. */
export const ORIGIN_FILE = ".modmend-origin";

let program: string | undefined;

/** Changes when modmend is replaced, so that nothing that another version worked out is believed. */
export function programStamp(): string {
  if (program !== undefined) return program;
  const file = import.meta.url?.startsWith("file:") ? fileURLToPath(import.meta.url) : process.execPath;
  const origin = ["..", "../.."].map((up) => join(file, up, ORIGIN_FILE)).find((path) => existsSync(path));
  const stats = statSync(file, { throwIfNoEntry: false });
  program = origin ? readFileSync(origin, "utf8") : `${stats?.size}@${stats?.ctimeMs}`;
  return program;
}

// Why a launch failed is no less true for having been written by the launcher of another version.
function headerFor(name: string, json: string): string {
  return `${name === LAUNCH_FAILURE_CACHE ? "any" : programStamp()} ${crc32(encodeUtf8(json))}`;
}

/** Reads a disposable file. One that is absent, damaged or another version's is simply not there. */
export function readCache<T>({ stateFolder }: Place, name: string): T | undefined {
  try {
    const text = readFileSync(join(stateFolder, "cache", name), "utf8");
    const json = text.slice(text.indexOf("\n") + 1);
    return text.startsWith(`${headerFor(name, json)}\n`) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

/** Writes a disposable file. It needs no lock or flush, since its checksum exposes a torn write. */
export function writeCache({ stateFolder }: Place, name: string, value: unknown): void {
  const path = join(stateFolder, "cache", name);
  const json = JSON.stringify(value);
  try {
    mkdirSync(join(stateFolder, "cache"), { recursive: true });
    writeFileSync(`${path}.tmp`, `${headerFor(name, json)}\n${json}`);
    renameSync(`${path}.tmp`, path);
  } catch {
    // Without its cache, the next run is slower and no less right.
  }
}
