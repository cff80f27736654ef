import { FormatError } from "@modmend/binary";
import type { BaselineEvidence, Fingerprint, Series } from "@modmend/history";
import type { Answer } from "@modmend/plan";
import type { Provider, ResourceContext } from "@modmend/rule";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { TokenFile } from "../token-file/token-file.js";
import { ENGLISH, inLanguage } from "../token-paths.js";
import { byId, idOf, printOf } from "../token-tree.js";
import { type GameText, readEnglishPrints, readGameText } from "./game-text.js";

/** One mod's copy of a token file. */
export interface TextCopy {
  readonly mod: { readonly id: string; readonly name: string };
  /** The file, or why it could not be read at all. */
  readonly file: TokenFile | { readonly unreadable: string };
  /** The edit list that it was exported with. */
  readonly editList?: string | undefined;
}

/** What is known of one group of tokens in one language. */
export interface LanguageEvidence {
  /** Absent when today's game has no such file. */
  readonly today: GameText | undefined;
  readonly series: Series | undefined;
  /** What the author says that they started from. */
  readonly declared?: BaselineEvidence["declared"];
}

/** What is known of the game's side of a token file. */
export interface GameEvidence {
  readonly build: string | undefined;
  /** The file at the very path. */
  readonly own: LanguageEvidence;
  /** The same group in English. For an English file it is `own` again. */
  readonly english: LanguageEvidence;
  /** Today's English files by path, for finding where a token went. Needed only when a copy has a retired token. */
  readonly englishFiles: ReadonlyMap<string, Fingerprint>;
}

/** What {@link judgeLocalizationRebase} needs. */
export interface TextEvidence {
  readonly path: string;
  /** In load order, one for each mod. */
  readonly copies: readonly TextCopy[];
  /** Absent on a host with no game. Syntax is still checked there. */
  readonly game: GameEvidence | undefined;
  readonly answers: Readonly<Record<string, Answer>>;
}

export async function gatherText(context: ResourceContext): Promise<TextEvidence> {
  const { path, contributors, answers } = context;
  // Several archives of one mod are its variants, and the first is the one in use.
  const providers = contributors.filter(
    (it, index) => contributors.findIndex(({ mod }) => mod.id === it.mod.id) === index,
  );
  const copies = await Promise.all(providers.map(readCopy));
  const hasGame = context.game.has(path).state !== "unknown";
  return { path, copies, answers, game: hasGame ? await gatherGame(context, copies) : undefined };
}

async function readCopy(provider: Provider): Promise<TextCopy> {
  const { mod, label } = provider;
  try {
    const file = readTokenFile(await provider.bytes(), { file: label });
    return { mod, file, editList: await provider.editList() };
  } catch (error) {
    if (error instanceof FormatError) return { mod, file: { unreadable: error.reason } };
    throw error;
  }
}

async function gatherGame(context: ResourceContext, copies: readonly TextCopy[]): Promise<GameEvidence> {
  const englishPath = inLanguage(context.path, ENGLISH);
  const own = await gatherLanguage(context, context.path);
  const english = englishPath === context.path ? own : await gatherLanguage(context, englishPath);
  const hasRetired = copies.some(
    ({ file }) => "tokens" in file && file.tokens.some((it) => !english.today?.print.get(idOf(it))),
  );
  const englishFiles = hasRetired ? await context.shared(readEnglishPrints) : new Map();
  // The build number only names today's file where history does not have it yet, and asking costs a recheck each patch.
  const isRecorded = ({ today, series }: LanguageEvidence) =>
    !today || series?.versions.at(-1)?.fingerprint.digest === today.print.digest;
  return {
    build: isRecorded(own) && isRecorded(english) ? undefined : context.game.build(),
    own,
    english,
    englishFiles,
  };
}

async function gatherLanguage(context: ResourceContext, path: string): Promise<LanguageEvidence> {
  const { base, history } = context;
  const found = { today: await context.shared(readGameText, path), series: await history.series(path) };
  if (!base || "build" in base) return { ...found, declared: base };
  if (!base.files.has(path)) return found;
  const stock = readTokenFile(await base.files.read(path), { file: path });
  return { ...found, declared: { fingerprint: printOf(byId(stock.tokens)) } };
}
