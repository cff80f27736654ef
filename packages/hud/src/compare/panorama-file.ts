import { equalBytes } from "@modmend/binary";
import type { Fingerprint } from "@modmend/history";
import { type Resource, readResource } from "@modmend/resource";
import { readLayout, readStyle, withLayout, withStyle } from "@modmend/resource/panorama";
import { layoutDialect } from "../layout/dialect.js";
import { remember } from "../remember.js";
import { styleDialect } from "../style/dialect.js";
import { parseSheet, printSheet } from "../style/sheet.js";
import { fingerprintTree } from "../tree/outline.js";
import type { Dialect, Part } from "../tree/part.js";

/** A layout or stylesheet, ready to be compared. */
export interface Outline {
  /** The layout's `root` element, or a `root` with one child for each statement of the sheet. */
  readonly tree: Part;
  /** The tree as history keeps it. */
  readonly fingerprint: Fingerprint;
}

// Resources never change, and every mod that is checked asks about the same files of the game.
const outlines = new WeakMap<Resource, Outline>();

let latest: { bytes: Uint8Array | undefined; dialect: Dialect; fingerprint: Fingerprint } | undefined;

export function dialectOf(path: string): Dialect {
  return path.endsWith(".vcss_c") ? styleDialect : layoutDialect;
}

export function readOutline(resource: Resource, dialect: Dialect): Outline {
  const earlier = outlines.get(resource);
  if (earlier) return earlier;
  const tree = dialect.kind === "layout" ? readLayout(resource) : readSheet(resource);
  const outline = { tree, fingerprint: fingerprintTree(tree, dialect) };
  outlines.set(resource, outline);
  return outline;
}

/** As {@link readOutline}, for a file of the game's. History records one just after a rule has first read it. */
export function readGameOutline(resource: Resource, dialect: Dialect): Outline {
  const outline = readOutline(resource, dialect);
  latest = { bytes: resource.originalBytes, dialect, fingerprint: outline.fingerprint };
  return outline;
}

/** The fingerprint of a compiled file. */
export function fingerprintFile(bytes: Uint8Array, file: string, dialect: Dialect): Fingerprint {
  if (latest?.bytes && latest.dialect === dialect && equalBytes(latest.bytes, bytes)) return latest.fingerprint;
  return readOutline(readResource(bytes, { file }), dialect).fingerprint;
}

export const readSheet = /* @__PURE__ */ remember((resource: Resource) =>
  parseSheet(readStyle(resource), resource.file),
);

export function withTree(resource: Resource, tree: Part, dialect: Dialect): Resource {
  return dialect.kind === "layout" ? withLayout(resource, tree) : withStyle(resource, printSheet(tree));
}
