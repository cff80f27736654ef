import { remember } from "@modmend/binary/internal";
import { findGaps, type Gap } from "../layout/gaps.js";
import { applyChanges } from "../tree/apply-changes.js";
import { sameContent } from "../tree/content.js";
import { type Changes, findChanges, type Trees } from "../tree/find-changes.js";
import { traceLineage } from "../tree/lineage.js";
import { makeDictionary, restoreTree, wordsIn } from "../tree/outline.js";
import { idOf, type Part } from "../tree/part.js";
import type { Comparison, ModCopy } from "./comparison.js";
import { dialectOf } from "./panorama-file.js";

/** What one copy is, against today's file. */
export interface Assessment {
  readonly copy: ModCopy;
  readonly trees: Trees;
  /** The author's changes, where the baseline is known. */
  readonly changes: Changes | undefined;
  /** What a layout lacks. */
  readonly gaps: readonly Gap[];
  /** Whether nothing says that the game has changed the file since the copy was made. */
  readonly isCurrent: boolean;
  /** Whether every plausible baseline had one of today's parts with the same id and type. */
  predatesMod(part: Part): boolean;
  /** Whether one of today's parts, if the mod lacks it, was deleted by the author. The game may since have retyped it. */
  wasDeleted(part: Part): boolean;
}

// Three rules ask about each copy, and the answer depends on nothing else.
const assessor = /* @__PURE__ */ remember((game: Comparison["game"]) =>
  remember((copy: ModCopy) => assessAfresh(copy, game)),
);

export function assess(copy: ModCopy, { game }: Comparison): Assessment {
  return assessor(game)(copy);
}

function assessAfresh(copy: ModCopy, game: Comparison["game"]): Assessment {
  const dialect = dialectOf(game.path);
  const { bases, replayable, provesDeletions } = copy.baseline;
  const dictionary = makeDictionary(bases.length > 0 ? [...wordsIn(copy.tree), ...wordsIn(game.tree)] : []);
  const lineage = traceLineage(
    copy.tree,
    bases.map((base) => restoreTree(base, dictionary)),
    game.tree,
    dialect,
  );
  const inEveryBase = (part: Part) => lineage.gameOrigins(part).length === bases.length;
  const wasInBase = (part: Part) => provesDeletions && inEveryBase(part);
  const hadItsId = (part: Part) =>
    provesDeletions && inEveryBase(part) && lineage.gameOrigins(part).every((origin) => idOf(origin) === idOf(part));
  const predatesMod = (part: Part) => hadItsId(part) && lineage.gameOrigins(part).every(({ tag }) => tag === part.tag);
  const wasDeleted = (part: Part) => (lineage.toGame.backward.has(part) ? predatesMod(part) : hadItsId(part));
  const provesLoss = (part: Part) => provesDeletions && lineage.origins(part).length === bases.length;
  const trees = { mod: copy.tree, game: game.tree, lineage, dialect, wasInBase, provesLoss };
  const gaps = dialect.kind === "layout" ? findGaps(copy.tree, game.tree) : [];

  const isToday = ({ digest }: { digest: string }) => digest === game.fingerprint.digest;
  const mayBeToday = replayable ? provesDeletions && bases.every(isToday) : bases.length === 0 || bases.some(isToday);
  const changes = replayable ? findChanges(trees) : undefined;
  // The game's changes may all lie in what the author deleted or overwrote.
  const missesNothing = () => !!changes && sameContent(applyChanges(game.tree, [changes], dialect).tree, copy.tree);
  const isOmission = ({ part }: Gap) => predatesMod(part);
  const lacksNothing = copy.retiredIncludes.length === 0 && gaps.every(isOmission);
  const isCurrent = lacksNothing && (mayBeToday || missesNothing());
  return { copy, trees, changes, gaps, isCurrent, predatesMod, wasDeleted };
}

/** Whether a layout needs more than a replay to be sure of loading. */
export function isLacking({ copy, gaps, isCurrent }: Assessment): boolean {
  return !isCurrent && gaps.length + copy.retiredIncludes.length > 0;
}

/** Whether the game may exit when it loads the copy as it is. */
export function risksCrash({ copy, gaps, isCurrent }: Assessment): boolean {
  return !isCurrent && (copy.retiredIncludes.length > 0 || gaps.some(({ kind }) => kind !== "type"));
}
