import type { Fingerprint } from "@modmend/history";
import { ENGLISH, inLanguage, languageOf } from "../token-paths.js";
import { stemOf } from "../token-tree.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence } from "./evidence.js";

/** An edited token that today's file does not have, and where the game has it now, if anywhere. */
export interface RetiredToken {
  readonly key: string;
  readonly now: { readonly path: string; readonly id: string } | undefined;
  /** True when its text may as well be the game's own, from a build that is not on record. */
  readonly mayBeStale: boolean;
}

/** Whether today's file lacks a token that it once had. With no history, any that it lacks may be such a one. */
export function mayBeRetired(id: string, { own, english }: Pick<GameEvidence, "own" | "english">): boolean {
  if (english.today?.print.get(id) || own.today?.print.get(id)) return false;
  const known = [own.series, english.series].filter((series) => series !== undefined);
  return known.length === 0 || known.some(({ versions }) => versions.some(({ fingerprint }) => fingerprint.get(id)));
}

/** Finds, among `edited`, the tokens that the game once had in this file. One that the mod already redefines is left out. */
export function retiredTokens(
  path: string,
  edited: readonly string[],
  contribution: Contribution,
  game: GameEvidence,
): RetiredToken[] {
  const { own, english } = game;
  const { copy, tokens, edits, placement } = contribution;
  const gone = edited.filter((id) => tokens.has(id) && mayBeRetired(id, game));
  if (gone.length === 0) return [];
  const here = inLanguage(path, ENGLISH);
  const hasHistory = Boolean(own.series ?? english.series);
  const before = placement.versions[0]?.fingerprint;
  const mayBeRenamed = before && (own === english || placement.kind === "translation");
  let renames: Map<string, string> | undefined;
  const renamed = (id: string) => {
    if (mayBeRenamed) renames ??= renamedKeys(before, english.today?.print);
    const successor = renames?.get(id);
    return successor === undefined ? undefined : { path: here, id: successor };
  };

  return gone.flatMap((id) => {
    const home = homeOf(stemOf(id), here, game.englishFiles) ?? renamed(id);
    // With no history at all, a token that the game has elsewhere most likely went there.
    if (!hasHistory && !home && !edits.base.get(id)) return [];
    const now = home && { ...home, path: inLanguage(home.path, languageOf(path)) };
    const isRedefined = now && (now.path === path ? tokens : copy.otherFiles?.get(now.path))?.has(now.id);
    const mayBeStale = placement.kind === "snapshot" && placement.state !== "matched" && !edits.base.get(id);
    return isRedefined ? [] : [{ key: tokens.get(id)?.key ?? id, now, mayBeStale }];
  });
}

function homeOf(stem: string, here: string, files: GameEvidence["englishFiles"]) {
  for (const path of [here, ...files.keys()]) {
    const id = files.get(path)?.get(stem);
    if (id !== undefined) return { path, id };
  }
  return undefined;
}

/** Pairs a key that went with one that came, when each is the only token of its file with that very text. */
function renamedKeys(before: Fingerprint, today: Fingerprint | undefined): Map<string, string> {
  const now = uniqueTexts(today);
  const renames = new Map<string, string>();
  for (const [text, id] of uniqueTexts(before)) {
    const successor = now.get(text);
    if (id && successor && !before.get(successor) && areAlike(id, successor)) renames.set(id, successor);
  }
  return renames;
}

// Unrelated tokens can have one short text, so the names must share more than half of the shorter one's words.
function areAlike(id: string, other: string): boolean {
  const wordsOf = (name: string) => new Set(name.split(/[^a-z\d]+/));
  const [ours, theirs] = [wordsOf(id), wordsOf(other)];
  return [...ours].filter((word) => theirs.has(word)).length * 2 > Math.min(ours.size, theirs.size);
}

function uniqueTexts(print: Fingerprint | undefined): Map<string, string | undefined> {
  const ids = new Map<string, string | undefined>();
  for (const [index, id] of print?.names().entries() ?? []) {
    const text = print?.children[index]?.digest ?? "";
    ids.set(text, ids.has(text) ? undefined : id);
  }
  return ids;
}
