import { checkLimit } from "@modmend/binary";
import { quoteText } from "./escapes.js";
import { KV1_LIMITS } from "./limits.js";
import type { Kv1Json } from "./look-up.js";

/** Prints plain data as Steam lays it out: everything quoted, tabs, and a line feed after each line. */
export function printKv1(data: Kv1Json, { escapes = true }: { escapes?: boolean } = {}): string {
  return printLines(data, escapes)
    .map((line) => `${line}\n`)
    .join("");
}

export function printLines(data: Kv1Json, escapes: boolean, depth = 0): string[] {
  checkLimit("levels of nesting", depth, KV1_LIMITS.depth);
  const indent = "\t".repeat(depth);
  return Object.entries(data).flatMap(([key, values]) =>
    [values].flat().flatMap((value) => {
      const name = indent + quoteText(key, escapes);
      if (typeof value === "string") return `${name}\t\t${quoteText(value, escapes)}`;
      return [name, `${indent}{`, ...printLines(value, escapes, depth + 1), `${indent}}`];
    }),
  );
}
