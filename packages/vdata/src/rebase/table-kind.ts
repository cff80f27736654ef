import { normalizePath } from "@modmend/binary";
import type { ModelBinding } from "@modmend/history/internal";
import type { Kv3Object, Kv3Value } from "@modmend/kv3";
import type { Context, TreeKind } from "@modmend/rule";
import { defineKv3Kind, gatherRebase, isLeftToOverlay, type Kv3File, mergeTrees } from "@modmend/rule/internal";
import { HEROES, isSet, LEVEL_UP_KEYS, PRIMARY_MODEL, rowsOf, textOf } from "../tables/rows.js";
import { readClues } from "./clues.js";
import { presentationTest } from "./presentation.js";

const MODEL_FIELDS = ["m_strModelName", "m_strWIPModelName", "m_strMainOnlyModelName", "m_strPublicModelName"];

/** A game summary holds the fingerprints of all this package's kinds under one name. */
export const FINGERPRINT_ID = "vdata/fingerprint-1";

/** Data tables as a mergeable kind. It lets history record, import and bundle them, with the heroes' model bindings. */
export const tableKind: TreeKind<Kv3Value, Kv3File> = /* @__PURE__ */ defineKv3Kind({
  id: FINGERPRINT_ID,
  extensions: ["vdata_c"],
  bindings: ({ resource }, path) => (path === HEROES ? modelBindingsOf(resource.kv3("DATA").object()) : []),
  // A retired level-up key has a rule of its own.
  keepsRemoved: (path) => path.length === 3 && path[1] === LEVEL_UP_KEYS,
  presentationTest,
  readClues,
});

function modelBindingsOf(table: Kv3Object): ModelBinding[] {
  return rowsOf(table).flatMap(([hero, row]) =>
    MODEL_FIELDS.flatMap((field) => {
      const model = textOf(row.get(field));
      const unreleased = isSet(row.get("m_bDisabled")) || isSet(row.get("m_bInDevelopment"));
      const fields = field === PRIMARY_MODEL ? [field, `${field}:${unreleased ? "unreleased" : "released"}`] : [field];
      return model ? fields.map((it) => ({ hero, field: it, model: normalizePath(model) })) : [];
    }),
  );
}

/** Whether the rebase leaves a table to another tool's overlay, so that no later rule may write to it either. */
export async function isTableLeftToOverlay(context: Context, path: string): Promise<boolean> {
  const evidence = context.foreignOverlay(path) !== undefined && (await gatherRebase(context, tableKind, path));
  return !!evidence && isLeftToOverlay(evidence, mergeTrees(evidence, tableKind.definition).isUncertain);
}
