import { mutateBytes } from "./mutate-bytes.js";
import type { Random } from "./random.js";

const ODD_VALUES = [null, true, -1, 0, 1, 0.5, 2 ** 32, Number.NaN, "", "0", "__proto__", "length", [], [[]], {}];

/** Damages plain data in one place, mostly a deep one. The data itself is not changed. */
export function mutateData(data: unknown, random: Random): unknown {
  if (data instanceof Uint8Array) return mutateBytes(data, random);
  const members = typeof data === "object" && data !== null ? Object.entries(data) : [];
  if (members.length === 0 || random.below(12) === 0) return random.pick(ODD_VALUES);
  const at = random.below(members.length);
  const [[key, value] = [], [, sibling] = []] = [members[at], random.pick(members)];
  const kind = random.below(10);
  const changed = kind === 0 ? [] : [[key, kind === 1 ? sibling : mutateData(value, random)]];
  const result = members.toSpliced(at, 1, ...(changed as typeof members));
  return Array.isArray(data) ? result.map(([, item]) => item) : Object.fromEntries(result);
}
