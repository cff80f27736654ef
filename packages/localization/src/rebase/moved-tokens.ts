import { remember } from "@modmend/binary/internal";
import type { Fingerprint, Series } from "@modmend/history";
import { areAlikeNames } from "@modmend/history/internal";
import { ENGLISH, inLanguage, languageOf } from "../token-paths.js";
import { stemOf } from "../token-tree.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence } from "./evidence.js";

/** An edited token that today's file does not have, and where the game has it now, if anywhere. */
export interface RetiredToken {
  readonly id: string;
  readonly key: string;
  readonly now: { readonly path: string; readonly id: string } | undefined;
  /** True when its text may as well be the game's own, from a build that is not on record. */
  readonly mayBeStale: boolean;
}

/** Whether today's file lacks a token that it once had. With no history, any that it lacks may be such a one. */
export function mayBeRetired(id: string, { own, english }: GameEvidence): boolean {
  if (english.today?.print.get(id) || own.today?.print.get(id)) return false;
  if (!own.series && !english.series) return true;
  return everHad(own.series, id) || everHad(english.series, id);
}

function everHad(series: Series | undefined, id: string): boolean {
  return series?.versions.some(({ fingerprint }) => fingerprint.get(id)) ?? false;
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
  const gone = edited.filter((id) => mayBeRetired(id, game) && tokens.has(id));
  if (gone.length === 0) return [];
  const here = inLanguage(path, ENGLISH);
  const hasHistory = Boolean(own.series ?? english.series);
  const before = placement.versions[0]?.fingerprint;
  const mayBeRenamed = before && (own === english || placement.kind === "translation");
  const today = english.today?.print;
  const renamed = (id: string) => {
    const successor = mayBeRenamed && today ? successorOf(id, before, today) : undefined;
    return successor === undefined ? undefined : { path, id: successor };
  };
  const homes = [...new Set([here, ...(copy.otherFiles?.english.keys() ?? [])])].map((home) => ({
    path: inLanguage(home, languageOf(path)),
    ids: copy.otherFiles?.english.get(home),
  }));

  return gone.flatMap((id) => {
    const now = homeOf(stemOf(id), homes) ?? renamed(id);
    // With no history at all, a token that the game has elsewhere most likely went there.
    if (!hasHistory && !now && !edits.base.get(id)) return [];
    const isRedefined = now && (now.path === path ? tokens : copy.otherFiles?.own.get(now.path))?.has(now.id);
    const mayBeStale = placement.kind === "snapshot" && placement.state !== "matched" && !edits.base.get(id);
    return isRedefined ? [] : [{ id, key: tokens.get(id)?.key ?? id, now, mayBeStale }];
  });
}

function homeOf(stem: string, homes: readonly { path: string; ids: ReadonlyMap<string, string> | undefined }[]) {
  for (const home of homes) {
    const id = home.ids?.get(stem);
    if (id !== undefined) return { path: home.path, id };
  }
  return undefined;
}

/** The key that came when `id` went, if each is the only token of its file with that very text. */
function successorOf(id: string, before: Fingerprint, today: Fingerprint): string | undefined {
  const text = before.get(id)?.digest;
  const successor = text && uniqueTexts(today).get(text);
  // Unrelated tokens can have one short text, so the names must be alike too.
  if (!id || !successor || before.get(successor) || !areAlikeNames(id, successor)) return undefined;
  return uniqueTexts(before).get(text) === id ? successor : undefined;
}

// Every translation of a file is compared with the same English.
const uniqueTexts = /* @__PURE__ */ remember((print: Fingerprint) => {
  const ids = new Map<string, string | undefined>();
  print.names().forEach((id) => {
    const text = print.get(id)?.digest ?? "";
    ids.set(text, ids.has(text) ? undefined : id);
  });
  return ids;
});
