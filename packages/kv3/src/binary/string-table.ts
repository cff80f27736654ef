import { FormatError } from "@modmend/binary";
import { formatKv3Path } from "../path.js";
import type { Place } from "../tape/tape.js";

/** A zero byte would end the string, and a lone surrogate that stands for no raw byte has no UTF-8 form. */
const UNWRITABLE = /[\0\ud800-\udc7f\udd00-\udfff]/u;

/** Strings are numbered in order of first use. The empty string is -1. */
export class StringTable {
  readonly strings: string[] = [];
  /** For each string of the tape, its number plus 2. 0 is a string not met yet. */
  readonly ids: Int32Array;
  readonly #idsByText = new Map([["", 1]]);

  constructor(
    private readonly root: Place,
    private readonly file: string | undefined,
  ) {
    this.ids = new Int32Array(root.tape.strings.length);
  }

  add(index: number, at: number): number {
    const { tape } = this.root;
    const text = tape.strings[index] as string;
    if (UNWRITABLE.test(text)) {
      const path = formatKv3Path(tape.pathTo(at, this.root.at));
      const reason = `${path} holds a zero byte or half of a surrogate pair, which binary KV3 cannot store`;
      throw new FormatError("unwritable-string", { file: this.file, reason });
    }
    const id = this.#idsByText.get(text) ?? this.strings.push(text) + 1;
    this.#idsByText.set(text, id);
    this.ids[index] = id;
    return id;
  }
}
