import type { Baseline, EditSet, Fingerprint } from "@modmend/history";
import { fingerprint, isUnchanged, matchBaseline, narrowEdits, plainTree } from "@modmend/history";
import type { CopyAge } from "@modmend/rule/internal";
import type { GameEvidence, LanguageEvidence } from "./evidence.js";

/**
 * - `snapshot`: the game's file of that language, with some edits.
 * - `translation`: the English file, with most of its text replaced.
 * - `fragment`: a few tokens of the author's own, and no copy of anything.
 */
export type CopyKind = "snapshot" | "translation" | "fragment";

/** What a copy is, and what it was made from. */
export interface Placement extends Pick<Baseline, "state" | "builds" | "versions" | "edits"> {
  readonly kind: CopyKind;
}

export function emptyPrint(): Fingerprint {
  return fingerprint(plainTree, {});
}

/** Decides what a copy is from its content alone: a file's name does not tell, as Arabic ships in English files. */
export function placeCopy(mod: Fingerprint, game: GameEvidence, age?: CopyAge): Placement {
  const { own, english } = game;
  const match = (language: LanguageEvidence, by: "values" | "keys") => matchBaseline(mod, { ...language, ...age, by });
  const ids = mod.names();
  if (ids.length === 0 || (!own.today && !english.today)) return fragment(mod, game);

  const byValues = own.today && match(own, "values");
  const isNative = shippedBy(mod, own, byValues);
  if (own === english && byValues && ids.filter(isNative).length * 2 >= ids.length)
    return snapshot(mod, byValues, game);

  const byKeys = matchTranslation(match(english, "keys"), () => match(english, "values"));
  if (own !== english && byValues) {
    const isEnglish = shippedBy(mod, english, byKeys);
    const inLanguage = ids.filter((id) => !isEnglish(id));
    const native = inLanguage.filter(isNative).length;
    const isWholeCopy = ids.every(isNative);
    if (isWholeCopy || (native > 0 && native * 2 >= inLanguage.length)) return snapshot(mod, byValues, game);
  }
  const nearest = byKeys.versions[0]?.fingerprint ?? english.today?.print;
  const isWhole = nearest && sharedKeys(mod, nearest) * 2 >= nearest.size;
  if (!isWhole && ids.length < MIN_TRANSLATED_TOKENS) return fragment(mod, game);
  // A translator's stray or missing key cannot be told from a build that we never saw.
  const isExact = english.declared || (byKeys.distance === 0 && nearest?.size === ids.length);
  return {
    ...byKeys,
    kind: "translation",
    state: byKeys.state === "matched" && !isExact ? "approximate" : byKeys.state,
  };
}

/** A file with this many tokens of its own is a translation even where it covers less than half of the English. */
const MIN_TRANSLATED_TOKENS = 500;
/** Past this many, missing tokens are more likely a trimmed file than a wish to blank the game's text. */
const MAX_DELETED_TOKENS = 100;

/** Where every version has the same keys, and the copy has not quite those, only the English left in it can date it. */
function matchTranslation(byKeys: Baseline, byValues: () => Baseline): Baseline {
  const fallback = byKeys.state === "unavailable" ? byValues() : undefined;
  if (fallback?.state !== "matched" && fallback?.state !== "approximate") return byKeys;
  return { ...fallback, state: "approximate", edits: withoutDeletions(fallback.edits) };
}

function shippedBy(mod: Fingerprint, { today }: LanguageEvidence, baseline: Baseline | undefined) {
  const prints = [today?.print, ...(baseline?.versions ?? []).map((version) => version.fingerprint)];
  return (id: string) => prints.some((print) => isUnchanged(mod.get(id), print?.get(id)));
}

function sharedKeys(mod: Fingerprint, version: Fingerprint): number {
  return version.names().filter((id) => mod.get(id)).length;
}

function snapshot(mod: Fingerprint, baseline: Baseline, game: GameEvidence): Placement {
  const { base } = baseline.edits;
  const lacking = base.size - sharedKeys(mod, base);
  // With no older version to compare, a token that the copy lacks may simply be newer than the copy.
  const oldest = game.own.series?.versions[0]?.fingerprint ?? game.own.today?.print;
  const mostDeleted = isUnchanged(base, oldest) ? 0 : Math.min(MAX_DELETED_TOKENS, base.size / 2);
  if (lacking <= mostDeleted || game.own.declared) return { ...baseline, kind: "snapshot" };
  return { ...baseline, kind: "snapshot", state: "approximate", edits: withoutDeletions(baseline.edits) };
}

export function withoutDeletions(edits: EditSet): EditSet {
  return narrowEdits(edits, ({ kind }) => kind !== "removed");
}

function fragment(mod: Fingerprint, { own }: GameEvidence): Placement {
  const { edits } = matchBaseline(mod, {});
  const withoutToday = narrowEdits(edits, ({ path }) => !isUnchanged(mod.at(path), own.today?.print.at(path)));
  return { kind: "fragment", state: "unavailable", builds: [], versions: [], edits: withoutToday };
}
