import type { Fingerprint } from "../fingerprint.js";

/** What the rows of some versions have at one place. It is filled in only as far as it is asked. */
export class FieldIndex {
  /** The index of the last version in which any row has the place, or -1. */
  last = -1;
  /** Versions share most of their nodes, so each is kept once, with the last version that has it. */
  readonly #nodes = new Map<Fingerprint, number>();
  #members: Map<string, FieldIndex> | undefined;

  /** `versions` holds the rows of each. */
  static of(versions: readonly (readonly Fingerprint[])[]): FieldIndex {
    const index = new FieldIndex();
    versions.forEach((rows, version) => void rows.forEach((row) => void index.#add(row, version)));
    return index;
  }

  at(path: readonly string[]): FieldIndex | undefined {
    return path.reduce<FieldIndex | undefined>((index, name) => (index ? index.#member(name) : undefined), this);
  }

  #add(node: Fingerprint, version: number): void {
    this.last = Math.max(this.last, version);
    if (node.kind === "map") this.#nodes.set(node, Math.max(version, this.#nodes.get(node) ?? version));
  }

  #member(name: string): FieldIndex | undefined {
    if (!this.#members) {
      const members = new Map<string, FieldIndex>();
      this.#nodes.forEach((version, { keys, children }) => {
        keys.forEach((key, position) => {
          const member = members.get(key.name) ?? new FieldIndex();
          members.set(key.name, member);
          member.#add(children[position] as Fingerprint, version);
        });
      });
      this.#members = members;
    }
    return this.#members.get(name);
  }
}
