import { align } from "../tree/align.js";
import { idOf, type Part, subtree } from "../tree/part.js";
import { isPanel, layoutDialect, sectionOf } from "./dialect.js";
import { findGaps } from "./gaps.js";

const COLLAPSE = "visibility: collapse;";

export interface GraftOptions {
  /** Whether one of today's parts, if the mod lacks it, was deleted by the author. */
  isDeleted(part: Part): boolean;
  /** Today's panels whose type is left as the mod has it. */
  keepsType: ReadonlySet<Part>;
}

interface Node {
  shell: Part;
  parent: Node | undefined;
  children: Node[];
}

/**
 * Gives a layout every id and snippet of today's, with today's types. None of the mod's panels is removed. One that
 * today's layout has inside a missing panel is moved into it, so that no id is doubled.
 */
export function graft(original: Part, game: Part, { isDeleted, keepsType }: GraftOptions): Part {
  const layout = withTopIds(original, game);
  const { forward } = align(game, layout, layoutDialect);
  const gaps = findGaps(layout, game);
  const wanted = new Map(gaps.map((gap) => [gap.part, gap.kind]));
  const nodes = new Map<Part, Node>();
  const open = (shell: Part, parent?: Node): Node => {
    const node: Node = { shell, parent, children: [] };
    node.children = shell.children.map((child) => open(child, node));
    nodes.set(shell, node);
    return node;
  };
  const top = open(layout);
  const copies = new Map<Part, Node>();
  const nodeOf = (today: Part) => copies.get(today) ?? nodes.get(forward.get(today) ?? game);
  const isNeeded = (today: Part): boolean =>
    !forward.has(today) && (wanted.has(today) || today.children.some(isNeeded));

  function copy(today: Part, parent: Node, hidden: boolean): Node {
    const hides = !hidden && isPanel(today) && isDeleted(today);
    const node: Node = { shell: hides ? collapsed(today) : today, parent, children: [] };
    copies.set(today, node);
    for (const child of today.children) {
      const own = forward.has(child) ? nodeOf(child) : undefined;
      if (!own) node.children.push(copy(child, node, hidden || hides));
      // What the author took out of a panel before deleting it stays out, and in sight.
      else if (!hidden && !hides && !holds(own, node) && own.parent && isPanel(own.parent.shell)) {
        own.parent.children = own.parent.children.filter((sibling) => sibling !== own);
        own.parent = node;
        node.children.push(own);
      }
    }
    return node;
  }

  for (const today of subtree(game)) {
    const node = forward.has(today) ? nodeOf(today) : undefined;
    if (!node) continue;
    if (wanted.get(today) === "id") node.shell = withValue(node.shell, "id", idOf(today) ?? "");
    if (wanted.has(today) && !keepsType.has(today)) node.shell = { ...node.shell, tag: today.tag };
    for (const [index, child] of today.children.entries()) {
      if (!isNeeded(child)) continue;
      const added = copy(child, node, false);
      const siblings = (parts: readonly Part[]) => parts.map(nodeOf).filter((it) => it?.parent === node);
      const [elder, younger] = [
        siblings(today.children.slice(0, index)).at(-1),
        siblings(today.children.slice(index + 1))[0],
      ];
      const position = elder ? node.children.indexOf(elder) + 1 : younger ? node.children.indexOf(younger) : undefined;
      // The sections of a layout come before its panel, in a fixed order.
      node.children.splice(
        (node === top ? younger && node.children.indexOf(younger) : position) ?? node.children.length,
        0,
        added,
      );
    }
  }
  const close = ({ shell, children }: Node): Part => ({ ...shell, children: children.map(close) });
  return close(top);
}

/** Keeps some of today's panels out of sight in a layout that has them. */
export function withCollapsed(layout: Part, game: Part, panels: readonly Part[]): Part {
  if (panels.length === 0) return layout;
  const { forward } = align(game, layout, layoutDialect);
  const hidden = new Set(panels.map((panel) => forward.get(panel)));
  const visit = (part: Part): Part =>
    hidden.has(part) ? collapsed(part) : { ...part, children: part.children.map(visit) };
  return visit(layout);
}

function holds(ancestor: Node, node: Node | undefined): boolean {
  return node !== undefined && (node === ancestor || holds(ancestor, node.parent));
}

/** A snippet's top panel cannot be wrapped or moved, so it takes today's id even where it has another. */
function withTopIds(layout: Part, game: Part): Part {
  const nameOf = (snippet: Part) => layoutDialect.label(snippet, snippet);
  const tops = new Map(sectionOf(game, "snippets").map((snippet) => [nameOf(snippet), snippet.children[0]]));
  const renamed = (snippet: Part): Part => {
    const [ours, today] = [snippet.children[0], tops.get(nameOf(snippet))];
    const id = today && idOf(today);
    if (!ours || !id || !idOf(ours) || subtree(ours).some((part) => idOf(part) === id)) return snippet;
    return { ...snippet, children: [{ ...withValue(ours, "id", id), tag: today.tag }] };
  };
  if (sectionOf(layout, "snippets").every((snippet) => renamed(snippet) === snippet)) return layout;
  const children = layout.children.map((part) =>
    part.tag === "snippets" ? { ...part, children: part.children.map(renamed) } : part,
  );
  return { ...layout, children };
}

// A style attribute outranks every rule of every sheet.
function collapsed(panel: Part): Part {
  const style = panel.attributes.find(({ name }) => name === "style")?.value.trim() ?? "";
  return withValue(panel, "style", `${style.replace(/[^;]$/, "$&;")} ${COLLAPSE}`.trim());
}

function withValue(part: Part, name: string, value: string): Part {
  const index = part.attributes.findIndex((attribute) => attribute.name === name);
  const attributes = part.attributes.toSpliced(index < 0 ? part.attributes.length : index, 1, { name, value });
  return { ...part, attributes };
}
