import { KV3_LIMITS } from "../limits.js";
import { HIGH, KEY, LOW, STRIDE } from "../tape/tape.js";
import { TapeBuilder } from "../tape/tape-builder.js";
import { floatType, integerType } from "../tree/number-types.js";
import { FLAGS, isContainer, type Kv3Flag, Kv3Type } from "../wire-types.js";
import { packArray } from "./pack-array.js";
import { RecentStrings } from "./recent-strings.js";
import { quoted, type Scanner } from "./scanner.js";
import { floatOf, integerOf, plainDecimalOf } from "./words.js";

const QUOTE = 0x22;
const HASH = 0x23;
const APOSTROPHE = 0x27;
const COMMA = 0x2c;
const COLON = 0x3a;
const EQUALS = 0x3d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const BAR = 0x7c;
const CLOSE_BRACE = 0x7d;
/** The game's tables spend a little more than this many characters on a value. */
const CHARACTERS_PER_VALUE = 32;

/** Parses values onto a tape, in the wire types that Valve's compiler would give them. */
export class TreeParser {
  readonly tape: TapeBuilder;
  readonly #scanner: Scanner;
  readonly #recent: RecentStrings;
  /** Three offsets for each value: where its key starts, where it starts, and where it ends. */
  readonly #spans: number[] | undefined;
  /** For each string, the position of the last object that had it as a key, plus 1. */
  readonly #keyOwners: number[] = [];
  /** Where the keys of the open objects start. */
  readonly #keyStarts: number[] = [];

  constructor(scanner: Scanner, spans?: number[]) {
    this.#scanner = scanner;
    this.#spans = spans;
    this.#recent = new RecentStrings(scanner.text, (text) => this.#intern(text));
    this.tape = new TapeBuilder(Math.ceil(scanner.text.length / CHARACTERS_PER_VALUE) + 4, scanner.file);
  }

  value(key: number, depth: number, keyStart?: number): void {
    const scanner = this.#scanner;
    scanner.peek();
    const spans = this.#spans;
    const slot = spans ? spans.push(keyStart ?? scanner.position, scanner.position, 0) - 1 : 0;
    this.#flaggedValue(0, key, depth);
    if (spans) spans[slot] = scanner.position;
  }

  #flaggedValue(flag: number, key: number, depth: number): void {
    const scanner = this.#scanner;
    const { tape } = this;
    const code = scanner.peek();
    if (code === QUOTE || code === APOSTROPHE) tape.push(Kv3Type.String | flag, key, this.#quotedString(), 0);
    else if (code === OPEN_BRACE) this.#object(flag, key, depth);
    else if (code === OPEN_BRACKET) this.#array(flag, key, depth);
    else if (code === HASH && scanner.text.charCodeAt(scanner.position + 1) === OPEN_BRACKET) {
      tape.push(Kv3Type.Blob | flag, key, tape.blobs.push(scanner.blob()) - 1, 0);
    } else this.#word(flag, key, depth);
  }

