import { type Conflict, type Fingerprint, mergeEdits, type PlainTree, plainTree } from "@modmend/history";
import { answerTo } from "@modmend/rule";
import type { Token, TokenFileContent } from "../token-file/token-file.js";
import { languageOf } from "../token-paths.js";
import { byId, valuesOf } from "../token-tree.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence, TextEvidence } from "./evidence.js";
import { emptyPrint } from "./place-copy.js";
import { conflictChoices } from "./questions.js";

/** Today's file with every mod's edits. */
export interface MergedText {
  /** The hash of each token's text. */
  readonly leaves: ReadonlyMap<string, Fingerprint>;
  readonly conflicts: readonly Conflict[];
  /** The tokens themselves. Absent when only a baseline file is at hand. */
  readonly tokens: ReadonlyMap<string, Token> | undefined;
}

export function mergeText(
  contributions: readonly Contribution[],
  { path, answers }: TextEvidence,
  game: GameEvidence,
): MergedText {
  const today = game.own.today?.print ?? emptyPrint();
  const merge = mergeEdits(
    today,
    contributions.map(({ copy, edits }) => ({ id: copy.mod.id, edits })),
    {
      choose: (conflict) =>
        conflictChoices(path, conflict).flatMap((question) => answerTo(question, answers) ?? [])[0]?.option,
      // Text that nothing asks for does no harm, and a mod's own layouts or tables may still ask for it.
      keepsRemoved: () => true,
    },
  );
  const leaves = new Map<string, Fingerprint>();
  merge.fingerprint
    .names()
    .forEach((id, index) => void leaves.set(id, merge.fingerprint.children[index] as Fingerprint));
  const isEdited = (id: string) => contributions.some(({ edited }) => edited.has(id));
  const inEnglish = [
    ...contributions.flatMap(({ english }) => english).filter((id) => !leaves.has(id)),
    ...contributions.flatMap(({ englishByChoice }) => englishByChoice),
  ].filter((id) => !isEdited(id));
  for (const id of inEnglish) {
    const leaf = game.english.today?.print.get(id);
    if (leaf) leaves.set(id, leaf);
  }
  if ([game.own.today, game.english.today].some((text) => text && !text.file))
    return { leaves, conflicts: merge.conflicts, tokens: undefined };

  const own = byId(game.own.today?.file?.tokens ?? []);
  const english = inEnglish.length > 0 ? byId(game.english.today?.file?.tokens ?? []) : new Map<string, Token>();
  const trees = new Map(contributions.map(({ copy, tokens }) => [copy.mod.id, valuesOf(tokens)]));
  const values = merge.build<PlainTree>(plainTree, valuesOf(own), trees) as Map<string, string>;
  for (const id of inEnglish) {
    const token = english.get(id);
    if (token) values.set(id, token.value);
  }
  const tokens = new Map<string, Token>();
  for (const source of [own, ...contributions.map((it) => it.tokens)]) {
    source.forEach((token, id) => {
      const value = values.get(id);
      if (value !== undefined && !tokens.has(id)) tokens.set(id, value === token.value ? token : { ...token, value });
    });
  }
  return { leaves, conflicts: merge.conflicts, tokens };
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
