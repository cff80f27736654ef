import { FormatError } from "@modmend/binary";
import type { BaselineEvidence, Series } from "@modmend/history";
import type { Answer } from "@modmend/plan";
import type { Context, Provider, ResourceContext } from "@modmend/rule";
import { readTokenFile } from "../token-file/read-token-file.js";
import type { TokenFile } from "../token-file/token-file.js";
import { ENGLISH, inLanguage, isTokenPath, languageOf } from "../token-paths.js";
import { byId, printOf } from "../token-tree.js";
import { type GameText, readEnglishTokens, readGameText } from "./game-text.js";
import { mayBeRetired } from "./moved-tokens.js";

/** One mod's copy of a token file. */
export interface TextCopy {
  /** The mod's id, and its name for messages. */
  readonly mod: { readonly id: string; readonly name: string };
  /** The file, or why it could not be read at all. */
  readonly file: TokenFile | { readonly unreadable: string };
  /** The edit list that it was exported with. */
  readonly editList?: string | undefined;
  /** The lower-cased names in the mod's other files of this language, by path. Needed only beside a retired token. */
  readonly otherFiles?: ReadonlyMap<string, { has(name: string): boolean }> | undefined;
}

/** What is known of one group of tokens in one language. */
export interface LanguageEvidence {
  /** Absent when today's game has no such file. */
  readonly today: GameText | undefined;
  /** Its known versions. */
  readonly series: Series | undefined;
  /** What the author says that they started from. */
  readonly declared?: BaselineEvidence["declared"];
}

/** What is known of the game's side of a token file. */
export interface GameEvidence {
  /** The installed build. Needed only when today's file is not the newest known version. */
  readonly build: string | undefined;
  /** The file at the very path. */
  readonly own: LanguageEvidence;
  /** The same group in English. For an English file it is `own` again. */
  readonly english: LanguageEvidence;
  /**
   * For each of today's English files, its lower-cased token names by the same without any suffix such as `:n`. They
   * show where a token went, and are needed only when a copy has a retired one.
   */
  readonly englishFiles: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

/** What {@link judgeLocalizationRebase} needs. */
export interface TextEvidence {
  /** The game path. */
  readonly path: string;
  /** In load order, one for each mod. */
  readonly copies: readonly TextCopy[];
  /** Absent on a host with no game. Syntax is still checked there. */
  readonly game: GameEvidence | undefined;
  /** The player's answers, by review key. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** Another tool's mounted overlay that supplies the path. */
  readonly foreignOverlay?: string | undefined;
}

export async function gatherText(context: ResourceContext): Promise<TextEvidence> {
  const { path, contributors, answers } = context;
  // Several archives of one mod are its variants, and the first is the one in use.
  const providers = contributors.filter(
    (it, index) => contributors.findIndex(({ mod }) => mod.id === it.mod.id) === index,
  );
  const copies = await Promise.all(providers.map((provider) => readCopy(context, provider)));
  if (context.game.has(path).state === "unknown") return { path, copies, answers, game: undefined };

  const own = await gatherLanguage(context, path);
  const english = languageOf(path) === ENGLISH ? own : await gatherLanguage(context, inLanguage(path, ENGLISH));
  const hasRetired = ({ file }: TextCopy) =>
    "tokens" in file && [...byId(file.tokens).keys()].some((id) => mayBeRetired(id, { own, english }));
  const withOtherFiles = async (copy: TextCopy) =>
    hasRetired(copy) ? { ...copy, otherFiles: await readOtherFiles(context, copy.mod.id) } : copy;
  const englishFiles = copies.some(hasRetired) ? await context.shared(readEnglishTokens) : new Map();
  // The build number only names today's file where history lacks it, and asking for it costs a recheck at every patch.
  const build = isRecorded(own) && isRecorded(english) ? undefined : context.game.build();
  return {
    path,
    answers,
    foreignOverlay: context.foreignOverlay(path),
    copies: await Promise.all(copies.map(withOtherFiles)),
    game: { build, own, english, englishFiles },
  };
}

function isRecorded({ today, series }: LanguageEvidence): boolean {
  return !today || series?.versions.at(-1)?.fingerprint.digest === today.print.digest;
}

async function readCopy(context: Context, provider: Provider): Promise<TextCopy> {
  const file = await readOnce(context, provider);
  return { mod: provider.mod, file, editList: "tokens" in file ? await provider.editList() : undefined };
}

async function readOtherFiles(context: ResourceContext, mod: string): Promise<TextCopy["otherFiles"]> {
  const names = new Map<string, ReadonlyMap<string, unknown>>();
  for (const path of context.modPaths("txt")) {
    if (path === context.path || !isTokenPath(path) || languageOf(path) !== languageOf(context.path)) continue;
    const provider = context.providers(path).find((it) => it.mod.id === mod);
    const file = provider && (await readOnce(context, provider));
    if (file && "tokens" in file) names.set(path, byId(file.tokens));
  }
  return names;
}

const parsedFiles = () => new Map<string, TextCopy["file"]>();

async function readOnce(context: Context, provider: Provider): Promise<TextCopy["file"]> {
  const parsed = context.shared(parsedFiles);
  let file = parsed.get(provider.label);
  try {
    file ??= readTokenFile(await provider.bytes(), { file: provider.label });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    file = { unreadable: error.reason };
  }
  parsed.set(provider.label, file);
  return file;
}

async function gatherLanguage(context: ResourceContext, path: string): Promise<LanguageEvidence> {
  const { base, history } = context;
  const found = { today: await context.shared(readGameText, path), series: await history.series(path) };
  if (!base || "build" in base) return { ...found, declared: base };
  if (!base.files.has(path)) return found;
  const stock = readTokenFile(await base.files.read(path), { file: path });
  return { ...found, declared: { fingerprint: printOf(stock.tokens) } };
}
