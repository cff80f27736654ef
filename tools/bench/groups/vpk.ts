import { createRequire } from "node:module";
import { join } from "node:path";
import { openVpkFile, writeVpkFile } from "@modmend/vpk/node";
import { fillerPath, GAME_ENTRIES } from "../installs/game.js";
import { scratchFolder } from "../installs/installs.js";
import type { Row } from "../row.js";
import { A } from "../yardsticks.js";

const LOOKUPS = 1000;

type NpmVpk = new (path: string) => { load(): void; tree: Record<string, unknown> };

let archive: Promise<{ file: string; wanted: string[] }> | undefined;

async function writeArchive() {
  const file = join(scratchFolder(), "pak01_dir.vpk");
  const content = new Uint8Array(1);
  await writeVpkFile(file, new Map(Array.from({ length: GAME_ENTRIES }, (_, index) => [fillerPath(index), content])));
  return { file, wanted: Array.from({ length: LOOKUPS }, (_, index) => fillerPath((index * 7919) % GAME_ENTRIES)) };
}

function expectAll(wanted: string[], has: (path: string) => boolean): void {
  if (!wanted.every(has)) throw new Error("A path that the archive holds was not found");
}

export const vpkRows: Row[] = [
  {
    id: "vpk/open",
    name: "Open a 130,000-entry VPK and look up 1,000 paths",
    yardstick: A,
    target: 0.38,
    async prepare() {
      archive ??= writeArchive();
      const { file, wanted } = await archive;
      return async () => {
        const vpk = await openVpkFile(file);
        expectAll(wanted, (path) => vpk.has(path));
      };
    },
    peers: [
      {
        name: "npm vpk",
        async prepare() {
          archive ??= writeArchive();
          const { file, wanted } = await archive;
          const Vpk: NpmVpk = createRequire(import.meta.url)("vpk");
          return () => {
            const vpk = new Vpk(file);
            vpk.load();
            expectAll(wanted, (path) => path in vpk.tree);
          };
        },
      },
    ],
  },
];
