import { decodeText } from "@modmend/binary";
import type { HistoryAdapter } from "@modmend/history";
import { readResource } from "@modmend/resource";
import { parseLayoutXml, readLayout, readStyle } from "@modmend/resource/panorama";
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
    const compiled = file.endsWith("_c") ? readResource(bytes, { file }) : undefined;
    if (/xml(?:_c)?$/.test(file)) {
      const layout = compiled ? readLayout(compiled) : parseLayoutXml(bytes, { file });
      return { fingerprint: fingerprintTree(layout, layoutDialect) };
    }
    const css = compiled ? readStyle(compiled) : decodeText(bytes).text;
    return { fingerprint: fingerprintTree(parseSheet(css, file), styleDialect) };
  },
};
