import { type FileSet, layeredFiles, memoryFiles } from "@modmend/binary";
import { openModFiles } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { unlessDamaged } from "@modmend/overlay/node/internal";

export async function filesOfMod({ archives }: InstalledMod): Promise<FileSet> {
  return layeredFiles(
    (await Promise.all(archives.map((archive) => unlessDamaged(openModFiles(archive))))).flatMap((it) => it ?? []),
  );
}

export async function filesOfGame({ install }: Inventory): Promise<FileSet> {
  return (await unlessDamaged(openGame(install)))?.files ?? memoryFiles({});
}
