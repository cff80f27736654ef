// The replay's own view of a table. It shares no code with the fingerprints and the merge that it checks.
import type { Kv3Path, Kv3Value } from "@modmend/kv3";

/** A leaf is its flag and value as text. */
export type Plain = string | Plain[] | Map<string, Plain>;

// A mod shares its unedited rows with its source, and so then do their plain forms.
const converted = new WeakMap<Kv3Value, Plain>();

export function toPlain(value: Kv3Value): Plain {
  if (value.kind === "array") return value.items().map(toPlain);
  if (value.kind !== "object")
    return `${value.flag ?? ""}:${value.kind === "string" ? `"${value.value}` : value.value}`;
  const known = converted.get(value);
  if (known) return known;
  const members = new Map<string, Plain>();
  for (const [key, member] of value) if (key !== "_editor" && key !== "_include") members.set(key, toPlain(member));
  if (members.has("_class")) converted.set(value, members);
  return members;
}

export function child(node: Plain | undefined, step: string | number): Plain | undefined {
  if (typeof step === "number") return Array.isArray(node) ? node[step] : undefined;
  return node instanceof Map ? node.get(step) : undefined;
}

export function at(node: Plain | undefined, path: Kv3Path): Plain | undefined {
  return path.reduce(child, node);
}

function stepsOf(...nodes: (Plain | undefined)[]): (string | number)[] {
  return [...new Set(nodes.flatMap((node): (string | number)[] => (typeof node === "object" ? [...node.keys()] : [])))];
}

export function same(a: Plain | undefined, b: Plain | undefined): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object") return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((entry, index) => same(entry, b[index]));
  if (Array.isArray(b) || a.size !== b.size) return false;
  for (const [key, member] of a) if (!same(member, b.get(key))) return false;
  return true;
}

/** A copy with one node set, or removed for `undefined`. Its parent must be there. */
export function put(node: Plain | undefined, [step, ...rest]: Kv3Path, value: Plain | undefined): Plain {
  const inner = rest.length > 0 && step !== undefined ? put(child(node, step), rest, value) : value;
  if (Array.isArray(node)) return node.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner]));
  const members = new Map(node instanceof Map ? node : []);
  if (inner === undefined) members.delete(String(step));
  else members.set(String(step), inner);
  return members;
}

/** The path of each leaf that only one tree has, or that differs. Arrays are compared by index. */
export function differingLeaves(
  a: Plain | undefined,
  b: Plain | undefined,
  path: Kv3Path = [],
  found: Kv3Path[] = [],
): Kv3Path[] {
  if (same(a, b)) return found;
  const steps = typeof a === "string" || typeof b === "string" ? [] : stepsOf(a, b);
  if (steps.length === 0) found.push(path);
  for (const step of steps) differingLeaves(child(a, step), child(b, step), [...path, step], found);
  return found;
}

export function startsWith(path: Kv3Path, prefix: Kv3Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}
