import type { BaselineEvidence } from "@modmend/history";
import type { CopyAge, RebaseEvidence } from "@modmend/rule/internal";
import type { TokenFile } from "../token-file/token-file.js";
import type { GameText } from "./game-text.js";

/** One mod's copy of a token file. */
export interface TextCopy {
  /** The file. */
  readonly file: TokenFile;
  /** What else is known of when it was made. */
  readonly age?: CopyAge;
  /** Where a token may have gone. Needed only when the copy has one that the game has retired. */
  readonly otherFiles?: {
    /** For each of today's English files, its lower-cased token names by the same without any suffix such as `:n`. */
    readonly english: ReadonlyMap<string, ReadonlyMap<string, string>>;
    /** The lower-cased names in the mod's other files of this language, by path. */
    readonly own: ReadonlyMap<string, { has(name: string): boolean }>;
  };
}

/** What is known of one group of tokens in one language. */
export interface LanguageEvidence extends BaselineEvidence {
  /** Absent when today's game has no such file. */
  readonly today: GameText | undefined;
}

/** What is known of the game's side of a token file. */
export interface GameEvidence {
  /** The file at the very path. */
  readonly own: LanguageEvidence;
  /** The same group in English. For an English file it is `own` again. */
  readonly english: LanguageEvidence;
}

/** What {@link judgeLocalizationRebase} needs. `game` is `null` on a host with no game, where only syntax is checked. */
export type TextEvidence = RebaseEvidence<GameEvidence | null, TextCopy>;
