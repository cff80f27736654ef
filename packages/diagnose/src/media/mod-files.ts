import type { FileSet } from "@modmend/binary";
import { openModFiles } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { unlessDamaged } from "@modmend/overlay/node/internal";

/** Some archives, of which the first that has a file gives it. */
export class Layers {
  readonly #layers: readonly FileSet[];

  constructor(layers: readonly (FileSet | undefined)[]) {
    this.#layers = layers.filter((layer) => layer !== undefined);
  }

  over(others: Layers): Layers {
    return new Layers([...this.#layers, ...others.#layers]);
  }

  paths(extension?: string): string[] {
    return [...new Set(this.#layers.flatMap((layer) => layer.paths(extension)))];
  }

  size(path: string): number | undefined {
    return this.#layers.find((layer) => layer.has(path))?.size(path);
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    return this.#layers.find((layer) => layer.has(path))?.read(path);
  }
}

export async function filesOfMod({ archives }: InstalledMod): Promise<Layers> {
  return new Layers(await Promise.all(archives.map((archive) => unlessDamaged(openModFiles(archive)))));
}

export async function filesOfGame({ install }: Inventory): Promise<Layers> {
  return new Layers([(await unlessDamaged(openGame(install)))?.files]);
}
