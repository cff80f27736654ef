import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  exports: Record<string, { "modmend-source": string; types: string }>;
  dependencies?: Record<string, string>;
}

export interface Library {
  /** The name of its folder in `packages`. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export interface Entry {
  /** What a user imports, such as `@modmend/vpk/node`. */
  specifier: string;
  /** The path of its built declarations. */
  types: string;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The packages that are published as libraries. */
export function libraries(): Library[] {
  return readdirSync(join(ROOT, "packages"))
    .sort()
    .map((name) => ({ name, folder: join(ROOT, "packages", name) }))
    .map((library) => ({ ...library, manifest: readManifest(library.folder) }))
    .filter(({ manifest }) => !manifest.private);
}

/** The npm names of these libraries, given by folder, and of every library that they depend on. */
export function withDependencies(names: readonly string[]): string[] {
  const manifests = new Map(libraries().map(({ manifest }) => [manifest.name, manifest]));
  const found = new Set(names.map((name) => `@modmend/${name}`));
  for (const name of found) {
    for (const other of Object.keys(manifests.get(name)?.dependencies ?? {}))
      if (manifests.has(other)) found.add(other);
  }
  return [...found].sort();
}

/** Every public entry of every library. An `/internal` entry promises nothing, and is left out. */
export function entries(): Entry[] {
  return libraries().flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports)
      .filter(([path]) => !path.endsWith("/internal"))
      .map(([path, { types }]) => ({ specifier: manifest.name + path.slice(1), types: join(folder, types) })),
  );
}
