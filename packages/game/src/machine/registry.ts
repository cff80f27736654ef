import { join } from "node:path";
import { decodeText } from "@modmend/binary";
import { removeQuietly, temporaryFolder } from "@modmend/binary/node/internal";
import { readSmallFile } from "../disk/read.js";
import { outputOf, windowsTool } from "./system-tool.js";

// `reg query` prints in the console's code page, which loses non-Latin paths. An export is UTF-16.
export function readRegistry(key: string, name: string): string | undefined {
  if (process.platform !== "win32") return undefined;
  const folder = temporaryFolder();
  try {
    const file = join(folder, "key.reg");
    outputOf(windowsTool("reg.exe"), ["export", key, file, "/y"]);
    const bytes = readSmallFile(file);
    return bytes && exportedValue(decodeText(bytes).text, name);
  } finally {
    removeQuietly(folder);
  }
}

/** A text value of the exported key itself, whose section comes before those of its subkeys. */
export function exportedValue(exported: string, name: string): string | undefined {
  const section = exported.split(/^\[.*\]\r?$/m)[1] ?? "";
  const values = [...section.matchAll(/^"([^"]*)"="(.*)"\r?$/gm)];
  return values.find((value) => value[1]?.toLowerCase() === name.toLowerCase())?.[2]?.replace(/\\(.)/g, "$1");
}
