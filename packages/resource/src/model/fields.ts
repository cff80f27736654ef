import { remember } from "@modmend/binary/internal";
import type { Kv3Array, Kv3Object, Kv3Value } from "@modmend/kv3";
import { kv3, sameKv3Encoding } from "@modmend/kv3";
import type { Kv3Container } from "@modmend/kv3/internal";

/** X forward, Y left, Z up, in inches. */
export type Vector = readonly [x: number, y: number, z: number];
/** A quaternion, only nearly of unit length. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

export function numbersAt<Key extends string | number>(parent: Kv3Container<Key>, key: Key, count: number): number[] {
  const numbers = parent.array(key).numbers();
  if (numbers.length === count) return numbers;
  throw parent.error("bad-dimension", `has ${numbers.length} numbers, but needs ${count}`, [key]);
}

export function vectorAt<Key extends string | number>(parent: Kv3Container<Key>, key: Key): Vector {
  return numbersAt(parent, key, 3) as unknown as Vector;
}

export function rotationAt<Key extends string | number>(parent: Kv3Container<Key>, key: Key): Rotation {
  return numbersAt(parent, key, 4) as unknown as Rotation;
}

export function objectsAt(parent: Kv3Object | undefined, key: string): Kv3Object[] {
  return parent?.optionalArray(key)?.objects() ?? [];
}

export function itemsAt(parent: Kv3Object | undefined, key: string): readonly Kv3Value[] {
  return parent?.optionalArray(key)?.items() ?? [];
}

/** A null among references stands for an empty one. */
export function stringsAt(parent: Kv3Object | undefined, key: string): string[] {
  const array = parent?.optionalArray(key);
  return array?.items().map((_, index) => array.string(index, "")) ?? [];
}

/** Sets an array of numbers, and returns the very same node when they are already its values. */
export function withNumbers(array: Kv3Array, numbers: readonly number[]): Kv3Array {
  const stored = array.numbers();
  const same = stored.length === numbers.length && stored.every((value, index) => Object.is(value, numbers[index]));
  return same ? array : array.withItems(numbers);
}

export function reference(name: string): Kv3Value {
  return kv3.string(name, "resource");
}

/**
 * As `remember`, for a list that a hero repeats in every mesh. One that equals the last read for the same `model`
 * gets that one's very result.
 */
export function perRepeatedList<T>(read: (list: Kv3Array) => T): (list: Kv3Array, model: object) => T {
  const resultOf = remember((_list: Kv3Array): { value?: T } => ({}));
  const latestOf = remember((_model: object): { list?: Kv3Array; value?: T } => ({}));
  return (list, model) => {
    const [result, latest] = [resultOf(list), latestOf(model)];
    result.value ??= latest.list && areTwins(latest.list, list) ? (latest.value as T) : read(list);
    latest.list = list;
    latest.value = result.value;
    return result.value;
  };
}

function areTwins(a: Kv3Array, b: Kv3Array): boolean {
  return a.length === b.length && (a.items().every((item, index) => item === b.get(index)) || sameKv3Encoding(a, b));
}
