import { type FileSet, normalizePath } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import { extensionOf } from "@modmend/binary/internal";
import type { CatalogReport } from "@modmend/plan";
import type { CatalogHero, TaskOptions } from "@modmend/plan/internal";
import { step } from "@modmend/plan/internal";
import { type Closure, Dependencies } from "./dependencies.js";
import { type Hero, readHeroes } from "./heroes.js";
import { findRows } from "./rows.js";

const GROUPS: Readonly<Record<string, string>> = {
  vmdl_c: "models",
  vnmskel_c: "skeletons",
  vnmgraph_c: "graphs",
  vanmgrph_c: "graphs",
  vnmclip_c: "clips",
  vmat_c: "materials",
  vtex_c: "textures",
};

/** Settings of `catalog`. */
export interface CatalogOptions extends TaskOptions {
  /** Words that must all occur in the id and name of a hero or any other row, or in a path. */
  query?: string | undefined;
}

/** Indexes a game's heroes. A query is words that must all occur, in any case. */
export async function catalogGame({ files, build }: GameFiles, options: CatalogOptions): Promise<CatalogReport> {
  const words = normalizePath(options.query ?? "")
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean);
  const fits = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const all = await readHeroes(files);
  const named = all.filter(({ id, name }) => fits(`${id} ${name ?? ""}`));
  const paths = words.length > 0 ? files.paths().filter(fits).sort() : [];
  const candidates = named.length > 0 || paths.length === 0 ? named : all;
  const dependencies = new Dependencies(files);
  const heroes: CatalogHero[] = [];
  for (const [done, hero] of candidates.entries()) {
    await step(options, {
      stage: "reading",
      message: `Indexing ${hero.name ?? hero.id}`,
      done,
      total: candidates.length,
    });
    // Clips are most of the files, and lead back to the skeleton that their graph names.
    const opens = (path: string) => !path.endsWith(".vnmclip_c");
    const closure = await dependencies.closure(hero.models, { opens, signal: options.signal });
    if (named.length > 0 || closure.files.some(fits)) heroes.push(describeHero(hero, closure));
  }
  const query = words.join(" ") || null;
  const rows = query ? await findRows(files, query, fits) : [];
  return { schemaVersion: 1, build: build ?? null, query, heroes, rows, paths, kinds: countKinds(files) };
}

function describeHero(hero: Hero, { files, ...faults }: Closure): CatalogHero {
  const group = (name: string) => files.filter((path) => (GROUPS[extensionOf(path)] ?? "other") === name);
  return {
    ...hero,
    models: [...new Set([...hero.models, ...group("models")])],
    skeletons: group("skeletons"),
    graphs: group("graphs"),
    clips: group("clips"),
    materials: group("materials"),
    textures: group("textures"),
    other: group("other"),
    ...faults,
  };
}

function countKinds(files: FileSet): Record<string, number> {
  const counts = new Map<string, number>();
  for (const kind of files.paths().map(extensionOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
}
