import { type FileSet, FormatError } from "@modmend/binary";
import type { ContentFile } from "../content-file.js";
import type { Fact } from "../fact.js";
import { ContentCache } from "./content-cache.js";
import { linksFact } from "./links.js";

export const GAME_LABEL = "the game > ";

/** The source of what rules know about today's game. One host serves any number of plans. */
export interface GameHost {
  readonly build: string | undefined;
  readonly paths: Pick<FileSet, "has" | "hasKind" | "paths" | "stamp">;
  /** True for a host that holds no content. Later rules see a rule's outputs there too, but none is written. */
  readonly summarised?: boolean;
  /** The content of a path that exists, or `undefined` on a host that holds no content. */
  file(path: string): ContentFile | undefined;
  /** A summary of a path that exists, or `undefined` on a host that does not hold it. */
  fact<T>(fact: Fact<T>, path: string): Promise<{ value: T } | undefined>;
}

/** A game without its content. Users know the file that holds one as a baseline file. */
export interface GameSummary {
  readonly build: string | undefined;
  /** Each of the game's paths, with the stamp of its content. */
  readonly stamps: Readonly<Record<string, string>>;
  /** Summaries by fact id, then by path. */
  readonly facts: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

/** A host for a game whose files are at hand. */
export function installedGame(files: FileSet, build?: string): GameHost {
  const cache = new ContentCache();
  const facts = new Map<string, Promise<unknown>>();
  const file = (path: string) => cache.file(files, path, GAME_LABEL + path, "game");
  return {
    build,
    paths: files,
    file,
    async fact<T>(fact: Fact<T>, path: string) {
      const key = `${fact.id}\n${path}`;
      if (!facts.has(key)) facts.set(key, fact.extract(file(path)));
      return { value: (await facts.get(key)) as T };
    },
  };
}

/** A host that knows only a game's paths and summaries. */
export function summarisedGame({ build, stamps, facts }: GameSummary): GameHost {
  const paths = Object.keys(stamps);
  const has = (path: string) => Object.hasOwn(stamps, path);
  return {
    build,
    summarised: true,
    paths: {
      has,
      paths: (extension) => (extension ? paths.filter((path) => path.endsWith(`.${extension}`)) : paths),
      stamp: async (path) => (has(path) ? stamps[path] : undefined),
    },
    file: () => undefined,
    async fact<T>(fact: Fact<T>, path: string) {
      const byPath = facts[fact.id];
      return byPath && Object.hasOwn(byPath, path) ? { value: byPath[path] as T } : undefined;
    },
  };
}

/** Extracts every given fact from each game file that it applies to. A file that cannot be read has none. */
export async function summariseGame(game: GameHost, wanted: readonly Fact[]): Promise<GameSummary> {
  const distinct = [...new Set([linksFact, ...wanted])];
  const stamps: Record<string, string> = {};
  const facts: Record<string, Record<string, unknown>> = {};
  for (const path of game.paths.paths().toSorted()) {
    stamps[path] = (await game.paths.stamp(path)) ?? "";
    for (const fact of distinct.filter((it) => it.appliesTo(path))) {
      try {
        const summary = await game.fact(fact, path);
        if (summary) facts[fact.id] = Object.assign(facts[fact.id] ?? {}, { [path]: summary.value });
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
      }
    }
  }
  return { build: game.build, stamps, facts };
}
