import { groupBy } from "@modmend/binary/internal";
import { formatTreePath, type TreePath } from "@modmend/history/internal";
import { type Kv3Object, type Kv3Value, kv3 } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";
import { differencesOf } from "./row-values.js";
import { isHero, objectAt, rowsOf } from "./rows.js";

/** The share of the game's heroes in which a number must have changed, for that to be a change to all of them. */
const LEAST_SHARE = 0.9;
const FEWEST_HEROES = 10;
const DECIMALS = 6;

const numberOf = (value: Kv3Value | undefined) =>
  value?.kind === "integer" || value?.kind === "float" ? value.value : undefined;
const isSweep = (changed: number, heroes: number) => changed >= Math.max(FEWEST_HEROES, LEAST_SHARE * heroes);
const rounded = (number: number) => Number(number.toFixed(DECIMALS));

/** The places whose number the game has changed in nearly every hero. */
export function sweptPlaces(before: Kv3Object, today: Kv3Object): TreePath[] {
  const heroes = rowsOf(before).flatMap(([name, row]) => {
    const now = objectAt(today, name);
    return isHero(row) && now ? { row, now } : [];
  });
  const changes = heroes.flatMap(({ row, now }) =>
    differencesOf(fingerprintOf(row), fingerprintOf(now)).filter(
      (path) => numberOf(row.getIn(path)) !== undefined && now.getIn(path),
    ),
  );
  return [...groupBy(changes, formatTreePath).values()].flatMap((paths) =>
    isSweep(paths.length, heroes.length) ? [paths[0]] : [],
  );
}

/**
 * What a hero's own number becomes when the game has moved that number in nearly every hero, as it does to rescale
 * health. The heroes whose numbers were nearest, below and above, must all have moved by the same amount.
 */
export function afterSweep(own: Kv3Value | undefined, path: TreePath, before: Kv3Object, today: Kv3Object) {
  const value = numberOf(own);
  const heroes = rowsOf(before).flatMap(([name, row]) => {
    const [from, to] = [row, objectAt(today, name)].map((it) => numberOf(it?.getIn(path)));
    return isHero(row) && from !== undefined && to !== undefined ? { from, step: rounded(to - from) } : [];
  });
  const moved = heroes.filter(({ step }) => step !== 0);
  if (value === undefined || !isSweep(moved.length, heroes.length)) return undefined;
  const below = Math.max(...heroes.map(({ from }) => from).filter((from) => from <= value));
  const above = Math.min(...heroes.map(({ from }) => from).filter((from) => from >= value));
  const [step, other] = new Set(heroes.filter(({ from }) => from === below || from === above).map((it) => it.step));
  if (!step || other !== undefined || !Number.isFinite(above - below)) return undefined;
  return own?.kind === "float" ? kv3.float(rounded(value + step)) : rounded(value + step);
}
