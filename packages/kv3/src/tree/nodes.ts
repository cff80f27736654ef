// Objects, arrays and the conversion of plain values each make the others, so they share a module.
import { type Place, STRIDE, type Tape } from "../tape/tape.js";
import { FLAGS, isContainer, type Kv3Flag, Kv3Type, kindOf } from "../wire-types.js";
import { applyChanges, type Changed } from "./changes.js";
import { Kv3Container, type Origin } from "./container.js";
import { freshPacking, keptPacking, type Packing } from "./packing.js";
import { flagPrefix } from "./printable.js";
import { scalarAt } from "./read-scalar.js";
import {
  Kv3Blob,
  Kv3Boolean,
  Kv3Float,
  Kv3Integer,
  Kv3Null,
  type Kv3Scalar,
  Kv3String,
  numberValue,
} from "./scalars.js";

/** Any KV3 value. Narrow it by `kind`. Values never change: an edit returns a new one that shares the rest. */
export type Kv3Value = Kv3Scalar | Kv3Array | Kv3Object;

/**
 * A value, or plain data to make one from. A value is stored as it is. Plain data that replaces a value of its own
 * sort takes over that value's width, packing and flag, so `2` over a float32 is a float32. Other plain data gets the
 * types that Valve's compiler uses, and a whole number is then an integer. `undefined` members are left out.
 */
export type Kv3Input =
  | Kv3Value
  | null
  | boolean
  | number
  | bigint
  | string
  | Uint8Array
  | readonly Kv3Input[]
  | ReadonlyMap<string, Kv3Input>
  | { readonly [key: string]: Kv3Input | undefined };

/** Past this many members, a map finds a key faster than a scan. */
const MAX_SCANNED_KEYS = 160;
const FEWEST_READ_SINGLY = 16;
const MOST_READ_SINGLY = 8;
/** For the rare object that is too large to scan and repeats a key. */
const lastIndices = new WeakMap<readonly string[], Map<string, number>>();

/** Named values in a fixed order. Where a binary file repeats a key, both are kept and `get` finds the first. */
export class Kv3Object extends Kv3Container<string> {
  readonly kind = "object";
  readonly type: Kv3Type = Kv3Type.Object;
  #keys: readonly string[] | undefined;
  #values: readonly Kv3Value[] | undefined;
  /** The members that were asked for singly, while {@link values} has not been. A large row is mostly never read. */
  #some: Map<number, Kv3Value> | undefined;
  #indices: Map<string, number> | undefined;
  /** What it is made of. Its members are listed only on request, since most rows of a merged table are only written. */
  #changed: Changed | undefined;

  /** @internal */
  static changedOf(object: Kv3Object): Changed | undefined {
    return object.#changed;
  }

  /** @internal */
  constructor(
    readonly flag: Kv3Flag | undefined,
    origin: Origin | undefined,
    keys?: readonly string[],
    values?: readonly Kv3Value[],
  ) {
    super(origin);
    this.#keys = keys;
    this.#values = values;
  }

  /** The number of members. */
  get size(): number {
    return this.#changed ? this.keys().length : (this.#values?.length ?? childCount(this));
  }

  /** The keys, in order. */
  keys(): readonly string[] {
    this.#listMembers();
    this.#keys ??= readChildren(this, keyAt);
    return this.#keys;
  }

