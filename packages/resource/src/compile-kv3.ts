import { encodeUtf8 } from "@modmend/binary";
import { type Kv3Document, parseKv3Text, walkKv3 } from "@modmend/kv3";
import { compileRecord } from "./compile-record.js";
import { createResource, type Resource } from "./resource.js";

/**
 * Compiles the text of a table or of sound events into a new resource, which lists the files that it names.
 * `file` is the source's path, and tells the two apart. An `_include` is not followed.
 */
export function compileKv3Source(source: string | Uint8Array, { file }: { file: string }): Resource {
  const version = /\.vsndevts(?:_c)?$/i.test(file) ? 1 : 0;
  const bytes = typeof source === "string" ? encodeUtf8(source) : source;
  return kv3Resource(parseKv3Text(source, { file }), version, compileRecord(file, bytes));
}

export function kv3Resource(data: Kv3Document, version: number, record: ReturnType<typeof compileRecord>): Resource {
  const names = new Set<string>();
  walkKv3(data, {
    enter({ flag, value }) {
      if (flag === "resource" && typeof value === "string") names.add(value);
    },
  });
  const { file } = data;
  const listed = createResource({ version, blocks: [], file }).withReferences([...names].sort());
  const references = listed.has("RERL") ? [{ kind: "RERL", content: listed.block("RERL") }] : [];
  return createResource({ version, blocks: [...references, record, { kind: "DATA", content: data }], file });
}
