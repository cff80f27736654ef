import type { TextFile } from "@modmend/binary";
import type { Kv1Token } from "./tokenize.js";

/** What pairs and blocks have in common. */
export interface Kv1EntryBase {
  /** The key, in the letter case in which it was written. */
  readonly key: string;
  /** The key's spelling and place. */
  readonly keyToken: Kv1Token;
  /** The expression between the brackets of a condition such as `[$WIN32]`. */
  readonly condition: string | undefined;
  /** The line of the key, counted from 1. */
  readonly line: number;
  /** Offset of the key in the document's text. */
  readonly start: number;
  /** Offset after the value, the closing brace or a trailing condition. */
  readonly end: number;
}

/** A key with a text value. KeyValues text has no other type: numbers are text too. */
export interface Kv1Pair extends Kv1EntryBase {
  /** Tells it from a block. */
  readonly kind: "pair";
  /** The value with its escapes resolved. */
  readonly value: string;
  /** The value's spelling and place. */
  readonly valueToken: Kv1Token;
}

/** A key with entries between braces. */
export interface Kv1Block extends Kv1EntryBase, Kv1Parent {
  /** Tells it from a pair. */
  readonly kind: "block";
  /** The opening brace. */
  readonly open: Kv1Token;
  /** The closing brace. */
  readonly close: Kv1Token;
}

/** One key and what it holds. */
export type Kv1Entry = Kv1Pair | Kv1Block;

/** A document or a block. */
export interface Kv1Parent {
  /** The entries in file order, with duplicates and whatever their conditions. */
  readonly entries: readonly Kv1Entry[];
}

/** A parsed file. It may have several roots, and `#base` and `#include` lines are ordinary pairs. */
export interface Kv1Document extends Kv1Parent, Readonly<TextFile> {
  /** The name given in errors. */
  readonly file: string | undefined;
  /** Whether it was read with backslash escapes. */
  readonly escapes: boolean;
  /** Every comment, in file order. */
  readonly comments: readonly Kv1Token[];
}
