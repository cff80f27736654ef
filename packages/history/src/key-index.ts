import type { Hash } from "./hash.js";

// Versions of a row mostly share one array of keys, and so one table. A slot holds a position plus one.
const tables = new WeakMap<readonly Hash[], Int32Array>();
/** Random, so that no file can be made whose names all fall in one slot. No result depends on it. */
let multiplier = 0;

/** The position of a key among many, or -1. It goes by hashes, since a `Map` of names for each version costs far more. */
export function positionAmong(keys: readonly Hash[], key: Hash): number {
  const table = tables.get(keys) ?? makeTable(keys);
  return (table[slotOf(table, keys, key)] as number) - 1;
}

function makeTable(keys: readonly Hash[]): Int32Array {
  multiplier ||= (Math.random() * 2 ** 32) | 1;
  const table = new Int32Array(2 << (32 - Math.clz32(keys.length)));
  for (let position = 0; position < keys.length; position++) {
    table[slotOf(table, keys, keys[position] as Hash)] = position + 1;
  }
  tables.set(keys, table);
  return table;
}

function slotOf(table: Int32Array, keys: readonly Hash[], { hi, lo }: Hash): number {
  let slot = Math.imul(Math.imul(hi, multiplier) ^ lo, multiplier) >>> (Math.clz32(table.length) + 1);
  for (; table[slot] !== 0; slot = (slot + 1) & (table.length - 1)) {
    const there = keys[(table[slot] as number) - 1] as Hash;
    if (there.lo === lo && there.hi === hi) break;
  }
  return slot;
}
