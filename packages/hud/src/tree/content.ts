import { remember } from "@modmend/binary/internal";
import { type Part, subtree } from "./part.js";

/** A part's own content as text. The order of attributes does not count, since history does not keep it. */
export const ownContent = /* @__PURE__ */ remember((part: Part): string => {
  const values = part.attributes.map(({ name, value }) => `${name}=${value}`);
  return `${part.tag}\n${values.sort().join("\n")}\n${part.script ?? ""}`;
});

/** Whether two parts have the same attributes in the same order, as most that are compared do. */
export function sameAttributeList({ attributes: a }: Part, { attributes: b }: Part): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; a !== b && index < a.length; index++) {
    if (a[index]?.name !== b[index]?.name || a[index]?.value !== b[index]?.value) return false;
  }
  return true;
}

export function sameOwnContent(a: Part, b: Part): boolean {
  return (a.tag === b.tag && a.script === b.script && sameAttributeList(a, b)) || ownContent(a) === ownContent(b);
}

/** Returns a function that gives equal subtrees, in any tree, the same number. */
export function contentNumbers(): (part: Part) => number {
  const byContent = new Map<string, number>();
  const byPart = new Map<Part, number>();
  return function numberOf(part: Part): number {
    let number = byPart.get(part);
    if (number !== undefined) return number;
    const content = `${part.children.map(numberOf).join()}\n${ownContent(part)}`;
    number = byContent.get(content) ?? byContent.size;
    byContent.set(content, number);
    byPart.set(part, number);
    return number;
  };
}

export function sameContent(a: Part, b: Part): boolean {
  if (a === b) return true;
  if (a.children.length !== b.children.length || !sameOwnContent(a, b)) return false;
  return a.children.every((child, index) => sameContent(child, b.children[index] as Part));
}

/** What a subtree is recognised by: its values, and with less weight the names of its own attributes. */
export function featuresOf(part: Part): Set<string> {
  const features = new Set(part.attributes.map(({ name }) => name).filter((name) => name !== "class" && name !== "id"));
  for (const inner of subtree(part)) {
    for (const { name, value } of inner.attributes) features.add(`${inner === part ? "" : "/"}${name}=${value}`);
  }
  return features;
}

/** The Dice coefficient: 1 for equal sets, 0 for sets with nothing in common. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const feature of small) if (large.has(feature)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
