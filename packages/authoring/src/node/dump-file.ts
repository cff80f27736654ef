import { statSync } from "node:fs";
import { fileSource } from "@modmend/binary/node";
import type { Dump } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { openVpkFile } from "@modmend/vpk/node";
import type { DumpOptions } from "../dump.js";
import { dump, dumpVpk } from "../dump.js";

/** `dump` for a file on disk. A split VPK's numbered files are found beside it. */
export async function dumpFile(file: string, options: Pick<DumpOptions, "path" | "block"> = {}): Promise<Dump> {
  if (!statSync(file).isFile())
    throw new ModmendError("not-a-file", `${file} is not a file. Name a VPK or a compiled resource.`);
  return options.path === undefined ? dump(fileSource(file), options) : dumpVpk(await openVpkFile(file), options);
}
