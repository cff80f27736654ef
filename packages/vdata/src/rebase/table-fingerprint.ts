import { encodeFingerprint } from "@modmend/history";
import { defineFact } from "@modmend/rule";
import { fingerprintOf } from "./kv3-tree.js";
import { soundEventHistory, tableHistory } from "./table-history.js";

/** Stands in for a table or a sound event file in a baseline file. */
export const tableFingerprint = defineFact({
  id: "vdata/fingerprint-1",
  appliesTo: (path) => (tableHistory.resourceOf(path) ?? soundEventHistory.resourceOf(path)) === path,
  extract: async (file) => encodeFingerprint(fingerprintOf((await file.resource()).kv3("DATA").object())),
});
