import { normalizePath } from "@modmend/binary";

/** The sources whose compiled file has another extension. Any other kind just gains `_c`. */
const RENAMED_SOURCES: readonly (readonly [RegExp, string])[] = [
  [/\.(xml|css|js|ts|svg)$/, ".v$1"],
  [/\.(png|psd|tga|jpe?g)$/, "_$1.vtex"],
  [/\.(?:wav|mp3)$/, ".vsnd"],
  [/\.(?:fbx|dmx|smd)$/, ".vmdl"],
];

/** The name by which resources refer to a file: its path in normal form, without `_c`. */
export function referenceName(path: string): string {
  const name = normalizePath(path);
  return name.endsWith("_c") ? name.slice(0, -2) : name;
}

/**
 * The compiled file that a reference or a source stands for: `Materials\a.vmat` gives `materials/a.vmat_c`, `hud.css`
 * gives `hud.vcss_c`, and `a.png` gives `a_png.vtex_c`. A compiled path gives itself.
 */
export function compiledPath(name: string): string {
  const path = referenceName(name);
  const source = RENAMED_SOURCES.find(([pattern]) => pattern.test(path));
  return `${source ? path.replace(...source) : path}_c`;
}

/** Whether a path's extension is one that the compiler takes. `a.txt` is loaded as it is, and `a.vmat_c` is compiled. */
export function isSourcePath(name: string): boolean {
  const path = normalizePath(name);
  // Archives, settings and shaders also have an extension that starts with a `v`.
  return /\.v(?!pk$|df$|cfg$|cs$)[a-z\d]+$/.test(path) || RENAMED_SOURCES.some(([pattern]) => pattern.test(path));
}
