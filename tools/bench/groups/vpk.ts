import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openVpkFile, writeVpkFile } from "@modmend/vpk/node";
import type { Row } from "../row.js";
import { A } from "../yardsticks.js";

const ENTRIES = 130_000;
const LOOKUPS = 1000;
const KINDS = [
  ["sounds/vo", "vsnd_c"],
  ["materials/particle", "vtex_c"],
  ["particles/abilities", "vpcf_c"],
  ["models/heroes_staging", "vnmclip_c"],
  ["materials/models", "vmat_c"],
] as const;

type NpmVpk = new (path: string) => { load(): void; tree: Record<string, unknown> };

let archive: Promise<{ file: string; wanted: string[] }> | undefined;

/** Names about as long as the game's, twenty to a folder. */
function pathOf(index: number): string {
  const [root, extension] = KINDS[index % KINDS.length] ?? KINDS[0];
  const folder = Math.floor(index / 100);
  return `${root}/hero_${folder % 60}/set_${folder}/ability_effect_variant_${index}.${extension}`;
}

async function writeArchive() {
  const folder = mkdtempSync(join(tmpdir(), "modmend-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const file = join(folder, "pak01_dir.vpk");
  const content = new Uint8Array(1);
  await writeVpkFile(file, new Map(Array.from({ length: ENTRIES }, (_, index) => [pathOf(index), content])));
  return { file, wanted: Array.from({ length: LOOKUPS }, (_, index) => pathOf((index * 7919) % ENTRIES)) };
}

function expectAll(wanted: string[], has: (path: string) => boolean): void {
  if (!wanted.every(has)) throw new Error("A path that the archive holds was not found");
}

export const vpkRows: Row[] = [
  {
    id: "vpk/open",
    name: "Open a 130,000-entry VPK and look up 1,000 paths",
    yardstick: A,
    target: 0.5,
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
