// An author's edits as instructions that can be carried out on any version of a layout. Carried out on the old version
// they make the mod, and on the new one the expected repair. Nothing here shares code with the rules.
import type { LayoutElement } from "@modmend/resource/panorama";

export interface Node {
  tag: string;
  attributes: Record<string, string>;
  children: Node[];
}

export interface LayoutEdit {
  /** Returns false when the panel that it is about is gone. */
  apply(layout: Node, isRepair: boolean): boolean;
  /** Whether a repaired layout has what the author made. */
  survives(layout: Node): boolean;
}

export const OWN_STYLE = "panorama/styles/replay_own.vcss_c";
export const OWN_SCRIPT = "panorama/scripts/replay_own.vjs_c";

export function toNode({ tag, attributes, children }: LayoutElement): Node {
  return {
    tag,
    attributes: Object.fromEntries(attributes.map((it) => [it.name, it.value])),
    children: children.map(toNode),
  };
}

export function toElement({ tag, attributes, children }: Node): LayoutElement {
  const pairs = Object.entries(attributes).map(([name, value]) => ({ name, value }));
  return { tag, attributes: pairs, children: children.map(toElement) };
}

export const everyNode = (node: Node): Node[] => [node, ...node.children.flatMap(everyNode)];
const make = (tag: string, attributes: Node["attributes"] = {}, ...children: Node[]): Node => ({
  tag,
  attributes,
  children,
});

/** The panels by an address that needs no matching: the snippet with the id, or the named ancestor with all attributes. */
function addresses(layout: Node): Map<string, { node: Node; parent: Node }[]> {
  const found = new Map<string, { node: Node; parent: Node }[]>();
  const visit = (parent: Node, scope: string, anchor: string) => {
    for (const node of parent.children) {
      const { id, name } = node.attributes;
      const address = id ? `${scope}#${id}` : `${scope}${anchor} ${JSON.stringify([node.tag, node.attributes])}`;
      if (/^[A-Z]/.test(node.tag) && /^[A-Z]/.test(parent.tag))
        found.set(address, [...(found.get(address) ?? []), { node, parent }]);
      visit(node, node.tag === "snippet" ? `${name}/` : scope, id ? `#${id}` : anchor);
    }
  };
  visit(layout, "", "");
  return found;
}

/**
 * Picks up to ten edits. With a `target`, they go only where the addresses alone decide the merge: the address is
 * there once in both versions, or its id is gone, and a new panel's neighbours are still neighbours.
 */
export function chooseLayoutEdits(source: Node, target: Node | undefined, random: () => number): LayoutEdit[] {
  const [before, after] = [addresses(source), target && addresses(target)];
  const targetIds = new Set(target && everyNode(target).map((node) => node.attributes.id));
  const taken = new Set<Node>();
  const pick = (fits: (old: Node, today: Node | undefined, address: string) => boolean, mayBeGone = false) => {
    const candidates = [...before].filter(([address, [only, other]]) => {
      const today = after?.get(address) ?? [];
      const isGone = mayBeGone && !!only?.node.attributes.id && !targetIds.has(only.node.attributes.id);
      const isDecided = !after || today.length === 1 || isGone;
      return only && !other && isDecided && !taken.has(only.node) && fits(only.node, today[0]?.node, address);
    });
    const [address, [chosen] = []] = candidates[Math.floor(random() * candidates.length)] ?? [];
    if (chosen) taken.add(chosen.node);
    return address;
  };
  const neighbour = (index: typeof before | undefined, address: string) => {
    const { node, parent } = index?.get(address)?.[0] ?? {};
    const next = node && parent?.children[parent.children.indexOf(node) + 1];
    return { next, address: [parent?.attributes, next?.tag, next?.attributes].map((it) => JSON.stringify(it)).join() };
  };
  const keepsNeighbour = (_: Node, today: Node | undefined, address: string) =>
    !after ||
    (!!today &&
      neighbour(before, address).address === neighbour(after, address).address &&
      !taken.has(neighbour(before, address).next ?? source));
  const isNamedLeaf = (old: Node, today?: Node) =>
    !!old.attributes.id && old.children.length + (today?.children.length ?? 0) === 0;
  const hasClass = (old: Node) => !!old.attributes.id && !!old.attributes.class;

  const moved = pick(isNamedLeaf);
  const isInScope = (address: string) => address.split("#")[0] === moved?.split("#")[0];
  const edits = [
    deleteEdit(pick(isNamedLeaf)),
    moveEdit(
      moved,
      pick((old, today, address) => isNamedLeaf(old, today) && isInScope(address)),
    ),
    insertEdit(pick(keepsNeighbour), make("Panel", { id: "ReplayOwn" }, make("Label", { text: "replay" }))),
    insertEdit(pick(keepsNeighbour), make("Label", { class: "ReplayUnnamed", text: "unnamed" })),
    attributeEdit(pick(hasClass, true), "class", "ReplayClass"),
    attributeEdit(pick(hasClass), "class", undefined),
    attributeEdit(
      pick((old) => !old.attributes.id),
      "replay",
      "on an unnamed panel",
    ),
    sectionEdit("styles", make("include", { src: `s2r://${OWN_STYLE}` })),
    sectionEdit("scripts", make("include", { src: `s2r://${OWN_SCRIPT}` })),
    sectionEdit("snippets", make("snippet", { name: "ReplaySnippet" }, make("Panel", { class: "ReplayTop" }))),
  ];
  return edits.filter((edit) => edit !== undefined);
}

