import { remember } from "@modmend/binary/internal";
import type { Fingerprint } from "@modmend/history";
import type { Resource } from "@modmend/resource";
import { readLayout, readStyle, withLayout, withStyle } from "@modmend/resource/panorama";
import { layoutDialect } from "../layout/dialect.js";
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

export function dialectOf(path: string): Dialect {
  return path.endsWith(".vcss_c") ? styleDialect : layoutDialect;
}

export function readOutline(resource: Resource, dialect: Dialect): Outline {
  return outlineReader(dialect)(resource);
}

// Every mod that is checked asks about the same files of the game.
const outlineReader = /* @__PURE__ */ remember((dialect: Dialect) =>
  remember((resource: Resource): Outline => {
    const tree = dialect.kind === "layout" ? readLayout(resource) : readSheet(resource);
    return { tree, fingerprint: fingerprintTree(tree, dialect) };
  }),
);

export const readSheet = /* @__PURE__ */ remember((resource: Resource) =>
  parseSheet(readStyle(resource), resource.file),
);

export function withTree(resource: Resource, tree: Part, dialect: Dialect): Resource {
  return dialect.kind === "layout" ? withLayout(resource, tree) : withStyle(resource, printSheet(tree));
}
