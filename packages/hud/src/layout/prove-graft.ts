import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { idOf, type Part, subtree } from "../tree/part.js";
import { isPanel } from "./dialect.js";
import { findGaps, isWellFormed, scopesOf } from "./gaps.js";
import { type GraftOptions, graft } from "./graft.js";

/** Grafts, and checks the result afresh. */
export function proveGraft(layout: Part, game: Part, options: GraftOptions): Proof<{ grafted: Part }> {
  if (!isWellFormed(layout)) return refuse("no-top-panel");
  const [ours = [], today = []] = [layout, game].map((tree) => scopesOf(tree).get(""));
  const ids = new Set(today.flatMap((part) => idOf(part) ?? []));
  if (ours[0]?.tag !== today[0]?.tag && ids.size > 0 && !ours.some((part) => ids.has(idOf(part) ?? ""))) {
    return refuse("unrelated-layout", { found: ours[0]?.tag, expected: today[0]?.tag });
  }
  const grafted = graft(layout, game, options);
  const left = findGaps(grafted, game).filter(({ part }) => !options.keepsType.has(part));
  const panels = (tree: Part) => subtree(tree).filter(isPanel).length;
  if (left.length > 0 || !isWellFormed(grafted) || panels(grafted) < panels(layout)) {
    return refuse("graft-incomplete", { place: left[0]?.name ?? "a top panel" });
  }
  return proven({ grafted });
}