const locate = (layout: Node, address: string) => addresses(layout).get(address)?.[0];
const has = (layout: Node, wanted: Node) =>
  everyNode(layout).some(
    (node) => node.children.length === wanted.children.length && JSON.stringify(node) === JSON.stringify(wanted),
  );

function attributeEdit(address: string | undefined, name: string, value: string | undefined): LayoutEdit | undefined {
  if (!address) return undefined;
  return {
    apply(layout) {
      const { node } = locate(layout, address) ?? {};
      if (node && value) node.attributes[name] = value;
      else if (node) delete node.attributes[name];
      return !!node;
    },
    survives: (layout) => !value || everyNode(layout).some((node) => node.attributes[name] === value),
  };
}

function insertEdit(address: string | undefined, panel: Node): LayoutEdit | undefined {
  if (!address) return undefined;
  return {
    apply(layout) {
      const found = locate(layout, address);
      found?.parent.children.splice(found.parent.children.indexOf(found.node) + 1, 0, structuredClone(panel));
      return !!found;
    },
    survives: (layout) => has(layout, panel),
  };
}

function deleteEdit(address: string | undefined): LayoutEdit | undefined {
  if (!address) return undefined;
  return {
    apply(layout, isRepair) {
      const found = locate(layout, address);
      if (!found) return false;
      const { style } = found.node.attributes;
      if (isRepair)
        found.node.attributes.style = `${style ? `${style.trim().replace(/;?$/, ";")} ` : ""}visibility: collapse;`;
      else found.parent.children = found.parent.children.filter((node) => node !== found.node);
      return true;
    },
    survives: () => true,
  };
}

function moveEdit(address: string | undefined, into: string | undefined): LayoutEdit | undefined {
  if (!address || !into) return undefined;
  return {
    apply(layout) {
      const [found, host] = [locate(layout, address), locate(layout, into)];
      if (!found || !host) return false;
      found.parent.children = found.parent.children.filter((node) => node !== found.node);
      return host.node.children.push(found.node) > 0;
    },
    survives: () => true,
  };
}

function sectionEdit(tag: string, entry: Node): LayoutEdit {
  return {
    apply(layout) {
      const order = ["styles", "scripts", "snippets"];
      const section = layout.children.find((node) => node.tag === tag) ?? make(tag);
      const place = layout.children.findIndex((node) => !order.slice(0, order.indexOf(tag)).includes(node.tag));
      if (!layout.children.includes(section)) layout.children.splice(place, 0, section);
      return section.children.push(structuredClone(entry)) > 0;
    },
    survives: (layout) => has(layout, entry),
  };
}
