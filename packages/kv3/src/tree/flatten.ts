import { LOW, type Place, STRIDE } from "../tape/tape.js";
import { TapeBuilder } from "../tape/tape-builder.js";
import { FLAGS } from "../wire-types.js";
import type { Changed } from "./changes.js";
import { Kv3Container, type Origin } from "./container.js";
import { Kv3Object, type Kv3Value } from "./nodes.js";
import { Kv3Float } from "./scalars.js";

const flattened = new WeakMap<Kv3Value, Place>();

/** Finds a value's tape. An edited value gets a new one, onto which its untouched parts are copied in bulk. */
export function flatten(value: Kv3Value): Place {
  const known = placeOf(value);
  if (known) return known;
  const origin = placeOf(changesOf(value)?.base) ?? originOf(value);
  const expectedValues = origin ? (origin.tape.next(origin.at) - origin.at) / STRIDE + 64 : 4;
  // Taking over a whole string table pays only for a large part of its document.
  const base = origin && expectedValues > origin.tape.strings.length ? origin.tape : undefined;
  const builder = new TapeBuilder(expectedValues + (expectedValues >> 1), origin?.tape.file, base);
  append(builder, value, 0);
  const place = { tape: builder.finish(), at: 0 };
  // A large edited tree is walked, encoded and compared in turn.
  if (base) flattened.set(value, place);
  return place;
}

function originOf(value: Kv3Value): Origin | undefined {
  return value.kind === "object" || value.kind === "array" ? Kv3Container.originOf(value) : undefined;
}

/** Where a value is on a tape already, as it is. */
function placeOf(value: Kv3Value | undefined): Place | undefined {
  const origin = value && originOf(value);
  return origin && !origin.edited ? origin : value && flattened.get(value);
}

function changesOf(value: Kv3Value): Changed | undefined {
  return value.kind === "object" ? Kv3Object.changedOf(value) : undefined;
}

function append(builder: TapeBuilder, value: Kv3Value, key: number): void {
  const head = value.flag ? value.type | (FLAGS.indexOf(value.flag) << 8) : value.type;
  if (value.kind !== "object" && value.kind !== "array") {
    appendScalar(builder, value, head, key);
    return;
  }
  const origin = Kv3Container.originOf(value);
  const changed = changesOf(value);
  const source = placeOf(changed?.base);
  if (origin && !origin.edited) {
    builder.copy(origin, key);
  } else if (changed && source) {
    appendChanged(builder, source, changed, builder.push(head, key, 0, 0));
  } else if (value.kind === "object") {
    const at = builder.push(head, key, value.size, 0);
    const keys = value.keys();
    const members = value.values();
    for (let index = 0; index < keys.length; index++) {
      append(builder, members[index] as Kv3Value, builder.intern(keys[index] as string));
    }
    builder.close(at);
  } else {
    const packing = ((value.itemType ?? 0) << 16) | (FLAGS.indexOf(value.itemFlag) << 24);
    const at = builder.push(head | packing, key, value.length, 0);
    for (const item of value.items()) append(builder, item, 0);
    builder.close(at);
  }
}

/** Fills the object that was opened `at` a position. The members between two changes are copied in one go. */
function appendChanged(builder: TapeBuilder, { tape, at: source }: Place, { changes }: Changed, at: number): void {
  const end = tape.next(source);
  const replaced = new Set<string>();
  let size = tape.low(source);
  let copiedTo = source + STRIDE;
  const add = (member: Kv3Value | undefined, key: string) => {
    if (member === undefined) return;
    append(builder, member, builder.intern(key));
    size++;
  };
  for (let child = copiedTo; child < end; child = tape.next(child)) {
    const key = tape.key(child);
    if (!changes.has(key)) continue;
    builder.copyRun(tape, copiedTo, child);
    copiedTo = tape.next(child);
    replaced.add(key);
    size--;
    add(changes.get(key), key);
  }
  builder.copyRun(tape, copiedTo, end);
  if (replaced.size < changes.size) changes.forEach((member, key) => void (replaced.has(key) || add(member, key)));
  builder.words[at + LOW] = size;
  builder.close(at);
}

function appendScalar(builder: TapeBuilder, value: Kv3Value, head: number, key: number): void {
  if (value.kind === "string") builder.push(head, key, builder.intern(value.value), 0);
  else if (value.kind === "blob") builder.push(head, key, builder.blobs.push(value.value) - 1, 0);
  else if (value.kind === "integer") builder.pushInteger(head, key, value.exact);
  else if (value.kind !== "float") builder.push(head, key, value.kind === "boolean" && value.value ? 1 : 0, 0);
  else {
    const origin = Kv3Float.originOf(value);
    if (origin) builder.push(head, key, origin.tape.low(origin.at), origin.tape.high(origin.at));
    else builder.pushFloat(head, key, value.value);
  }
}
