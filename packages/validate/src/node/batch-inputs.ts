import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileSource } from "@modmend/binary/node";
import { DOWNLOAD_LIMITS } from "@modmend/download";
import { ARCHIVE_NAME, isLoadedByTheGame, isPacked, numberedStem, sniff, stemOf } from "@modmend/download/internal";
import { walkFolder } from "@modmend/download/node/internal";
import { ModmendError } from "@modmend/plan/internal";

/** One of `count` equal parts of a batch, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** A folder with more archives than any one mod has variants is a collection. */
const COLLECTION_ARCHIVES = 12;

/** The units of work in a batch, each once, and only those of one shard. */
export async function batchInputs(inputs: readonly string[], shard: Shard | undefined): Promise<string[]> {
  const expanded: string[][] = [];
  // Whatever is wrong with an input is said in its own verdict.
  for (const input of inputs) expanded.push((await collectionIn(input).catch(() => undefined)) ?? [input]);
  const distinct = [...new Map(expanded.flat().map((input) => [resolve(input), input])).values()];
  // A wildcard names a split VPK's numbered files along with it.
  const stems = new Set(distinct.map((input) => stemOf(resolve(input))));
  const units = distinct.filter((input) => !stems.has(numberedStem(resolve(input)) ?? ""));
  if (!shard) return units;
  const { index, count } = shard;
  if (!(Number.isInteger(index) && Number.isInteger(count) && index >= 1 && index <= count)) {
    throw new ModmendError(
      "usage",
      `There is no shard ${index}/${count}. Shards are counted from 1, as in 1/4 to 4/4.`,
    );
  }
  // Shells order a wildcard's matches by locale, and every machine must deal the same hands.
  const dealt = new Set(units.toSorted().filter((_, position) => position % count === index - 1));
  return units.filter((input) => dealt.has(input));
}

/** The archives in a folder that is a collection of downloads rather than one mod. */
async function collectionIn(folder: string): Promise<string[] | undefined> {
  if (!statSync(folder).isDirectory()) return undefined;
  const paths = walkFolder(folder, { ...DOWNLOAD_LIMITS, members: Number.POSITIVE_INFINITY });
  if (paths.some(isLoadedByTheGame)) return undefined;
  const archives: string[] = [];
  for (const path of paths.map((inside) => join(folder, inside))) {
    const content = await sniff(fileSource(path));
    if (content === "vpk" || isPacked(content) || ARCHIVE_NAME.test(path)) archives.push(path);
  }
  return archives.filter((path) => numberedStem(path) === undefined).length > COLLECTION_ARCHIVES
    ? archives
    : undefined;
}
