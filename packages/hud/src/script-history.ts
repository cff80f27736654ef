import { decodeText, sha256Hex } from "@modmend/binary";
import { fingerprint, type HistoryAdapter, plainTree } from "@modmend/history";
import { type Resource, readResource } from "@modmend/resource";
import { readScript, readStyle } from "@modmend/resource/panorama";

/** The code of a `.vjs_c` or a `.vts_c`. The second has had no header since its version 2. */
export function codeOf(resource: Resource, path: string): string {
  if (path.endsWith(".vjs_c")) return readScript(resource);
  return resource.version < 2 ? readStyle(resource) : decodeText(resource.block("DATA")).text;
}

/** A short hash of each distinct statement. Indentation, line ends and comments of a whole line do not count. */
export function statementsOf(code: string): string[] {
  const pieces = code.replace(/^[ \t]*\/\/.*$/gm, "").split(/[\n;{}]/);
  const statements = new Set(pieces.map((piece) => piece.replace(/\s+/g, "")).filter(Boolean));
  return [...statements].map((statement) => sha256Hex(statement).slice(0, 12));
}

/** Records the game's scripts as the hashes of their statements. They are compared, and never merged. */
export const scriptHistory: HistoryAdapter = {
  extensions: ["vjs_c", "vts_c"],
  resourceOf(path) {
    const resource = path.replace(/\.(js|ts)$/, ".v$1_c");
    return /^panorama\/.*\.v[jt]s_c$/.test(resource) ? resource : undefined;
  },
  snapshot(bytes, file) {
    const code = file.endsWith("_c") ? codeOf(readResource(bytes, { file }), file) : decodeText(bytes).text;
    return { fingerprint: fingerprint(plainTree, new Map(statementsOf(code).map((hash) => [hash, true]))) };
  },
};
