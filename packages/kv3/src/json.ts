import { groupBy } from "@modmend/binary/internal";
import { type Place, STRIDE } from "./tape/tape.js";
import { Kv3Container } from "./tree/container.js";
import { flatten } from "./tree/flatten.js";
import {
  emptyArray,
  emptyObject,
  isValue,
  jsonViews,
  type Kv3Array,
  type Kv3Input,
  type Kv3Object,
  type Kv3Value,
  toValue,
  valueAt,
} from "./tree/nodes.js";
import { scalarAt } from "./tree/read-scalar.js";
import { isContainer, Kv3Type } from "./wire-types.js";

/** Plain data that `JSON.stringify` accepts. */
export type Kv3Json = null | boolean | number | string | Kv3Json[] | { [key: string]: Kv3Json };

/** The value that each object and array of a JSON view was made from. */
const origins = new WeakMap<object, Place>();
/** JavaScript lists such keys first, whatever order they were added in. */
const INDEX_KEY = /^(?:0|[1-9]\d*)$/;

/** A plain view of a value. Its objects and arrays remember their origin, and can be made into values again. */
export function toJson(root: Kv3Value): Kv3Json {
  const { tape, at: start } = flatten(root);
  const read = (at: number): Kv3Json => {
    if (!isContainer(tape.type(at))) return scalarAt(tape, at).toJSON();
    const entries: [string, Kv3Json][] = [];
    for (let child = at + STRIDE; child < tape.next(at); child = tape.next(child)) {
      entries.push([tape.key(child), read(child)]);
    }
    const view = tape.type(at) === Kv3Type.Object ? Object.fromEntries(entries) : entries.map(([, item]) => item);
    origins.set(view, { tape, at });
    jsonViews.set(view, () => fromJson(view, valueAt(tape, at), root));
    return view;
  };
  return read(start);
}

/** Makes a value from JSON that was edited from `earlier`. `source` is the tree in which new members find an example. */
export function fromJson(json: Kv3Input, earlier: Kv3Value, source = earlier): Kv3Value {
  return new JsonReader(source).value(json, earlier);
}

class JsonReader {
  #examples: Map<string, Kv3Value | undefined> | undefined;

  constructor(private readonly source: Kv3Value) {}

  value(json: Kv3Input, earlier: Kv3Value | undefined): Kv3Value {
    if (typeof json !== "object" || json === null) return scalarFromJson(json, earlier);
    const origin = originOf(json, earlier);
    if (Array.isArray(json)) return this.#array(json, origin?.kind === "array" ? origin : emptyArray());
    if (isValue(json) || json instanceof Map || json instanceof Uint8Array) return toValue(json, earlier);
    return this.#object(json as Record<string, Kv3Input>, origin?.kind === "object" ? origin : emptyObject());
  }

  #object(json: Record<string, Kv3Input | undefined>, earlier: Kv3Object): Kv3Value {
    const members = new Map<string, Kv3Value>();
    const siblingLike = siblingFinder(earlier);
    for (const [key, member] of Object.entries(json)) {
      if (member === undefined) continue;
      members.set(key, this.value(member, earlier.getLast(key) ?? siblingLike(member) ?? this.#example(key, member)));
    }
    const known = [...new Set(earlier.keys())];
    const given = [...members.keys()];
    const keys = given.some((key) => INDEX_KEY.test(key))
      ? [...known.filter((key) => members.has(key)), ...given.filter((key) => !earlier.has(key))]
      : given;
    const isSame = (key: string, index: number) => key === known[index] && members.get(key) === earlier.getLast(key);
    if (keys.length === known.length && keys.every(isSame)) return earlier;
    return earlier.withEntries(keys.map((key) => [key, members.get(key)]));
  }

  #array(json: readonly Kv3Input[], earlier: Kv3Array): Kv3Value {
    const items = pairItems(json, earlier).map((before, index) => this.value(json[index] ?? null, before));
    if (items.length === earlier.length && items.every((item, index) => item === earlier.get(index))) return earlier;
    // Plain numbers are widened together, so that one fraction among integers leaves the array typed.
    const isUniform = earlier.itemType !== undefined || earlier.length === 0;
    return earlier.withItems(isUniform && json.every((item) => typeof item === "number") ? json : items);
  }

