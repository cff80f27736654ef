import { toHex } from "@modmend/binary/internal";
import type { Kv3Document } from "./document.js";
import type { Kv3Value } from "./tree/nodes.js";
import { type Kv3Cursor, walkKv3 } from "./walk.js";

/** Plain data that `JSON.stringify` accepts. */
export type Kv3Json = null | boolean | number | string | Kv3Json[] | { [key: string]: Kv3Json };

/**
 * A plain view, for display and quick scripts. It drops flags and widths, and JavaScript moves keys such as `"10"`
 * to the front. Integers past 2^53, NaN and the infinities become strings, and blobs become hexadecimal.
 */
export function kv3ToJson(input: Kv3Value | Kv3Document): Kv3Json {
  const open: Kv3Json[] = [];
  walkKv3(input, {
    enter(cursor) {
      const { key, depth } = cursor;
      const value = plainValue(cursor);
      open[depth] = value;
      if (key === undefined) return;
      const parent = open[depth - 1] as Record<string | number, Kv3Json>;
      if (key !== "__proto__") parent[key] = value;
      else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
    },
  });
  return open[0] ?? null;
}

function plainValue({ kind, value }: Kv3Cursor): Kv3Json {
  if (value === undefined) return kind === "array" ? [] : {};
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  return value instanceof Uint8Array ? toHex(value) : value;
}
