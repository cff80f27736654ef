import type { FileSet } from "@modmend/binary";
import { createHasher, decodeText, encodeUtf8 } from "@modmend/binary";
import { ifReadable, toHex } from "@modmend/binary/internal";
import { kv1Value, parseKv1 } from "@modmend/kv1";
import { asText, parseObject } from "./records.js";

const MANAGER_METADATA = new Set(["addoninfo.txt", "modinfo.json"]);
const MAX_METADATA_BYTES = 1024 * 1024;

/**
 * Identifies an opened archive by the paths, checksums and sizes in its directory, without reading a file. Renaming
 * it, or a manager repacking it to embed its own notes, leaves the result the same.
 */
export async function archiveIdentity(archive: FileSet): Promise<string> {
  const hasher = createHasher("sha256");
  for (const path of archive.paths().toSorted()) {
    if (!MANAGER_METADATA.has(path)) hasher.update(encodeUtf8(`${path}\0${await archive.stamp(path)}\0`));
  }
  return toHex(hasher.digest());
}

/** What an archive says about itself. This is a mod's own text: escape it wherever it is shown. */
export interface EmbeddedInfo {
  /** Its title. */
  title: string | undefined;
  /** Its author. */
  author: string | undefined;
  /** Whether a manager merged several mods into it. */
  merged: boolean;
}

/** Reads `modinfo.json` and `addoninfo.txt` from an opened archive. A damaged one is taken as absent. */
export async function readEmbeddedInfo(archive: FileSet): Promise<EmbeddedInfo> {
  const modinfo = await readMetadata(archive, "modinfo.json", (bytes) => parseObject(decodeText(bytes).text));
  const addoninfo = await readMetadata(archive, "addoninfo.txt", parseAddoninfo);
  return {
    title: asText(modinfo?.title) ?? asText(kv1Value(addoninfo, "addontitle")),
    author: asText(modinfo?.author) ?? asText(kv1Value(addoninfo, "addonauthor")),
    merged: modinfo?.kind === "merge",
  };
}

// Tools escape the quotes in a title, and people do not escape the backslashes in a path.
function parseAddoninfo(bytes: Uint8Array) {
  const root = (escapes: boolean) => {
    const document = parseKv1(bytes, { escapes });
    return document.entries.find((entry) => entry.kind === "block") ?? document;
  };
  try {
    return root(true);
  } catch {
    return root(false);
  }
}

async function readMetadata<T>(
  archive: FileSet,
  path: string,
  parse: (bytes: Uint8Array) => T,
): Promise<T | undefined> {
  if ((archive.size(path) ?? Infinity) > MAX_METADATA_BYTES) return undefined;
  return ifReadable(async () => parse(await archive.read(path)));
}
