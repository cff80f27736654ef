import { ByteReader, encodeUtf8 } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Resource } from "../resource.js";

const REDI_LIST_OFFSET = 24;
const REDI_ROW_SIZE = 16;

/** Tells whether a compiler recorded a setting, in `RED2` or in its forerunner `REDI`. */
export function hasSpecialDependency(resource: Resource, compiler: string, setting: string): boolean {
  if (!resource.has("RED2")) return resource.has("REDI") && listedInRedi(resource, compiler, setting);
  const rows = resource.kv3("RED2").object().optionalArray("m_SpecialDependencies")?.objects() ?? [];
  return rows.some(
    (row) => row.string("m_CompilerIdentifier", "") === compiler && row.string("m_String", "") === setting,
  );
}

function listedInRedi(resource: Resource, compiler: string, setting: string): boolean {
  const reader = new ByteReader(resource.block("REDI"), { file: resource.file });
  const wanted = [setting, compiler].map((text) => encodeUtf8(`${text}\0`));
  const pointsTo = (text: Uint8Array) => {
    const start = reader.relativeOffset();
    return equalBytes(reader.data.subarray(start, start + text.length), text);
  };
  reader.seek(REDI_LIST_OFFSET);
  const [start, count] = [reader.relativeOffset(), reader.u32()];
  for (let row = 0; row < count; row++) {
    reader.seek(start + row * REDI_ROW_SIZE);
    if (wanted.every(pointsTo)) return true;
  }
  return false;
}
