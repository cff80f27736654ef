import type { Fingerprint, TreeAdapter } from "@modmend/history";
import { plainTree } from "@modmend/history";
import { type Conflict, withMembers } from "@modmend/history/internal";
import type { Question } from "@modmend/rule/internal";
import { mergeDecisions } from "@modmend/rule/internal";
import type { Token, TokenFileContent } from "../token-file/token-file.js";
import { languageOf } from "../token-paths.js";
import { byId } from "../token-tree.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence, TextEvidence } from "./evidence.js";
import { emptyPrint } from "./place-copy.js";

const MAX_QUOTED = 80;

/** Today's file with every mod's edits. */
export interface MergedText {
  /** The hash of each token's text. */
  readonly print: Fingerprint;
  readonly conflicts: readonly Conflict[];
  readonly questions: readonly Question[];
  /** The tokens themselves. Absent when only a game summary is at hand. */
  readonly tokens: ReadonlyMap<string, Token> | undefined;
}

export function mergeText(
  contributions: readonly Contribution[],
  evidence: TextEvidence,
  game: GameEvidence,
): MergedText {
  const own = byId(game.own.today?.file?.tokens ?? []);
  // A translation differs from the game's text everywhere, so a change of the game's is no conflict with it.
  const inPlace = evidence.inPlace && contributions.every(({ placement }) => placement.kind === "snapshot");
  const { merged: merge, questions } = mergeDecisions(
    { ...evidence, inPlace },
    game.own.today?.print ?? emptyPrint(),
    contributions,
    {
      // Text that nothing asks for does no harm, and a mod's own layouts or tables may still ask for it.
      keepsRemoved: () => true,
      describe({ path, claims }) {
        const id = String(path[0]);
        const rivals = contributions.filter(({ copy }) => claims.some(({ mod }) => mod === copy.mod.id));
        const tokens = [...rivals.map((it) => it.tokens.get(id)), own.get(id)];
        const values = () => tokens.map((token) => token && quote(token.value));
        return { place: id, name: tokens.findLast(Boolean)?.key ?? id, values };
      },
    },
  );
  const isEdited = (id: string) => contributions.some(({ edited }) => edited.has(id));
  const inEnglish = [
    ...contributions.flatMap(({ english }) => english).filter((id) => !merge.fingerprint.get(id)),
    ...contributions.flatMap(({ englishByChoice }) => englishByChoice),
  ].filter((id) => !isEdited(id));
  const englishLeaves = inEnglish
    .map((id) => [id, game.english.today?.print.get(id)] as const)
    .filter(([, leaf]) => leaf);
  const print = withMembers(merge.fingerprint, new Map(englishLeaves));
  if ([game.own.today, game.english.today].some((text) => text && !text.file))
    return { print, conflicts: merge.conflicts, questions, tokens: undefined };

  const english = inEnglish.length > 0 ? byId(game.english.today?.file?.tokens ?? []) : new Map<string, Token>();
  // The merge only picks whole members, so the tokens can stand for their texts.
  const trees = new Map(contributions.map(({ copy, tokens }) => [copy.mod.id, tokens]));
  const picked = merge.build<unknown>(plainTree as TreeAdapter<unknown>, own, trees) as ReadonlyMap<string, Token>;
  const staysEnglish = new Set(inEnglish);
  const tokens = new Map<string, Token>();
  for (const source of [own, ...contributions.map((it) => it.tokens)]) {
    source.forEach((token, id) => {
      const value = ((staysEnglish.has(id) && english.get(id)) || picked.get(id))?.value;
      if (value !== undefined && !tokens.has(id)) tokens.set(id, value === token.value ? token : { ...token, value });
    });
  }
  return { print, conflicts: merge.conflicts, questions, tokens };
}

function quote(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_QUOTED + 2).replaceAll("\n", " ")];
  return `"${characters.slice(0, MAX_QUOTED).join("")}${characters.length > MAX_QUOTED ? "…" : ""}"`;
}

/** The merged file has the header of the game's, or else of the first mod's. */
export function withHeader(
  tokens: ReadonlyMap<string, Token>,
  path: string,
  models: (TokenFileContent | undefined)[],
): TokenFileContent {
  const { root, language = languageOf(path), settings } = models.find(Boolean) ?? {};
  return { root, language, settings, tokens: [...tokens.values()] };
}
