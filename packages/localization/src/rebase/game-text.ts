import { decodeFingerprint, encodeFingerprint, type Fingerprint } from "@modmend/history";
import { type Context, defineFact, known } from "@modmend/rule";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { TokenFile } from "../token-file/token-file.js";
import { ENGLISH, isTokenPath, languageOf } from "../token-paths.js";
import { byId, printOf } from "../token-tree.js";
import { placeholdersOf } from "./placeholders.js";

/** One of the game's token files as it is today. */
export interface GameText {
  /** The hash of each token's text, by lower-cased name. */
  readonly print: Fingerprint;
  /** The variables in each token that has any. */
  readonly placeholders: ReadonlyMap<string, readonly string[]>;
  /** Absent when only a baseline file is at hand. */
  readonly file: TokenFile | undefined;
}

export const tokenSummary = defineFact({
  id: "localization/tokens-1",
  appliesTo: isTokenPath,
  async extract(file) {
    const tokens = byId(readTokenFile(await file.bytes(), { file: file.label }).tokens);
    const placeholders = [...tokens].map(([id, { value }]) => [id, placeholdersOf(value)] as const);
    return {
      print: encodeFingerprint(printOf(tokens)),
      placeholders: placeholders.filter(([, names]) => names.length > 0),
    };
  },
});

const decoded = new WeakMap<object, Fingerprint>();

/** A game keeps its summaries for every plan, so each is decoded once. */
function printIn(summary: { print: string }): Fingerprint {
  const print = decoded.get(summary) ?? decodeFingerprint(summary.print);
  decoded.set(summary, print);
  return print;
}

export async function readGameText(context: Context, path: string): Promise<GameText | undefined> {
  const summary = known(await context.game.fact(tokenSummary, path));
  if (!summary) return undefined;
  const source = context.game.file(path);
  const file =
    source.state === "present" ? readTokenFile(await source.value.bytes(), { file: source.value.label }) : undefined;
  return { print: printIn(summary), placeholders: new Map(summary.placeholders), file };
}

/** Every English file of today's game, by path. English is the one language that has every token. */
export async function readEnglishPrints(context: Context): Promise<Map<string, Fingerprint>> {
  const prints = new Map<string, Fingerprint>();
  for (const path of known(context.game.paths("txt"))?.toSorted() ?? []) {
    if (!isTokenPath(path) || languageOf(path) !== ENGLISH) continue;
    const summary = known(await context.game.fact(tokenSummary, path));
    if (summary) prints.set(path, printIn(summary));
  }
  return prints;
}
