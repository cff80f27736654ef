import { resolve } from "node:path";
import { numberedStem, stemOf } from "@modmend/download/internal";
import { modsInFolder } from "@modmend/download/node/internal";
import { counted, ModmendError, plural } from "@modmend/plan/internal";

/** One of `count` equal parts of a batch, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** The units of work in a batch, each once, and only those of one shard. Each mod in a folder is one, unless `together`. */
export async function batchInputs(
  inputs: readonly string[],
  { shard, together }: { shard?: Shard | undefined; together?: boolean | undefined },
): Promise<string[]> {
  const expanded: string[][] = [];
  // Whatever is wrong with an input is said in its own verdict.
  for (const input of inputs) {
    const mods = together ? [] : await modsInFolder(input).catch(() => []);
    expanded.push(mods.length > 1 ? mods : [input]);
  }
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
  if (index > units.length) {
    const message = `Shard ${index}/${count} has nothing to judge: there ${plural(units.length, "is", "are")} only ${counted(units.length, "input")}. Use fewer shards.`;
    throw new ModmendError("empty-shard", message);
  }
  // Shells order a wildcard's matches by locale, and every machine must deal the same hands.
  const dealt = new Set(units.toSorted().filter((_, position) => position % count === index - 1));
  return units.filter((input) => dealt.has(input));
}
