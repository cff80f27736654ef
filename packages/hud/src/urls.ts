import { normalizePath } from "@modmend/binary";
import { compiledPath } from "@modmend/resource";

/** The game path that a Panorama URL stands for, or `undefined` for one that names no compiled file for certain. */
export function pathOfUrl(url: string): string | undefined {
  const path = normalizePath(url.trim().replace(/^file:\/\/\{resources\}/, "s2r://panorama"));
  // Older layouts, and some authors, name a sheet, script or icon by its source.
  const [, name] = /^s2r:\/([^{}]+\.(?:v[a-z]*|css|xml|js|ts|svg))(?:_c)?$/.exec(path) ?? [];
  return name && compiledPath(name);
}

/** The URLs in a piece of CSS. */
export function urlsIn(css: string): string[] {
  return css.match(/(?:s2r|file):\/\/[^"')\s]{1,1024}/g) ?? [];
}
