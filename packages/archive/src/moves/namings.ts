import type { FileSet } from "@modmend/binary";
import { extensionOf, groupBy, ifReadable } from "@modmend/binary/internal";
import type { Naming } from "@modmend/history";
import { compiledPath, readReferences, readResource } from "@modmend/resource";
import { isCarriedByEveryMod, type Mention, mentionsIn } from "@modmend/rule/internal";

/** Voice lines are nine in ten of the game's sounds. An event is named after its line, so the two never part. */
export const isVoice = (path: string) => /^(?:sounds|soundevents)\/vo\//.test(path);

/** Whether history keeps what the places in a file name. */
export function hasNamings(path: string): boolean {
  return /\.v(?:sndevts|mat)_c$|^scripts\/[^/]+\.vdata_c$/.test(path) && !isVoice(path);
}

/** An event is the same in whichever file it is, and a slot or field belongs to its file. */
export function placeOf(file: string, { owner, field }: Mention): string {
  return [file.endsWith(".vsndevts_c") ? "" : file, owner, field].join("|");
}

export function partsOf(place: string): { file: string; owner: string; field: string } {
  const [file = "", owner = "", field = ""] = place.split("|");
  return { file, owner, field };
}

/** What each place in one file names. */
export function namingsIn(file: string, mentions: readonly Mention[], models?: Naming["models"]): Naming[] {
  const wanted = mentions.filter(({ path }) => !isCarriedByEveryMod(path) && !isVoice(path));
  return [...groupBy(wanted, (it) => `${placeOf(file, it)} ${extensionOf(it.path)}`).values()].map((group) => ({
    place: placeOf(file, group[0]),
    paths: [...new Set(group.map(({ path }) => path))].sort(),
    ...(models && { models }),
  }));
}

/** What an earlier {@link readNamings} saw of each file: its stamp, and the files that it names. */
export type FilesSeen = Readonly<Record<string, readonly [stamp: string, ...paths: string[]]>>;

/** Reads what the game's sound events, materials and tables name, passing over the files that are as `seen`. */
export async function readNamings(
  game: FileSet,
  before: FilesSeen = {},
): Promise<{ namings: Naming[]; named: Set<string>; seen: FilesSeen }> {
  const seen: Record<string, FilesSeen[string]> = {};
  const drawnBy = new Map<string, Record<string, string>>();
  for (const model of game.paths("vmdl_c").toSorted()) {
    const stamp = (await game.stamp(model)) ?? "";
    const earlier = before[model];
    const [, ...materials] = earlier?.[0] === stamp ? earlier : [stamp, ...(await materialsOf(game, model))];
    seen[model] = [stamp, ...materials];
    for (const material of materials) drawnBy.set(material, { ...drawnBy.get(material), [model]: stamp });
  }
  const namings: Naming[] = [];
  for (const file of ["vsndevts_c", "vmat_c", "vdata_c"].flatMap((kind) => game.paths(kind)).filter(hasNamings)) {
    const models = drawnBy.get(file);
    const stamp = [await game.stamp(file), ...Object.values(models ?? {})].join();
    const earlier = before[file];
    if (earlier?.[0] === stamp) seen[file] = earlier;
    else {
      // The rule that needs a damaged game file reports it.
      const mentions = (await ifReadable(async () => mentionsIn(readResource(await game.read(file)), file))) ?? [];
      namings.push(...namingsIn(file, mentions, models));
      seen[file] = [stamp, ...new Set(mentions.map(({ path }) => path))];
    }
  }
  return { namings, named: new Set(Object.values(seen).flatMap(([, ...paths]) => paths)), seen };
}

async function materialsOf(game: FileSet, model: string): Promise<string[]> {
  const references = await ifReadable(async () => readReferences(game.source?.(model) ?? (await game.read(model))));
  return (references ?? []).map(({ name }) => compiledPath(name)).filter((path) => path.endsWith(".vmat_c"));
}