  /** A value of the same sort under the same key elsewhere, if all such values agree on their kind and flags. */
  #example(key: string, json: Kv3Input): Kv3Value | undefined {
    this.#examples ??= collectExamples(this.source, new Map());
    const example = this.#examples.get(`${Array.isArray(json) ? "array" : typeof json} ${key}`);
    // Only an object's flag carries over: each of its members has an example of its own.
    return example?.kind === "object" ? emptyObject().withFlag(example.flag) : example;
  }
}

/** What an object or array was made from, wherever it has been moved since. A copy has only `earlier` to go by. */
function originOf(json: object, earlier: Kv3Value | undefined): Kv3Value | undefined {
  const place = origins.get(json);
  if (!place) return earlier;
  const known = earlier?.kind === "object" || earlier?.kind === "array" ? Kv3Container.originOf(earlier) : undefined;
  return known?.tape === place.tape && known.at === place.at && !known.edited ? earlier : valueAt(place.tape, place.at);
}

/** JSON holds blobs, large integers and the floats that are not finite as strings. */
function scalarFromJson(json: string | number | bigint | boolean | null, earlier: Kv3Value | undefined): Kv3Value {
  if (!earlier || earlier.kind === "object" || earlier.kind === "array") return toValue(json);
  if (earlier.toJSON() === json) return earlier;
  if (typeof json === "string") {
    if (earlier.kind === "integer" && /^-?\d{16,20}$/.test(json)) return earlier.withValue(BigInt(json));
    if (earlier.kind === "float" && /^(?:NaN|-?Infinity)$/.test(json)) return earlier.withValue(Number(json));
    if (earlier.kind === "blob" && json.length % 2 === 0 && !/[^\da-f]/i.test(json)) {
      return earlier.withValue(Uint8Array.from(json.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)));
    }
  }
  return toValue(json, earlier);
}

/** For each item, the earlier one that it stands for: an equal one, else the next that is left over, else the last. */
function pairItems(json: readonly Kv3Input[], earlier: Kv3Array): (Kv3Value | undefined)[] {
  const unpaired = new Set(earlier.items());
  const byText = groupBy(earlier.items().toReversed(), textOf);
  const equals = json.map((item) => byText.get(textOf(item))?.pop());
  for (const item of equals) if (item) unpaired.delete(item);
  const leftOver = unpaired.values();
  return equals.map((item) => item ?? leftOver.next().value ?? earlier.at(-1));
}

/** A new row is usually an edited copy of another. Finds the one with which it shares more than half of its members. */
function siblingFinder(parent: Kv3Object): (json: Kv3Input) => Kv3Value | undefined {
  let rowsByMember: Map<string, { row: Kv3Value }[]> | undefined;
  return (json) => {
    if (typeof json !== "object" || json === null || Object.getPrototypeOf(json) !== Object.prototype) return undefined;
    rowsByMember ??= groupBy(
      parent.values().flatMap((row) => (row.kind === "object" ? row.entries().map((member) => ({ row, member })) : [])),
      ({ member }) => textOf(member),
    );
    const members = Object.entries(json);
    const shared = groupBy(
      members.flatMap((member) => rowsByMember?.get(textOf(member)) ?? []),
      ({ row }) => row,
    );
    const [best] = [...shared.values()].sort((a, b) => b.length - a.length);
    return best && best.length > members.length / 2 ? best[0].row : undefined;
  };
}

function textOf(data: unknown): string {
  return JSON.stringify(data, (_, it) => (typeof it === "bigint" ? String(it) : it));
}

function collectExamples(value: Kv3Value, examples: Map<string, Kv3Value | undefined>) {
  if (value.kind === "array") for (const item of value) collectExamples(item, examples);
  if (value.kind !== "object") return examples;
  for (const [key, member] of value) {
    collectExamples(member, examples);
    if (member.kind === "null" || (member.kind === "array" && member.length === 0)) continue;
    const sort = member.kind === "array" || member.kind === "object" ? member.kind : typeof member.toJSON();
    const name = `${sort} ${key}`;
    const first = examples.has(name) ? examples.get(name) : member;
    examples.set(name, first && styleOf(first) === styleOf(member) ? first : undefined);
  }
  return examples;
}

function styleOf(value: Kv3Value | undefined): string {
  return `${value?.kind} ${value?.flag} ${value?.kind === "array" ? styleOf(value.get(0)) : ""}`;
}
