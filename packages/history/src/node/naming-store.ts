import { join } from "node:path";
import { extensionOf, groupBy } from "@modmend/binary/internal";
import { decodeNamings, encodeNamings, kindOf, type Naming, NamingList } from "../namings/namings.js";
import { NEWER, readStored, type StoreFault, signatureOf, writeStored } from "./store-files.js";

/** The namings that one install has been seen to have, in a file for each kind of named file. */
export class NamingStore {
  readonly #loaded = new Map<string, { signature: string; list: NamingList | typeof NEWER }>();

  constructor(
    private readonly folder: string,
    private readonly onFault: (fault: StoreFault) => void,
  ) {}

  of(path: string): Naming[] {
    const list = this.#read(extensionOf(path));
    return list === NEWER ? [] : list.of(path);
  }

  add(current: readonly Naming[], named: ReadonlySet<string>): void {
    for (const [kind, namings] of groupBy(current, kindOf)) {
      const list = this.#read(kind);
      if (list !== NEWER) writeStored(this.#fileOf(kind), encodeNamings(list.with(namings, named)));
    }
  }

  #read(kind: string): NamingList | typeof NEWER {
    const file = this.#fileOf(kind);
    const signature = signatureOf(file);
    const loaded = this.#loaded.get(kind);
    if (loaded?.signature === signature) return loaded.list;
    const list = readStored(file, (bytes) => decodeNamings(bytes, file), this.onFault) ?? new NamingList();
    this.#loaded.set(kind, { signature, list });
    return list;
  }

  #fileOf(kind: string): string {
    return join(this.folder, "namings", `${kind.replace(/\W/g, "_")}.mmfp`);
  }
}