  #word(flag: number, key: number, depth: number): void {
    const scanner = this.#scanner;
    const start = scanner.position;
    scanner.skipWord("a value");
    const end = scanner.position;
    const word = scanner.text.slice(start, end);
    const next = scanner.peek();
    if (next !== COLON && next !== BAR) {
      scanner.position = end;
      this.#scalar(word, flag, key, start);
      return;
    }
    const number = FLAGS.indexOf(word.toLowerCase() as Kv3Flag);
    if (number < 0) throw scanner.error(`the flag ${quoted(word)} is not known`, start, "unsupported-flag");
    if (flag !== 0) throw scanner.error("a value can have only one flag", start);
    scanner.position++;
    this.#flaggedValue(number << 8, key, depth);
  }

  #scalar(word: string, flag: number, key: number, start: number): number {
    const { tape } = this;
    if (word === "true") return tape.push(Kv3Type.True | flag, key, 1, 0);
    if (word === "false") return tape.push(Kv3Type.False | flag, key, 0, 0);
    if (word === "null") return tape.push(Kv3Type.Null | flag, key, 0, 0);
    const decimal = plainDecimalOf(word);
    if (decimal !== undefined) return tape.pushFloat(floatType(decimal) | flag, key, decimal);
    const integer = integerOf(word);
    if (integer !== undefined) {
      const type = integerType(integer);
      if (!type) throw this.#scanner.error(`the integer ${quoted(word)} does not fit in 64 bits`, start);
      return tape.pushInteger(type | flag, key, integer);
    }
    const float = floatOf(word);
    if (float !== undefined) return tape.pushFloat(floatType(float) | flag, key, float);
    return tape.push(Kv3Type.String | flag, key, this.#intern(word), 0);
  }

  #object(flag: number, key: number, depth: number): void {
    const scanner = this.#scanner;
    const start = scanner.position;
    const at = this.#open(Kv3Type.Object | flag, key, depth);
    let count = 0;
    for (let code = scanner.peek(); code !== CLOSE_BRACE; code = scanner.peek(), count++) {
      if (code < 0) throw scanner.error("the { here is never closed", start);
      const keyStart = scanner.position;
      const name = code === QUOTE || code === APOSTROPHE ? this.#quotedString() : this.#bareKey();
      if (scanner.peek() !== EQUALS)
        throw scanner.unexpected(`= after the key ${quoted(this.tape.strings[name] ?? "")}`);
      scanner.position++;
      this.#keyStarts.push(keyStart);
      this.value(name, depth + 1, keyStart);
      if (scanner.peek() === COMMA) scanner.position++;
    }
    this.#close(at, count);
    this.#checkKeys(at, count);
  }

  #array(flag: number, key: number, depth: number): void {
    const scanner = this.#scanner;
    const start = scanner.position;
    const at = this.#open(Kv3Type.Array | flag, key, depth);
    let count = 0;
    for (let code = scanner.peek(); code !== CLOSE_BRACKET; code = scanner.peek(), count++) {
      if (code < 0) throw scanner.error("the [ here is never closed", start);
      this.value(0, depth + 1);
      const next = scanner.peek();
      if (next === COMMA) scanner.position++;
      else if (next !== CLOSE_BRACKET && next >= 0) throw scanner.unexpected("a comma or ]");
    }
    this.#close(at, count);
    packArray(this.tape.words, at);
  }

  #open(head: number, key: number, depth: number): number {
    if (depth > KV3_LIMITS.depth) throw this.#overLimit(KV3_LIMITS.depth, "levels of nesting");
    this.#scanner.position++;
    return this.tape.push(head, key, 0, 0);
  }

  #close(at: number, count: number): void {
    this.#scanner.position++;
    this.tape.words[at + LOW] = count;
    this.tape.close(at);
  }

  /** Runs once the object is complete, when no nested object can take over a key's mark. */
  #checkKeys(at: number, count: number): void {
    const { words, strings } = this.tape;
    const owners = this.#keyOwners;
    while (owners.length < strings.length) owners.push(0);
    const firstStart = this.#keyStarts.length - count;
    for (let index = 0, child = at + STRIDE; index < count; index++) {
      const key = words[child + KEY] as number;
      if (owners[key] === at + 1) {
        const reason = `the key ${quoted(strings[key] ?? "")} is in this object twice; remove one`;
        throw this.#scanner.error(reason, this.#keyStarts[firstStart + index], "duplicate-key");
      }
      owners[key] = at + 1;
      child += isContainer((words[child] as number) & 0xff) ? (words[child + HIGH] as number) : STRIDE;
    }
    for (let index = 0; index < count; index++) this.#keyStarts.pop();
  }

  #quotedString(): number {
    const scanner = this.#scanner;
    const start = scanner.position;
    const value = scanner.skipString();
    if (value !== undefined) return this.#intern(value);
    return this.#recent.indexOf(start + 1, scanner.position - 1, scanner.hash);
  }

  #bareKey(): number {
    const scanner = this.#scanner;
    const start = scanner.position;
    scanner.skipWord("a key or }");
    return this.#recent.indexOf(start, scanner.position, scanner.hash);
  }

  #intern(text: string): number {
    const index = this.tape.intern(text);
    if (index > KV3_LIMITS.strings) throw this.#overLimit(KV3_LIMITS.strings, "different strings");
    return index;
  }

  #overLimit(limit: number, what: string) {
    return this.#scanner.error(`it has more than the limit of ${limit} ${what}`, undefined, "limit-exceeded");
  }
}