  /** The values, in the order of their keys. */
  values(): readonly Kv3Value[] {
    this.#listMembers();
    if (this.#values) return this.#values;
    const values = readChildren(this, valueAt);
    for (const [index, value] of this.#some ?? []) values[index] = value;
    this.#some = undefined;
    this.#values = values;
    return values;
  }

  #listMembers(): void {
    if (this.#changed && !this.#values) [this.#keys, this.#values] = applyChanges(this.#changed);
  }

  #at(index: number): Kv3Value | undefined {
    if (index < 0 || index >= this.size) return undefined;
    if (this.#values || this.size < FEWEST_READ_SINGLY || this.#some?.size === MOST_READ_SINGLY)
      return this.values()[index];
    this.#some ??= new Map();
    const value = this.#some.get(index) ?? readChild(this, index);
    this.#some.set(index, value);
    return value;
  }

  /** Each key with its value, in order. */
  entries(): [string, Kv3Value][] {
    const values = this.values();
    return this.keys().map((key, index) => [key, values[index] as Kv3Value]);
  }

  /** Iterates over {@link entries}. */
  [Symbol.iterator](): IterableIterator<[string, Kv3Value]> {
    return this.entries().values();
  }

  /** The position of a key, or -1. */
  indexOf(key: string): number {
    const keys = this.keys();
    if (keys.length <= MAX_SCANNED_KEYS) return keys.indexOf(key);
    if (!this.#indices) {
      this.#indices = new Map();
      for (let index = keys.length - 1; index >= 0; index--) this.#indices.set(keys[index] as string, index);
    }
    return this.#indices.get(key) ?? -1;
  }

  /** As {@link get}, but where a key is repeated it finds the last. */
  getLast(key: string): Kv3Value | undefined {
    const first = this.indexOf(key);
    const keys = this.keys();
    if (first < 0 || this.#indices?.size === keys.length) return this.#at(first);
    if (!this.#indices) return this.#at(keys.includes(key, first + 1) ? keys.lastIndexOf(key) : first);
    const last = lastIndices.get(keys) ?? new Map(keys.map((name, index) => [name, index]));
    lastIndices.set(keys, last);
    return this.#at(last.get(key) ?? first);
  }

  /** Tells whether there is a member with this key. */
  has(key: string): boolean {
    return this.#changed ? this.get(key) !== undefined : this.indexOf(key) >= 0;
  }

  get(key: string): Kv3Value | undefined {
    const changed = this.#changed;
    if (changed) return changed.changes.has(key) ? changed.changes.get(key) : changed.base.get(key);
    return this.#at(this.indexOf(key));
  }

  /** Replaces a member where it stands, or adds one at the end. */
  with(key: string, value: Kv3Input): this {
    const index = this.indexOf(key);
    if (index < 0) return this.withInserted(this.size, key, value);
    const earlier = this.values()[index];
    if (value === earlier) return this;
    const edited = this.#edit(this.keys(), this.values().with(index, toValue(value, earlier)));
    edited.#indices = this.#indices;
    return edited;
  }

  /** Removes a member, if it is there. */
  without(key: string): this {
    if (!this.has(key)) return this;
    const keys = this.keys();
    const kept = (_: unknown, index: number) => keys[index] !== key;
    return this.#edit(keys.filter(kept), this.values().filter(kept));
  }

  /** Puts a member at a position. One that already has the key is removed first. */
  withInserted(index: number, key: string, value: Kv3Input): this {
    const rest = this.without(key);
    const member = toValue(value, this.get(key));
    return this.#edit(rest.keys().toSpliced(index, 0, key), rest.values().toSpliced(index, 0, member));
  }

  /** Renames a member where it stands. Throws `missing-key`, or `duplicate-key` when the new key is taken. */
  withRenamed(key: string, newKey: string): this {
    this.require(key);
    if (key === newKey) return this;
    if (this.has(newKey)) throw this.error("duplicate-key", "is already there", [newKey]);
    return this.#edit(this.keys().with(this.indexOf(key), newKey), this.values());
  }

  /** Replaces all the members at once, and keeps the flag. Of a repeated key, the last value takes the first place. */
  withEntries(entries: Iterable<readonly [string, Kv3Input | undefined]>): this {
    const members = new Map<string, Kv3Value>();
    for (const [key, value] of entries) {
      if (value !== undefined) members.set(key, isValue(value) ? value : toValue(value, this.get(key)));
    }
    return this.#edit([...members.keys()], [...members.values()]);
  }

  /** Replaces members where they stand, removes those set to `undefined`, and adds the others at the end. */
  withChanges(changes: ReadonlyMap<string, Kv3Input | undefined>): this {
    // Changes upon changes would keep every earlier object alive, and make each look-up go through them all.
    this.#listMembers();
    this.#changed = undefined;
    const values = new Map<string, Kv3Value | undefined>();
    changes.forEach((input, key) => {
      values.set(key, input === undefined || isValue(input) ? input : toValue(input, this.get(key)));
    });
    const edited = new Kv3Object(this.flag, this.editedOrigin());
    edited.#changed = { base: this, changes: values };
    return edited as this;
  }

  /** The same members under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Object {
    return flag === this.flag ? this : new Kv3Object(flag, this.editedOrigin(), this.keys(), this.values());
  }

  /** The members by key, for `JSON.stringify`. */
  toJSON(): Record<string, Kv3Value> {
    return Object.fromEntries(this.entries());
  }

  /** The flag and members on one line. */
  override toString(): string {
    return `${flagPrefix(this.flag)}{ ${this.entries()
      .map(([key, value]) => `${key} = ${value} `)
      .join("")}}`;
  }

  protected isKey(step: string | number): step is string {
    return typeof step === "string";
  }

  #edit(keys: readonly string[], values: readonly Kv3Value[]): this {
    return new Kv3Object(this.flag, this.editedOrigin(), keys, values) as this;
  }
}

/** Values in a row. Edits keep a typed array typed while its items fit, widening them all when one needs it. */
export class Kv3Array extends Kv3Container<number> {
  readonly kind = "array";
  readonly type: Kv3Type;
  /** The wire type of every item, when the array is typed. An empty array can have one too. */
  readonly itemType: Kv3Type | undefined;
  /** The flag of every item, when the array is typed. */
  readonly itemFlag: Kv3Flag | undefined;
  #items: readonly Kv3Value[] | undefined;

  /** @internal */
  constructor(
    readonly flag: Kv3Flag | undefined,
    origin: Origin | undefined,
    packing: Packing,
    items?: readonly Kv3Value[],
  ) {
    super(origin);
    this.type = packing.type;
    this.itemType = packing.itemType;
    this.itemFlag = packing.itemFlag;
    this.#items = items;
  }

  /** The number of items. */
  get length(): number {
    return this.#items?.length ?? childCount(this);
  }

  /** The items, in order. */
  items(): readonly Kv3Value[] {
    this.#items ??= readChildren(this, valueAt);
    return this.#items;
  }

  /** Iterates over {@link items}. */
  [Symbol.iterator](): IterableIterator<Kv3Value> {
    return this.items().values();
  }

  get(index: number): Kv3Value | undefined {
    return this.items()[index];
  }

  /** As {@link get}, but a negative index counts from the end. */
  at(index: number): Kv3Value | undefined {
    return this.items().at(index);
  }

  /** The items, which must all be objects. */
  objects(): Kv3Object[] {
    return this.items().map((_, index) => this.object(index));
  }

  /** The items, which must all be arrays. */
  arrays(): Kv3Array[] {
    return this.items().map((_, index) => this.array(index));
  }

  /** The text of the items, which must all be strings. */
  strings(): string[] {
    return this.items().map((_, index) => this.string(index));
  }

  /** The numbers of the items, which must all be integers or floats. */
  numbers(): number[] {
    const kind = kindOf(this.itemType ?? Kv3Type.Null);
    if (!this.#items && kind === "float") return readChildren(this, (tape, at) => tape.float(at));
    if (!this.#items && kind === "integer") return readChildren(this, (tape, at) => Number(tape.integer(at)));
    return this.items().map((_, index) => this.number(index));
  }

  /** Replaces an item, or adds one when the index is the length. Throws `missing-key` for any other index. */
  with(index: number, value: Kv3Input): this {
    if (index === this.length) return this.withAppended(value);
    if (value === this.require(index)) return this;
    return this.withItems((this.items() as readonly Kv3Input[]).with(index, value));
  }

  /** Removes an item, if it is there. Later items move up. */
  without(index: number): this {
    return this.get(index) ? this.withItems(this.items().toSpliced(index, 1)) : this;
  }

  /** Adds items at the end. */
  withAppended(...values: Kv3Input[]): this {
    return this.withItems([...this.items(), ...values]);
  }

  /** Puts an item before the one at `index`. */
  withInserted(index: number, value: Kv3Input): this {
    return this.withItems((this.items() as readonly Kv3Input[]).toSpliced(index, 0, value));
  }

  /** Replaces all the items at once, and keeps the flag and as much of the packing as still fits. */
  withItems(inputs: Iterable<Kv3Input>): this {
    const last = this.at(-1) ?? sampleItem(this);
    const given = [...inputs];
    const values = given.map((input, index) => toValue(input, this.get(index) ?? last));
    const items = last && this.itemType === undefined ? values : unifyNumbers(values, given);
    const packing = last ? keptPacking(this, items) : freshPacking(items);
    const stored = items.map((item) => storedAs(item, packing.itemType ?? item.type));
    return new Kv3Array(this.flag, this.editedOrigin(), packing, stored) as this;
  }

  /** The same items under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Array {
    return flag === this.flag ? this : new Kv3Array(flag, this.editedOrigin(), this, this.items());
  }

  /** The items, for `JSON.stringify`. */
  toJSON(): readonly Kv3Value[] {
    return this.items();
  }

  /** The flag and items on one line. */
  override toString(): string {
    return `${flagPrefix(this.flag)}[${this.length > 0 ? ` ${this.items().join(", ")} ` : ""}]`;
  }

  protected isKey(step: string | number): step is number {
    return typeof step === "number";
  }
}

export function valueAt(tape: Tape, at: number): Kv3Value {
  const type = tape.type(at);
  if (!isContainer(type)) return scalarAt(tape, at);
  const flag = FLAGS[tape.flag(at)];
  const origin = { tape, at, edited: false };
  if (type === Kv3Type.Object) return new Kv3Object(flag, origin);
  const head = tape.head(at);
  const itemType = ((head >> 16) & 0xff || undefined) as Kv3Type | undefined;
  return new Kv3Array(flag, origin, { type, itemType, itemFlag: FLAGS[head >> 24] });
}

function keyAt(tape: Tape, at: number): string {
  return tape.key(at);
}

function childCount(container: Kv3Object | Kv3Array): number {
  const { tape, at } = Kv3Container.originOf(container) as Place;
  return tape.low(at);
}

function readChild(container: Kv3Object, index: number): Kv3Value {
  const { tape, at } = Kv3Container.originOf(container) as Place;
  let child = at + STRIDE;
  for (let passed = 0; passed < index; passed++) child = tape.next(child);
  return valueAt(tape, child);
}

function readChildren<T>(container: Kv3Object | Kv3Array, read: (tape: Tape, at: number) => T): T[] {
  const { tape, at } = Kv3Container.originOf(container) as Place;
  const children = new Array<T>(tape.low(at));
  for (let index = 0, child = at + STRIDE; index < children.length; index++, child = tape.next(child)) {
    children[index] = read(tape, child);
  }
  return children;
}

/** Tells a KV3 value from plain data. */
export function isValue(input: unknown): input is Kv3Value {
  if (typeof input !== "object") return false;
  return (
    input instanceof Kv3Container ||
    input instanceof Kv3String ||
    input instanceof Kv3Float ||
    input instanceof Kv3Integer ||
    input instanceof Kv3Boolean ||
    input instanceof Kv3Blob ||
    input instanceof Kv3Null
  );
}

export function emptyObject(): Kv3Object {
  return new Kv3Object(undefined, undefined, [], []);
}

export function emptyArray(packing: Packing = { type: Kv3Type.Array }): Kv3Array {
  return new Kv3Array(undefined, undefined, packing, []);
}

/** For each object and array of a JSON view, how to make a value of it without losing what JSON lacks. */
export const jsonViews = new WeakMap<object, () => Kv3Value>();

export function toValue(input: Kv3Input, earlier?: Kv3Value): Kv3Value {
  if (isValue(input)) return input;
  if (input === null) return new Kv3Null();
  if (typeof input === "string") return earlier?.kind === "string" ? earlier.withValue(input) : new Kv3String(input);
  if (typeof input === "boolean") return earlier?.kind === "boolean" ? earlier.withValue(input) : new Kv3Boolean(input);
  if (typeof input === "number" || typeof input === "bigint") {
    return earlier?.kind === "integer" || earlier?.kind === "float" ? earlier.withValue(input) : numberValue(input);
  }
  if (typeof input !== "object") throw new TypeError(`KV3 cannot hold a value of type ${typeof input}`);
  const restore = jsonViews.get(input);
  if (restore) return restore();
  if (input instanceof Uint8Array) return earlier?.kind === "blob" ? earlier.withValue(input) : new Kv3Blob(input);
  if (Array.isArray(input)) return (earlier?.kind === "array" ? earlier : emptyArray()).withItems(input);
  const object = earlier?.kind === "object" ? earlier : emptyObject();
  if (input instanceof Map) return object.withEntries(input);
  const prototype = Object.getPrototypeOf(input);
  if (prototype && Object.getPrototypeOf(prototype)) throw new TypeError(`KV3 cannot hold a ${input.constructor.name}`);
  return object.withEntries(Object.entries(input));
}

/** JavaScript cannot tell 1 from 1.0, so one fraction among plain numbers makes them all floats. */
function unifyNumbers(values: Kv3Value[], inputs: Kv3Input[]): Kv3Value[] {
  const [first] = values;
  if (values.every(({ kind }) => kind === first?.kind)) return values;
  if (!inputs.every((input) => typeof input === "number")) return values;
  return inputs.map((input) => new Kv3Float(input, Kv3Type.Float64, first?.flag));
}

/** What an item of an empty typed array would look like. */
function sampleItem({ itemType, itemFlag }: Kv3Array): Kv3Value | undefined {
  if (itemType === undefined) return undefined;
  const kind = kindOf(itemType);
  if (kind === "float") return new Kv3Float(0, itemType, itemFlag);
  if (kind === "integer") return new Kv3Integer(0, itemType, itemFlag);
  if (kind === "object") return emptyObject().withFlag(itemFlag);
  return kind === "string" ? new Kv3String("", itemFlag) : new Kv3Null();
}

function storedAs(item: Kv3Value, type: Kv3Type): Kv3Value {
  if (item.type === type) return item;
  if (item.kind === "integer") return new Kv3Integer(item.exact, type, item.flag);
  if (item.kind === "float") return new Kv3Float(item.value, type, item.flag);
  if (item.kind === "boolean") return new Kv3Boolean(item.value, type, item.flag);
  if (item.kind !== "array") return item;
  return new Kv3Array(item.flag, undefined, { type, itemType: item.itemType, itemFlag: item.itemFlag }, item.items());
}
