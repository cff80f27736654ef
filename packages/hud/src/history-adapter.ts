import { decodeText } from "@modmend/binary";
import type { HistoryAdapter } from "@modmend/history";
import { parseLayoutXml } from "@modmend/resource/panorama";
import { fingerprintFile } from "./compare/panorama-file.js";
import { layoutDialect } from "./layout/dialect.js";
import { styleDialect } from "./style/dialect.js";
import { parseSheet } from "./style/sheet.js";
import { fingerprintTree } from "./tree/outline.js";

/**
 * Fingerprints layouts and stylesheets for history. A compiled file and its decompiled text give the same fingerprint,
 * which holds the names of attributes and properties, and only hashes of ids, selectors and values.
 */
export const hudHistory: HistoryAdapter = {
  extensions: ["vxml_c", "vcss_c"],
  resourceOf(path) {
    const resource = path.replace(/\.(xml|css)$/, ".v$1_c");
    return /^panorama\/.*\.v(?:xml|css)_c$/.test(resource) ? resource : undefined;
  },
  snapshot(bytes, file) {
    const dialect = /xml(?:_c)?$/.test(file) ? layoutDialect : styleDialect;
    if (file.endsWith("_c")) return { fingerprint: fingerprintFile(bytes, file, dialect) };
    const tree = dialect === layoutDialect ? parseLayoutXml(bytes, { file }) : parseSheet(decodeText(bytes).text, file);
    return { fingerprint: fingerprintTree(tree, dialect) };
  },
};
