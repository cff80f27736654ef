import { readFileSync } from "node:fs";
import { decodeText } from "@modmend/binary";

/**
 * One text field of a stored file, without loading the schemas, which would slow every launch. Whatever opens the
 * file in full reports its damage.
 */
export function peekText(path: string, field: string): string | undefined {
  try {
    const value: unknown = JSON.parse(decodeText(readFileSync(path)).text)[field];
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}
