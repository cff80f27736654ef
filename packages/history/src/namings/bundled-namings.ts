import { extensionOf } from "@modmend/binary/internal";
import { fromBase85 } from "../codec/base85.js";
import { decodeNamings, type Naming, NamingList } from "./namings.js";

/** Looks paths up in the namings that ship with this package. A kind is unpacked when first asked for. */
export function bundledNamings(): (path: string) => Promise<Naming[]> {
  const lists = new Map<string, Promise<NamingList>>();
  return async (path) => {
    const list = lists.get(extensionOf(path)) ?? load(extensionOf(path));
    lists.set(extensionOf(path), list);
    return (await list).of(path);
  };
}

async function load(kind: string): Promise<NamingList> {
  const texts = (await import("./namings.generated.js")).default;
  const text = Object.hasOwn(texts, kind) ? texts[kind] : undefined;
  return text ? decodeNamings(fromBase85(text), "the shipped namings") : new NamingList();
}
