import { type Kv3Document, rootOf } from "./document.js";
import { findHits, type Kv3Filter } from "./filter.js";
import type { Kv3Path } from "./path.js";
import { STRIDE, type Tape } from "./tape/tape.js";
import { flatten } from "./tree/flatten.js";
import { type Kv3Value, valueAt } from "./tree/nodes.js";
import { FLAGS, isContainer, type Kv3Flag, type Kv3Kind, Kv3Type, kindOf } from "./wire-types.js";

/** The value that a walk has reached. One cursor serves the whole walk, so read it before the callback returns. */
export interface Kv3Cursor {
  readonly kind: Kv3Kind;
  readonly type: Kv3Type;
  readonly flag: Kv3Flag | undefined;
  /** The key in an object or the index in an array. `undefined` where the walk started. */
  readonly key: string | number | undefined;
  /** 0 where the walk started. */
  readonly depth: number;
  /** The number of children, which is 0 for a scalar. */
  readonly size: number;
  /** A scalar's content, and `undefined` for a container. An integer is a bigint only past 2^53. */
  readonly value: null | boolean | number | bigint | string | Uint8Array | undefined;
  /** The path from where the walk started. */
  path(): Kv3Path;
  /** The value as a node that can be kept. */
  node(): Kv3Value;
}

/** The callbacks of {@link walkKv3}. */
export interface Kv3Visitor {
  /** Called for every value, before its children. Return `false` to skip them. */
  enter(cursor: Kv3Cursor): unknown;
  /** Called for each container that was not skipped, after its children. */
  leave?(cursor: Kv3Cursor): void;
  /** Narrows the walk to the values that pass any of up to 15 filters, and to the containers that lead to them. */
  only?: readonly Kv3Filter[] | undefined;
}

/** Visits every value, depth first, without making a node for any. This is the fast way through a large table. */
export function walkKv3(input: Kv3Value | Kv3Document, visitor: Kv3Visitor): void {
  const { tape, at } = flatten(rootOf(input));
  new Walker(tape, visitor, visitor.only && findHits(tape, at, visitor.only)).visit(at, undefined, 0);
}

class Walker implements Kv3Cursor {
  type: Kv3Type = Kv3Type.Null;
  key: string | number | undefined;
  depth = 0;
  #at = 0;
  readonly #steps: (string | number)[] = [];
  readonly #tape: Tape;
  readonly #visitor: Kv3Visitor;
  readonly #hits: readonly number[] | undefined;
  #nextHit = 0;

  constructor(tape: Tape, visitor: Kv3Visitor, hits: readonly number[] | undefined) {
    this.#hits = hits;
    this.#tape = tape;
    this.#visitor = visitor;
  }

  get kind() {
    return kindOf(this.type);
  }

  get flag() {
    return FLAGS[this.#tape.flag(this.#at)];
  }

  get size() {
    return isContainer(this.type) ? this.#tape.low(this.#at) : 0;
  }

  get value() {
    switch (this.kind) {
      case "string":
        return this.#tape.string(this.#at);
      case "float":
        return this.#tape.float(this.#at);
      case "integer":
        return this.#tape.integer(this.#at);
      case "boolean":
        return this.#tape.low(this.#at) !== 0;
      case "blob":
        return this.#tape.blob(this.#at);
      default:
        return this.type === Kv3Type.Null ? null : undefined;
    }
  }

  path() {
    return this.#steps.slice(0, this.depth);
  }

  node() {
    return valueAt(this.#tape, this.#at);
  }

  visit(at: number, key: string | number | undefined, depth: number): void {
    const tape = this.#tape;
    const type = this.#moveTo(at, key, depth);
    if (this.#visitor.enter(this) === false || !isContainer(type)) return;
    const end = tape.next(at);
    for (let index = 0, child = at + STRIDE; child < end; index++, child = tape.next(child)) {
      const wanted = this.#firstWanted(child);
      if (wanted >= end) break;
      for (; tape.next(child) <= wanted; child = tape.next(child)) index++;
      const step = type === Kv3Type.Object ? tape.key(child) : index;
      this.#steps[depth] = step;
      this.visit(child, step, depth + 1);
    }
    this.#moveTo(at, key, depth);
    this.#visitor.leave?.(this);
  }

  #firstWanted(from: number): number {
    const hits = this.#hits;
    if (!hits) return from;
    while ((hits[this.#nextHit] as number) < from) this.#nextHit++;
    return hits[this.#nextHit] as number;
  }

  #moveTo(at: number, key: string | number | undefined, depth: number): Kv3Type {
    this.#at = at;
    this.key = key;
    this.depth = depth;
    this.type = this.#tape.type(at);
    return this.type;
  }
}
