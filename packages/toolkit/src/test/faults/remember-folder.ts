import { mkdirSync, readdirSync, readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function entriesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return [[path, {}], ...entriesIn(path)];
    return [[path, entry.isSymbolicLink() ? { link: readlinkSync(path) } : { bytes: readFileSync(path) }]];
  });
}

const same = (a, b) =>
  a && b && a.link === b.link && (a.bytes && b.bytes ? a.bytes.equals(b.bytes) : a.bytes === b.bytes);

/** Gives a function that puts a folder back as it is now. Files that are as they were keep their stamps. */
export function rememberFolder(folder) {
  const saved = new Map(entriesIn(folder));
  return () => {
    const present = new Map(entriesIn(folder));
    for (const [path, entry] of present)
      if (!same(entry, saved.get(path))) rmSync(path, { recursive: true, force: true });
    for (const [path, entry] of saved) {
      if (same(entry, present.get(path))) continue;
      if (entry.link) symlinkSync(entry.link, path, "junction");
      else if (entry.bytes) writeFileSync(path, entry.bytes);
      else mkdirSync(path, { recursive: true });
    }
  };
}
