import { isCarriedByEveryMod } from "@modmend/rule/internal";
import { ARCHIVE_NAME, type Opened } from "./vpk-variants.js";

const SLOT_NAME = /^pak\d+(_dir|_\d{3})?$/i;
const SCAFFOLDING = /^(game|citadel|addons\d*)$/i;

const withoutExtension = (name: string) => name.replace(ARCHIVE_NAME, "");

/** Names each variant by the part of its path that tells it from the others. */
export function labelVariants(paths: readonly string[], downloadName: string): string[] {
  const split = paths.map((path) => path.split("/").filter(Boolean).map(withoutExtension));
  const first = split[0] ?? [];
  let shared = 0;
  while (shared < first.length && split.every((parts) => parts.length > shared + 1 && parts[shared] === first[shared]))
    shared++;
  const short = split.map((parts) => {
    const own = parts.slice(shared).filter((part) => !SCAFFOLDING.test(part));
    const telling = own.filter((part) => !SLOT_NAME.test(part));
    const label = (telling.length > 0 || paths.length === 1 ? telling : own).join("/").replace(/_dir$/i, "");
    return label || withoutExtension(downloadName);
  });
  const taken = new Set<string>();
  return short.map((label, index) => {
    const wanted = short.indexOf(label) === short.lastIndexOf(label) ? label : paths[index] || label;
    // An archive can store one path twice.
    const unique = taken.has(wanted) ? `${wanted} (${index + 1})` : wanted;
    taken.add(unique);
    return unique;
  });
}

/** For each variant, the positions of the others that provide one of its paths. */
export function findOverlaps(variants: readonly Opened[]): Set<number>[] {
  const overlaps = variants.map(() => new Set<number>());
  if (variants.length < 2) return overlaps;
  const providers = new Map<string, number[]>();
  for (const [index, { files }] of variants.entries()) {
    for (const path of files.paths()) {
      if (!path.includes("/") || isCarriedByEveryMod(path)) continue;
      if (!providers.get(path)?.push(index)) providers.set(path, [index]);
    }
  }
  for (const group of new Map([...providers.values()].map((it) => [it.join(), it])).values()) {
    for (const one of group) for (const other of group) if (one !== other) overlaps[one]?.add(other);
  }
  return overlaps;
}
