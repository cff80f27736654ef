import { normalizePath } from "@modmend/binary";
import type { HistoryAdapter, ModelBinding, Snapshot } from "@modmend/history";
import { type Kv3Document, type Kv3Object, parseKv3Text } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { isCarriedByEveryMod } from "@modmend/rule";
import { HEROES, rowsOf, textOf } from "../tables/rows.js";
import { fingerprintOf } from "./kv3-tree.js";

const MODEL_FIELDS = ["m_strModelName", "m_strWIPModelName", "m_strMainOnlyModelName", "m_strPublicModelName"];

function kv3History(extension: string): HistoryAdapter {
  const compiled = `${extension}_c`;
  return {
    extensions: [compiled],
    resourceOf(path) {
      const resource = path.endsWith(`.${extension}`) ? `${path}_c` : path;
      return resource.endsWith(`.${compiled}`) && !isCarriedByEveryMod(resource) ? resource : undefined;
    },
    snapshot: (bytes, file) =>
      file.endsWith("_c")
        ? tableSnapshot(readResource(bytes, { file }).kv3("DATA"), file)
        : tableSnapshot(parseKv3Text(bytes, { file }), `${file}_c`),
  };
}

function tableSnapshot(document: Kv3Document, path: string): Snapshot {
  const table = document.object();
  return { fingerprint: fingerprintOf(table), ...(path === HEROES && { bindings: modelBindingsOf(table) }) };
}

function modelBindingsOf(table: Kv3Object): ModelBinding[] {
  return rowsOf(table).flatMap(([hero, row]) =>
    MODEL_FIELDS.flatMap((field) => {
      const model = textOf(row.get(field));
      return model ? [{ hero, field, model: normalizePath(model) }] : [];
    }),
  );
}

/** Lets history record, import and bundle data tables, with the hero table's model bindings. */
export const tableHistory: HistoryAdapter = /* @__PURE__ */ kv3History("vdata");

/** Lets history record, import and bundle sound event files. */
export const soundEventHistory: HistoryAdapter = /* @__PURE__ */ kv3History("vsndevts");
