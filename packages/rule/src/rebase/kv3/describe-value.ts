import type { Kv3Value } from "@modmend/kv3";
import { findKv3Difference, printKv3Value, walkKv3 } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { counted } from "@modmend/plan/internal";

const MAX_VALUE_LENGTH = 160;
const MAX_PRINTED_NODES = 24;

/** A value on one short line. */
export function describeValue(value: Kv3Value | undefined): string {
  if (!value) return "nothing";
  if ((value.kind === "object" || value.kind === "array") && isLarge(value)) {
    return value.kind === "object" ? `{ ${counted(value.size, "field")} }` : `[ ${counted(value.length, "item")} ]`;
  }
  const text = printQuickly(value) ?? printKv3Value(value, { compact: true });
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}

/** Competing values. Where two would read alike, as large rows do, each also shows a place where they differ. */
export function describeRivals(values: readonly (Kv3Value | undefined)[]): string[] {
  const texts = values.map(describeValue);
  return values.map((value, index) => {
    const text = texts[index] ?? "";
    const twin = values.find((_, other) => other !== index && texts[other] === text);
    if (!twin || (value?.kind !== "object" && value?.kind !== "array")) return text;
    const path = findKv3Difference(value, twin)?.path ?? [];
    return path.length > 0 ? `${text} with ${formatKv3Path(path)} = ${describeValue(value.getIn(path))}` : text;
  });
}

/** The printer sets up for a whole tree, and an uncertain table has thousands of single values to show. */
function printQuickly(value: Kv3Value): string | undefined {
  if (value.flag) return undefined;
  if (value.kind === "string") return /^[\w ./|-]*$/.test(value.value) ? `"${value.value}"` : undefined;
  return value.kind === "boolean" || value.kind === "integer"
    ? String(value.kind === "integer" ? value.exact : value.value)
    : undefined;
}

function isLarge(value: Kv3Value): boolean {
  let nodes = 0;
  walkKv3(value, { enter: () => ++nodes <= MAX_PRINTED_NODES });
  return nodes > MAX_PRINTED_NODES;
}
