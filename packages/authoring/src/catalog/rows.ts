import type { FileSet } from "@modmend/binary";
import { extensionOf, groupBy, orUndefined } from "@modmend/binary/internal";
import { type Kv3Object, walkKv3 } from "@modmend/kv3";
import { readTokenFile } from "@modmend/localization";
import { ENGLISH, isTokenPath, languageOf } from "@modmend/localization/internal";
import type { CatalogRow } from "@modmend/plan/internal";
import { compiledPath, readResource } from "@modmend/resource";
import { readSoundEvents } from "@modmend/resource/sound";
import { gamePathOf } from "@modmend/rule/internal";

const TABLES = ["abilities", "heroes", "npc_units", "misc", "modifiers"].map((name) => `scripts/${name}.vdata_c`);

/** The rows of the game's tables whose id and English name fit a query, each with its text and the files that it names. */
export async function findRows(game: FileSet, query: string, fits: (text: string) => boolean): Promise<CatalogRow[]> {
  // Voice lines are nine tenths of the text, and belong to no row.
  const isText = (path: string) => isTokenPath(path) && languageOf(path) === ENGLISH && !path.includes("generated_vo");
  const text = await readEach(game, game.paths("txt").filter(isText), (bytes, file) =>
    readTokenFile(bytes, { file }).tokens.map(({ key, value }) => ({ file, token: key, value })),
  );
  const names = new Map(text.map(({ token, value }) => [token.toLowerCase().replace(/:n$/, ""), value]));
  const rows = await readEach(game, TABLES, (bytes, table) =>
    readResource(bytes)
      .kv3("DATA")
      .object()
      .entries()
      .flatMap(([id, row]) => {
        return row.kind === "object" ? { table, id, name: names.get(id.toLowerCase()) ?? null, row } : [];
      }),
  );
  const isExact = ({ id, name }: (typeof rows)[number]) => Number([id, name].some((it) => it?.toLowerCase() === query));
  const found = rows.filter(({ id, name }) => fits(`${id} ${name ?? ""}`)).sort((a, b) => isExact(b) - isExact(a));
  if (found.length === 0) return [];

  const ids = new Set(rows.map(({ id }) => id.toLowerCase()));
  const textOf = groupBy(text, ({ token }) => ownerOf(token.toLowerCase(), ids));
  const events = await readEach(game, game.paths("vsndevts_c"), (bytes, file) =>
    readSoundEvents(readResource(bytes)).map(({ name, sounds }) => {
      return [name.toLowerCase(), { file, sounds: sounds.map((it) => compiledPath(it.name)) }] as const;
    }),
  ).then((all) => new Map(all));
  return found.map(({ row, ...about }) => {
    const { paths, eventNames } = namedIn(row);
    const withKind = (...kinds: string[]) => paths.filter((path) => kinds.includes(extensionOf(path)));
    return {
      ...about,
      text: textOf.get(about.id.toLowerCase()) ?? [],
      icons: withKind("vtex_c", "vsvg_c"),
      sounds: eventNames.map((event) => ({
        event,
        ...(events.get(event.toLowerCase()) ?? { file: null, sounds: [] }),
      })),
      particles: withKind("vpcf_c"),
      models: withKind("vmdl_c"),
    };
  });
}

/** A token's name starts with its row's, and of `upgrade_clip` and `upgrade_clip_size` the longer one owns it. */
function ownerOf(token: string, ids: ReadonlySet<string>): string | undefined {
  const ends = [...token.matchAll(/[_:/]|$/g)].map(({ index }) => token.slice(0, index));
  return ends.findLast((start) => ids.has(start));
}

function namedIn(row: Kv3Object) {
  const [paths, eventNames] = [new Set<string>(), new Set<string>()];
  walkKv3(row, {
    enter({ value, flag }) {
      if (typeof value !== "string" || value === "") return;
      if (flag === "soundevent") eventNames.add(value);
      else if (flag) paths.add(gamePathOf(value) ?? value);
    },
  });
  return { paths: [...paths], eventNames: [...eventNames] };
}

/** A file that is absent or cannot be read gives nothing, and the search goes on. */
async function readEach<T>(
  game: FileSet,
  paths: readonly string[],
  read: (bytes: Uint8Array, path: string) => T[],
): Promise<T[]> {
  const all: T[][] = [];
  for (const path of paths.filter((it) => game.has(it))) {
    const bytes = await game.read(path);
    all.push(orUndefined(() => read(bytes, path)) ?? []);
  }
  return all.flat();
}
