import { checkLimit } from "@modmend/binary";
import { VPK_LIMITS } from "./limits.js";
import type { DataFile } from "./storage.js";

const FREE_BYTES = 2 ** 28;

/** Ranges may overlap, so a small archive could otherwise ask for terabytes to be hashed. */
export class ReadBudget {
  readonly #file: string | undefined;
  readonly #seen = new Set<DataFile>();
  #allowed = FREE_BYTES;
  #spent = 0;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  spend(size: number, from: DataFile | undefined): void {
    if (from && !this.#seen.has(from)) {
      this.#seen.add(from);
      this.#allowed += from.source.size * VPK_LIMITS.overlapFactor;
    }
    this.#spent += size;
    checkLimit("or more bytes in overlapping ranges", this.#spent, this.#allowed, { file: this.#file });
  }
}
