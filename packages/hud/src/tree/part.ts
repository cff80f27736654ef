import { remember } from "@modmend/binary/internal";
import type { LayoutAttribute } from "@modmend/resource/internal";
import type { LayoutElement } from "@modmend/resource/panorama";

/**
 * Layouts and stylesheets are compared as one kind of tree. In a layout a part is an element. In a sheet it is a
 * statement: its tag is the selector or at-rule, and its attributes are the declarations.
 */
export type Part = LayoutElement;

export interface Value extends LayoutAttribute {
  /** The author's spelling, where `value` is a normal form of it. */
  readonly written?: string;
}

/** What differs between layouts and stylesheets when they are compared and merged. */
export interface Dialect {
  readonly kind: "layout" | "style";
  /** What identifies a part among its siblings, whatever else changes. Parts with different labels never match. */
  label(part: Part, parent: Part): string | undefined;
  /** A name for people, given those of the part's parent and of the snippet that it is in. Stored history is keyed by it. */
  name(part: Part, parentName: string, scopeName: string): string;
}

export function valueIn(part: Part, name: string): string | undefined {
  const { attributes } = part;
  for (let index = 0; index < attributes.length; index++) {
    if (attributes[index]?.name === name) return attributes[index]?.value;
  }
  return undefined;
}

export function idOf(part: Part): string | undefined {
  return valueIn(part, "id") || undefined;
}

/** A part and everything under it, parents first. `enter` can keep the walk out of a subtree. */
export function subtree(part: Part, enter?: (part: Part) => boolean): Part[] {
  return collect(part, enter, []);
}

function collect(part: Part, enter: ((part: Part) => boolean) | undefined, parts: Part[]): Part[] {
  parts.push(part);
  for (let index = 0; index < part.children.length; index++) {
    const child = part.children[index] as Part;
    if (!enter || enter(child)) collect(child, enter, parts);
  }
  return parts;
}

export const parentsIn = /* @__PURE__ */ remember((tree: Part): ReadonlyMap<Part, Part> => {
  const parents = new Map<Part, Part>();
  subtree(tree).forEach((part) => void part.children.forEach((child) => void parents.set(child, part)));
  return parents;
});

/** A part's ancestors, nearest first. */
export function ancestorsOf(part: Part, parents: ReadonlyMap<Part, Part>): Part[] {
  const ancestors: Part[] = [];
  for (let parent = parents.get(part); parent; parent = parents.get(parent)) ancestors.push(parent);
  return ancestors;
}

const LONGEST_NAME = 200;

/** Gives every part a name of its own. Repeats are numbered from the second on. */
export function nameParts(tree: Part, dialect: Dialect): ReadonlyMap<Part, string> {
  return namer(dialect)(tree);
}

const namer = /* @__PURE__ */ remember((dialect: Dialect) => remember((tree: Part) => nameAfresh(tree, dialect)));

function nameAfresh(tree: Part, dialect: Dialect): Map<Part, string> {
  const names = new Map<Part, string>();
  const number = repeatCounter();
  const visit = (part: Part, parentName: string, scopeName: string) => {
    const whole = dialect.name(part, parentName, scopeName);
    const name = number(whole.length > LONGEST_NAME ? `…${whole.slice(-LONGEST_NAME)}` : whole);
    names.set(part, name);
    for (let index = 0; index < part.children.length; index++) {
      visit(part.children[index] as Part, name, part.tag === "snippet" ? name : scopeName);
    }
  };
  visit(tree, "", "");
  return names;
}

/** Returns a function that leaves a name alone the first time, and then adds ` (2)`, ` (3)` and so on. */
export function repeatCounter(): (name: string) => string {
  const counts = new Map<string, number>();
  return function number(name: string): string {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : number(`${name} (${count})`);
  };
}
