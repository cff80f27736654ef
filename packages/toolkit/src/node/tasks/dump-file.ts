import { statSync } from "node:fs";
import { fileSource } from "@modmend/binary/node";
import { openVpkFile } from "@modmend/vpk/node";
import { type Dump, type DumpOptions, dump, dumpVpk } from "../../dump.js";
import { ModmendError } from "../../modmend-error.js";

/** `dump` for a file on disk. A split VPK's numbered files are found beside it. */
export async function dumpFile(file: string, options: Pick<DumpOptions, "path" | "block"> = {}): Promise<Dump> {
  if (!statSync(file).isFile())
    throw new ModmendError("not-a-file", `${file} is not a file. Name a VPK or a compiled resource.`);
  return options.path === undefined ? dump(fileSource(file), options) : dumpVpk(await openVpkFile(file), options);
}
