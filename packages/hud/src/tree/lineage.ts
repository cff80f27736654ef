import { align } from "./align.js";
import { sameOwnContent } from "./content.js";
import { outOfOrder } from "./order.js";
import { Pairs } from "./pairs.js";
import { type Dialect, idOf, nameParts, type Part, parentsIn, subtree } from "./part.js";

/** How a mod's tree and today's both descend from the versions that the mod may have been made from. */
export interface Lineage {
  /** From the mod's parts to today's. */
  readonly toGame: Pairs;
  /** A mod part's counterparts, one for each base that has it. None means that the author added it. */
  origins(part: Part): Part[];
  /** The same for one of today's parts. None means that the game added it. */
  gameOrigins(part: Part): Part[];
  /** Whether a mod's part has another parent, or another place among its siblings, than in every base that has it. */
  isMoved(part: Part): boolean;
}

export function traceLineage(mod: Part, bases: readonly Part[], game: Part, dialect: Dialect): Lineage {
  const lines = bases.map((base) => {
    const fromMod = align(mod, base, dialect);
    return { fromMod, fromGame: align(game, base, dialect), moved: movedParts(mod, fromMod.forward) };
  });
  const toGame = new Pairs();
  toGame.add(mod, game);
  for (const { fromMod, fromGame } of lines) {
    fromMod.forward.forEach((origin, part) => {
      const today = fromGame.backward.get(origin);
      if (today) toGame.add(part, today);
    });
  }
  const lineage: Lineage = {
    toGame,
    origins: (part) => lines.map(({ fromMod }) => fromMod.forward.get(part)).filter(isPart),
    gameOrigins: (part) => lines.map(({ fromGame }) => fromGame.forward.get(part)).filter(isPart),
    isMoved: (part) => lines.every(({ fromMod, moved }) => !fromMod.forward.has(part) || moved.has(part)),
  };
  pairNewcomers(mod, game, lineage, dialect);
  return lineage;
}

function isPart(part: Part | undefined): part is Part {
  return part !== undefined;
}

function movedParts(mod: Part, forward: ReadonlyMap<Part, Part>): Set<Part> {
  const moved = new Set<Part>();
  for (const parent of subtree(mod)) {
    const before = forward.get(parent)?.children ?? [];
    if (parent.children.every((child, index) => index < before.length && forward.get(child) === before[index]))
      continue;
    const positions = new Map<Part, number>();
    before.forEach((child, index) => void positions.set(child, index));
    const positionOf = (child: Part) => positions.get(forward.get(child) ?? mod) ?? -1;
    const stayed = parent.children.filter((child) => positionOf(child) >= 0);
    for (const child of parent.children) if (positionOf(child) < 0) moved.add(child);
    for (const child of outOfOrder(stayed, positionOf)) moved.add(child);
  }
  return moved;
}

/** What no base has may be in both trees all the same: the author copied it in, or the mod's own build is unknown. */
function pairNewcomers(mod: Part, game: Part, lineage: Lineage, dialect: Dialect): void {
  const { toGame } = lineage;
  const isFree = (part: Part) => !toGame.forward.has(part);
  const newcomers = subtree(mod).filter(isFree);
  if (newcomers.length === 0 || subtree(game).every((part) => toGame.backward.has(part))) return;
  const direct = align(mod, game, dialect);
  const [modParents, gameParents] = [parentsIn(mod), parentsIn(game)];
  const [modNames, gameNames] = [nameParts(mod, dialect), nameParts(game, dialect)];
  for (const part of newcomers) {
    const [today, parent] = [direct.forward.get(part), modParents.get(part)];
    if (!today || !parent || !isFree(part)) continue;
    const isSibling = toGame.forward.get(parent) === gameParents.get(today);
    const hasIdentity =
      dialect.kind === "layout"
        ? (idOf(part) && idOf(part) === idOf(today)) || (isSibling && dialect.label(part, parent))
        : part.tag.startsWith("@") && modNames.get(part) === gameNames.get(today);
    if (hasIdentity || (isSibling && sameOwnContent(part, today))) toGame.add(part, today);
  }
}
