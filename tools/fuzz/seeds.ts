import { readdirSync, statSync } from "node:fs";
import { corpusPath, readCorpus } from "@modmend/fixtures/corpus";
import { corpusResources } from "@modmend/fixtures/kv3";

/** The real files of a corpus folder whose names match, up to a size. */
export function filesLike(folder: string, pattern: RegExp, maxBytes: number): Uint8Array[] {
  return readdirSync(corpusPath(folder), { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path) && statSync(corpusPath(folder, path)).size <= maxBytes)
    .sort()
    .map((path) => readCorpus(folder, path));
}

/** The real compiled resources whose names match, those in archives included, up to a size. */
export async function resourcesLike(pattern: RegExp, maxBytes: number): Promise<Uint8Array[]> {
  const resources = await corpusResources();
  return resources
    .filter(({ name, bytes }) => pattern.test(name) && bytes.length <= maxBytes)
    .map(({ bytes }) => bytes);
}
