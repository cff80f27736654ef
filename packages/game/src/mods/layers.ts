import { type FileSet, layeredFiles } from "@modmend/binary";
import { openArchive } from "../disk/open-archive.js";
import { fileStamp } from "../disk/read.js";
import { type LooseFile, walkFiles } from "../disk/walk.js";
import { looseFiles } from "../files/loose-files.js";
import type { GeneratedLayer } from "./types.js";

/** The game paths that a mounted folder supplies: the archives given, then the loose files in its subfolders. */
export async function openLayer(layer: Pick<GeneratedLayer, "folder" | "archives">): Promise<FileSet> {
  return layeredFiles([...(await Promise.all(layer.archives.map(openArchive))), looseFiles(looseIn(layer))]);
}

export function layerStamp(layer: GeneratedLayer): unknown {
  const loose = looseIn(layer).map(({ path, stats }) => [path, fileStamp(stats)]);
  return [layer.path, layer.position, layer.archives.map(({ stamp }) => stamp), loose];
}

function looseIn({ folder }: Pick<GeneratedLayer, "folder">): LooseFile[] {
  return walkFiles(folder, (name, isFolder) => isFolder && !/^(\..*|replays)$/i.test(name));
}
