import { normalizePath } from "@modmend/binary";

/** The compiled extensions of sources that older layouts, and some authors, name directly. */
const COMPILED: Readonly<Record<string, string>> = { css: "vcss", xml: "vxml", js: "vjs", ts: "vts", svg: "vsvg" };

/** The game path that a Panorama URL stands for, or `undefined` for one that names no compiled file for certain. */
export function pathOfUrl(url: string): string | undefined {
  const path = normalizePath(url.trim().replace(/^file:\/\/\{resources\}/, "s2r://panorama"));
  const [, stem, extension = ""] = /^s2r:\/([^{}]+)\.([a-z]+)(?:_c)?$/.exec(path) ?? [];
  const compiled = Object.hasOwn(COMPILED, extension) ? COMPILED[extension] : extension;
  return stem && compiled?.startsWith("v") ? `${stem}.${compiled}_c` : undefined;
}

/** The URLs in a piece of CSS. */
export function urlsIn(css: string): string[] {
  return css.match(/(?:s2r|file):\/\/[^"')\s]{1,1024}/g) ?? [];
}
