import { FormatError } from "@modmend/binary";
import { formatKv3Path, type Kv3Path } from "../path.js";
import type { Place } from "../tape/tape.js";
import type { Kv3Flag, Kv3Kind } from "../wire-types.js";
import type { Kv3Array, Kv3Input, Kv3Object, Kv3Value } from "./nodes.js";
import { flagPrefix, INSPECT, type Inspect } from "./printable.js";

/** Where a container was read. An edited one keeps it only to name the file and the path in errors. */
export interface Origin extends Place {
  readonly edited: boolean;
}

export function describeKind(kind: Kv3Kind): string {
  return kind === "null" ? kind : `${/^[aio]/.test(kind) ? "an" : "a"} ${kind}`;
}

/**
 * What objects and arrays share: typed getters and paths.
 *
 * A typed getter throws a {@link FormatError} that names the file and the path: `missing-key` when there is no such
 * child and no fallback, and `unexpected-kind` when the child is of another kind.
 */
export abstract class Kv3Container<Key extends string | number> {
  /** The mark before the value, such as `subclass`. */
  abstract readonly flag: Kv3Flag | undefined;
  readonly #origin: Origin | undefined;

  constructor(origin: Origin | undefined) {
    this.#origin = origin;
  }

  /** @internal */
  static originOf(container: Kv3Container<string> | Kv3Container<number>): Origin | undefined {
    return container.#origin;
  }

  /** The child under a key or at an index, or `undefined`. */
  abstract get(key: Key): Kv3Value | undefined;

  /** Sets one child. */
  abstract with(key: Key, value: Kv3Input): this;

  /** Removes one child. */
  abstract without(key: Key): this;

  /** The children as a plain object or array. */
  abstract toJSON(): object;

  /** @internal */
  [INSPECT](depth: number, options: object, inspect: Inspect): string {
    return flagPrefix(this.flag) + inspect(this.toJSON(), { ...options, depth });
  }

  protected abstract isKey(step: string | number): step is Key;

  /** The child, of any kind. */
  require(key: Key): Kv3Value {
    return this.get(key) ?? this.#fail("missing-key", [key], "is missing");
  }

  /** The child, which must be an object. */
  object(key: Key): Kv3Object {
    const child = this.require(key);
    return child.kind === "object" ? child : this.#wrongKind([key], child, "an object");
  }

  /** The child, which must be an array. */
  array(key: Key): Kv3Array {
    const child = this.require(key);
    return child.kind === "array" ? child : this.#wrongKind([key], child, "an array");
  }

  /** As {@link object}, but `undefined` when the child is absent or null. */
  optionalObject(key: Key): Kv3Object | undefined {
    return this.#isUnset(key) ? undefined : this.object(key);
  }

  /** As {@link array}, but `undefined` when the child is absent or null. */
  optionalArray(key: Key): Kv3Array | undefined {
    return this.#isUnset(key) ? undefined : this.array(key);
  }

  /** The child's text. A fallback stands for a child that is absent or null, here and in the getters below. */
  string(key: Key, fallback?: string): string {
    if (fallback !== undefined && this.#isUnset(key)) return fallback;
    const child = this.require(key);
    return child.kind === "string" ? child.value : this.#wrongKind([key], child, "a string");
  }

  /** The child's number, whether it is stored as an integer or as a float. */
  number(key: Key, fallback?: number): number {
    if (fallback !== undefined && this.#isUnset(key)) return fallback;
    const child = this.require(key);
    return child.kind === "integer" || child.kind === "float" ? child.value : this.#wrongKind([key], child, "a number");
  }

  /** The child's number, which must be whole and exact as a JavaScript number. */
  integer(key: Key, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isSafeInteger(value)) return value;
    return this.#fail("unexpected-kind", [key], `should be a whole number below 2^53, but is ${value}`);
  }

  /** The child's integer, with all its 64 bits. */
  bigint(key: Key, fallback?: bigint): bigint {
    if (fallback !== undefined && this.#isUnset(key)) return fallback;
    const child = this.require(key);
    return child.kind === "integer" ? child.bigint : this.#wrongKind([key], child, "an integer");
  }

  /** The child's truth. The integers 0 and 1 count, as older compilers wrote those. */
  boolean(key: Key, fallback?: boolean): boolean {
    if (fallback !== undefined && this.#isUnset(key)) return fallback;
    const child = this.require(key);
    if (child.kind === "integer" && (child.value === 0 || child.value === 1)) return child.value === 1;
    return child.kind === "boolean" ? child.value : this.#wrongKind([key], child, "a boolean");
  }

  /** The child's bytes. */
  blob(key: Key, fallback?: Uint8Array): Uint8Array {
    if (fallback !== undefined && this.#isUnset(key)) return fallback;
    const child = this.require(key);
    return child.kind === "blob" ? child.value : this.#wrongKind([key], child, "a blob");
  }

  /** The value at the end of a path, or `undefined` when any step is missing. */
  getIn(path: Kv3Path): Kv3Value | undefined {
    let value: Kv3Value | undefined = this as unknown as Kv3Value;
    for (const step of path) {
      if (value?.kind === "object" && typeof step === "string") value = value.get(step);
      else if (value?.kind === "array" && typeof step === "number") value = value.get(step);
      else return undefined;
    }
    return value;
  }

  /** Sets the value at the end of a path, as `with` does. Every step before the last must exist. */
  setIn([step, ...rest]: Kv3Path, value: Kv3Input): this {
    const key = this.#keyOf(step);
    if (rest.length === 0) return this.with(key, value);
    const child = this.require(key);
    if (child.kind !== "object" && child.kind !== "array") return this.#wrongKind([key], child, "an object or array");
    return this.with(key, child.setIn(rest, value));
  }

  /** Removes the value at the end of a path. Nothing changes when there is none. */
  deleteIn(path: Kv3Path): this {
    if (!this.getIn(path)) return this;
    const [step, ...rest] = path;
    const key = this.#keyOf(step);
    if (rest.length === 0) return this.without(key);
    return this.with(key, (this.require(key) as Kv3Object | Kv3Array).deleteIn(rest));
  }

  /** Makes an error for a caller's own check. The reason follows the path, as in "has 3 items, but needs 4". */
  error(code: string, reason: string, path: Kv3Path = []): FormatError {
    const tape = this.#origin?.tape;
    const prefix = this.#origin?.tape.pathTo(this.#origin.at) ?? [];
    return new FormatError(code, { file: tape?.file, reason: `${formatKv3Path([...prefix, ...path])} ${reason}` });
  }

  protected editedOrigin(): Origin | undefined {
    return this.#origin && { tape: this.#origin.tape, at: this.#origin.at, edited: true };
  }

  #keyOf(step: string | number | undefined): Key {
    if (step === undefined) throw new RangeError("A path to edit needs at least one step");
    if (this.isKey(step)) return step;
    const [wanted, found] = typeof step === "string" ? ["an object", "an array"] : ["an array", "an object"];
    return this.#fail("unexpected-kind", [], `should be ${wanted}, but is ${found}`);
  }

  #isUnset(key: Key): boolean {
    return (this.get(key)?.kind ?? "null") === "null";
  }

  #wrongKind(path: Kv3Path, found: Kv3Value, expected: string): never {
    return this.#fail("unexpected-kind", path, `should be ${expected}, but is ${describeKind(found.kind)}`);
  }

  #fail(code: string, path: Kv3Path, reason: string): never {
    throw this.error(code, reason, path);
  }
}
