import { encodeFingerprint } from "@modmend/history";
import type { Resource } from "@modmend/resource";
import { readLayout, readStyle } from "@modmend/resource/panorama";
import { defineFact } from "@modmend/rule";
import { type Part, subtree } from "../tree/part.js";
import { pathOfUrl, urlsIn } from "../urls.js";
import { dialectOf, readOutline } from "./panorama-file.js";

const NAMING_ATTRIBUTES = ["id", "class", "name", "src"];

const isLayoutOrStyle = (path: string) => /\.v(?:xml|css)_c$/.test(path);

/** A file's fingerprint, with the types, ids, classes and includes of a layout in plain. */
export const outlineFact = defineFact({
  id: "hud/outline-1",
  appliesTo: isLayoutOrStyle,
  async extract(file) {
    const dialect = dialectOf(file.path);
    const { tree, fingerprint } = readOutline(await file.resource(), dialect);
    const names = (dialect.kind === "layout" ? subtree(tree) : []).flatMap(({ tag, attributes }) => [
      tag,
      ...attributes.filter(({ name }) => NAMING_ATTRIBUTES.includes(name)).map(({ value }) => value),
    ]);
    return { fingerprint: encodeFingerprint(fingerprint), names: [...new Set(names)] };
  },
});

/** The game paths that a file names. */
export const linksFact = defineFact({
  id: "hud/links-1",
  appliesTo: isLayoutOrStyle,
  extract: async (file) => linksOf(await file.resource(), file.path),
});

export function linksOf(resource: Resource, path: string): string[] {
  return dialectOf(path).kind === "style" ? pathsOf(urlsIn(readStyle(resource))) : linksIn(readLayout(resource));
}

function linksIn(tree: Part): string[] {
  const attributes = subtree(tree).flatMap((part) => part.attributes);
  return pathsOf(attributes.flatMap(({ name, value }) => (name === "style" ? urlsIn(value) : value)));
}

function pathsOf(urls: readonly string[]): string[] {
  return [...new Set(urls.flatMap((url) => (url.includes("://") && pathOfUrl(url)) || []))];
}
