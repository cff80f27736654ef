import { extensionOf } from "@modmend/binary/internal";
import { fromBase85 } from "../codec/base85.js";
import { decodeNamings, type Naming, type NamingList } from "./namings.js";

/** Looks paths up in the namings that ship with this package. A kind is unpacked when first asked for. */
export function bundledNamings(): (path: string) => Promise<Naming[]> {
  const lists = new Map<string, NamingList>();
  return async (path) => {
    const [texts, kind] = [(await import("./namings.generated.js")).default, extensionOf(path)];
    const text = Object.hasOwn(texts, kind) ? texts[kind] : undefined;
    if (!text) return [];
    const list = lists.get(kind) ?? decodeNamings(fromBase85(text), "the shipped namings");
    lists.set(kind, list);
    return list.of(path);
  };
}
