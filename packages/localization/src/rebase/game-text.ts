import { remember } from "@modmend/binary/internal";
import { decodeFingerprint, encodeFingerprint, type Fingerprint } from "@modmend/history";
import type { Context } from "@modmend/rule";
import { defineFact, known } from "@modmend/rule";
import type { ContentFile } from "@modmend/rule/internal";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { TokenFile } from "../token-file/token-file.js";
import { ENGLISH, isTokenPath, languageOf } from "../token-paths.js";
import { byId, idOf, printOf, stemOf } from "../token-tree.js";
import { placeholdersOf } from "./placeholders.js";

/** One of the game's token files as it is today. */
export interface GameText {
  /** The hash of each token's text, by lower-cased name. */
  readonly print: Fingerprint;
  /** The variables in each token that has any. */
  readonly placeholders: ReadonlyMap<string, readonly string[]>;
  /** Absent when only a game summary is at hand. */
  readonly file: TokenFile | undefined;
}

export const tokenSummary = defineFact({
  id: "localization/tokens-1",
  appliesTo: isTokenPath,
  async extract(file) {
    const { print, placeholders } = await readText(file);
    return { print: encodeFingerprint(print), placeholders: [...placeholders] };
  },
});

/** No game summary holds it: {@link tokenSummary} has the names too, but takes twice as long to make. */
const tokenStems = defineFact({
  id: "localization/stems",
  appliesTo: () => false,
  extract: async (file) => idsByStem(readTokenFile(await file.bytes(), { file: file.label }).tokens.map(idOf)),
});

// A game keeps its summaries and its latest files for every plan, so each is read once.
const parseOnce = /* @__PURE__ */ remember((bytes: Uint8Array) => {
  let text: GameText | undefined;
  return (file: string) => (text ??= textOf(readTokenFile(bytes, { file })));
});
const restoreText = /* @__PURE__ */ remember(
  ({ print, placeholders }: { print: string; placeholders: [string, readonly string[]][] }): GameText => {
    return { print: decodeFingerprint(print), placeholders: new Map(placeholders), file: undefined };
  },
);

async function readText(source: ContentFile): Promise<GameText> {
  return parseOnce(await source.bytes())(source.label);
}

function textOf(file: TokenFile): GameText {
  const tokens = byId(file.tokens);
  const placeholders = new Map<string, string[]>();
  tokens.forEach(({ value }, id) => {
    const names = placeholdersOf(value);
    if (names.length > 0) placeholders.set(id, names);
  });
  return { print: printOf(tokens), placeholders, file };
}

export async function readGameText(context: Context, path: string): Promise<GameText | undefined> {
  const source = context.game.file(path);
  if (source.state === "present") return readText(source.value);
  const summary = known(await context.game.fact(tokenSummary, path));
  return summary && restoreText(summary);
}

/** The tokens in each English file of today's game, by path. English is the one language that has every token. */
export async function readEnglishTokens(context: Context): Promise<Map<string, ReadonlyMap<string, string>>> {
  const files = new Map<string, ReadonlyMap<string, string>>();
  for (const path of known(context.game.paths("txt"))?.toSorted() ?? []) {
    if (!isTokenPath(path) || languageOf(path) !== ENGLISH) continue;
    const stems = await context.game.fact(tokenStems, path);
    if (stems.state === "present") files.set(path, stems.value);
    else files.set(path, idsByStem((await readGameText(context, path))?.print.names() ?? []));
  }
  return files;
}

function idsByStem(ids: readonly string[]): Map<string, string> {
  const stems = new Map<string, string>();
  for (let index = ids.length - 1; index >= 0; index--) stems.set(stemOf(ids[index] as string), ids[index] as string);
  return stems;
}
