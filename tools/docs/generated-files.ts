import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Texts by their path from the repository's root, and the folder that must hold no other file. */
export interface Generated {
  files: Record<string, string>;
  ownedFolder: string;
}

/** The paths that are missing, different or left over. */
export function findDrift(root: string, { files, ownedFolder }: Generated): string[] {
  const read = (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined);
  const folder = join(root, ownedFolder);
  const present = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile()) : [];
  const paths = new Set([...Object.keys(files), ...present.map(({ name }) => `${ownedFolder}/${name}`)]);
  return [...paths].filter((path) => read(path) !== files[path]);
}

export function writeGenerated(root: string, generated: Generated): void {
  for (const path of findDrift(root, generated)) {
    const text = generated.files[path];
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (text === undefined) rmSync(join(root, path));
    else writeFileSync(join(root, path), text);
    console.log(`${text === undefined ? "Removed" : "Wrote"} ${path}`);
  }
}
