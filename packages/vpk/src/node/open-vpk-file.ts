import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileSource } from "@modmend/binary/node";
import type { Vpk } from "../archive.js";
import { numberedFileName } from "../storage.js";
import type { OpenVpkOptions } from "../vpk.js";
import { openVpk } from "../vpk.js";

/**
 * Opens a VPK on disk. Numbered files are found beside it when they are needed, whatever the case of their names.
 * A path that cannot be read rejects with Node's own error, such as `ENOENT`.
 */
export async function openVpkFile(path: string, { file = path }: Pick<OpenVpkOptions, "file"> = {}): Promise<Vpk> {
  const folder = dirname(path);
  let siblings: Map<string, string> | undefined;
  const inAnyCase = (name: string) => {
    siblings ??= new Map(
      readdirSync(folder)
        .sort()
        .map((sibling) => [sibling.toLowerCase(), sibling]),
    );
    return siblings.get(name.toLowerCase()) ?? name;
  };
  return openVpk(fileSource(path, file), {
    openArchive(index) {
      const name = numberedFileName(basename(path), index);
      const found = join(folder, existsSync(join(folder, name)) ? name : inAnyCase(name));
      return existsSync(found) ? fileSource(found) : undefined;
    },
  });
}
