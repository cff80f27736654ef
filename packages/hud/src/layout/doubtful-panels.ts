import type { Fingerprint } from "@modmend/history";
import type { Assessment } from "../compare/assess.js";
import { align } from "../tree/align.js";
import { sameContent } from "../tree/content.js";
import { makeDictionary, restoreTree, wordsIn } from "../tree/outline.js";
import { type Part, subtree } from "../tree/part.js";
import { layoutDialect } from "./dialect.js";
import type { Gap } from "./gaps.js";

/**
 * The missing panels that may be newer than the mod or deleted by its author, where no other question covers that. One
 * that wraps a panel of the mod's is left out, since hiding it would hide that too.
 */
export function doubtfulPanels({ copy, gaps, trees, wasDeleted }: Assessment): Gap[] {
  const { replayable, bases, rivals = [] } = copy.baseline;
  const [base] = bases;
  const open = gaps.filter(({ kind, part }) => kind === "id" && !wasDeleted(part));
  if (open.length === 0) return [];
  const { forward } = align(trees.game, trees.mod, layoutDialect);
  const whole = open.filter(({ part }) => !subtree(part).some((it) => forward.has(it)));
  if (!replayable || whole.length === 0) return whole;
  const explained = new Set(base && soleAdditions(base, rivals, trees.game));
  return whole.filter(({ part }) => explained.has(part));
}

/** Where a larger version is just the base plus one panel, the author may have deleted that panel. Gives its parts today. */
function soleAdditions(base: Fingerprint, rivals: readonly Fingerprint[], game: Part): Part[] {
  if (rivals.length === 0) return [];
  const dictionary = makeDictionary(wordsIn(game));
  const smaller = restoreTree(base, dictionary);
  return rivals.flatMap((rival) => {
    const larger = restoreTree(rival, dictionary);
    const added = firstDifference(larger, smaller);
    if (!added || !sameContent(without(larger, added), smaller)) return [];
    const today = align(larger, game, layoutDialect).forward;
    return subtree(added).flatMap((part) => today.get(part) ?? []);
  });
}

function firstDifference(larger: Part, smaller: Part): Part | undefined {
  for (const [index, part] of larger.children.entries()) {
    const other = smaller.children[index];
    if (other && sameContent(part, other)) continue;
    return other && larger.children.length === smaller.children.length ? firstDifference(part, other) : part;
  }
  return undefined;
}

function without(tree: Part, part: Part): Part {
  return { ...tree, children: tree.children.filter((it) => it !== part).map((it) => without(it, part)) };
}
