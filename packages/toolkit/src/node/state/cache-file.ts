import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { crc32, encodeUtf8 } from "@modmend/binary";
import type { Place } from "../place.js";

let program: string | undefined;

/** Changes when modmend is replaced, so that nothing that another version worked out is believed. */
function programStamp(): string {
  const isFile = import.meta.url?.startsWith("file:");
  const stats = statSync(isFile ? fileURLToPath(import.meta.url) : process.execPath, { throwIfNoEntry: false });
  return `${stats?.size}@${stats?.ctimeMs}`;
}

function headerFor(json: string): string {
  program ??= programStamp();
  return `${program} ${crc32(encodeUtf8(json))}`;
}

/** Reads a disposable file. One that is absent, damaged or another version's is simply not there. */
export function readCache<T>({ stateFolder }: Place, name: string): T | undefined {
  try {
    const text = readFileSync(join(stateFolder, "cache", name), "utf8");
    const json = text.slice(text.indexOf("\n") + 1);
    return text.startsWith(`${headerFor(json)}\n`) ? JSON.parse(json) : undefined;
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
    writeFileSync(`${path}.tmp`, `${headerFor(json)}\n${json}`);
    renameSync(`${path}.tmp`, path);
  } catch {
    // Without its cache, the next run is slower and no less right.
  }
}
