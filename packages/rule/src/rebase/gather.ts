import { FormatError } from "@modmend/binary";
import { orUndefined } from "@modmend/binary/internal";
import {
  type BaselineEvidence,
  type EditSet,
  type Fingerprint,
  isUnchanged,
  type Series,
  thawEdits,
} from "@modmend/history";
import type { Answer } from "@modmend/plan";
import type { Context, Mod, Provider } from "../context.js";
import { GAME_LABEL } from "../engine/game-host.js";
import type { KindWording, MergeableKind } from "./kind.js";

/** Whose a copy of a game file is. */
export interface CopyOrigin {
  /** The mod. */
  readonly mod: Pick<Mod, "id" | "name">;
  /** Whether an earlier mod supplies the same path, so that the game has never loaded this copy. */
  readonly isShadowed: boolean;
}

/** What is known of a copy's age, apart from the copy itself. */
export type CopyAge = Pick<BaselineEvidence, "firstSeen" | "period">;

/** What a rebase is judged on. `Game` and `File` are what the kind reads of today's file and of a mod's copy. */
export interface RebaseEvidence<Game = unknown, File = unknown> {
  /** The game path. */
  readonly path: string;
  /** Today's file. */
  readonly game: Game;
  /** The readable copies of the fixed mods, in load order, with any edit list that they were exported with. */
  readonly copies: readonly (File & CopyOrigin & { readonly editList?: string | undefined })[];
  /** The copies that cannot be read. */
  readonly unreadable: readonly (CopyOrigin & { readonly error: FormatError })[];
  /** The first of the fixed mods. */
  readonly winner: CopyOrigin["mod"];
  /** The player's answers, by review key. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** Whose defaults apply. An author's set nothing aside. */
  readonly audience: Context["audience"];
  /** The name of another tool's mounted overlay that supplies the path. */
  readonly foreignOverlay?: string | undefined;
  /** Whether the result goes back into its author's own file. */
  readonly inPlace?: boolean | undefined;
  /** How questions speak of the file. */
  readonly wording: KindWording;
}

/** Reads today's file at a path, and every fixed mod's copy. */
export async function gatherRebase<Game, File extends object>(
  context: Context,
  kind: MergeableKind<Game, File>,
  path: string,
): Promise<RebaseEvidence<Game, File> | undefined> {
  const providers = context.providers(path);
  // Several archives of one mod are its variants. Only the first is loaded, and they are never merged.
  const fixed = providers.filter(
    ({ mod }, index) => mod.fixed && providers.findIndex((it) => it.mod.id === mod.id) === index,
  );
  const winner = fixed[0]?.mod;
  const game = winner && (await kind.readGame(context, path));
  if (!winner || game === undefined) return undefined;

  const copies: RebaseEvidence<Game, File>["copies"][number][] = [];
  const unreadable: RebaseEvidence["unreadable"][number][] = [];
  for (const provider of fixed) {
    const origin = { mod: provider.mod, isShadowed: provider !== providers[0] };
    try {
      copies.push({
        ...(await kind.readCopy(context, provider, game)),
        ...origin,
        editList: await provider.editList(),
      });
    } catch (error) {
      if (!(error instanceof FormatError) || error.file?.startsWith(GAME_LABEL)) throw error;
      unreadable.push({ ...origin, error });
    }
  }
  const { answers, audience, inPlace } = context;
  const foreignOverlay = context.foreignOverlay(path);
  return { path, game, copies, unreadable, winner, answers, audience, inPlace, foreignOverlay, wording: kind.wording };
}

/** What `matchBaseline` compares a copy with: the file's history, the author's declared base, and `today` if given. */
export async function readPast(
  context: Context,
  kind: MergeableKind,
  path: string,
  today?: Fingerprint,
): Promise<BaselineEvidence> {
  const series = await context.history.series(path);
  const declared = await readDeclared(context, kind, path);
  if (!today) return { series, declared };
  return { series, declared, game: todaysVersion(context, series, today) };
}

/** Today's file as a version, for `matchBaseline`. */
export function todaysVersion(context: Context, series: Series | undefined, fingerprint: Fingerprint) {
  // Asking for the build makes the result stale at every patch. It adds nothing to a recorded version and dated mods.
  const isRecorded = isUnchanged(series?.versions.at(-1)?.fingerprint, fingerprint);
  const isNeedless = isRecorded && !context.base && context.archives.every(({ mod }) => mod.firstSeen !== undefined);
  return { fingerprint, build: isNeedless ? undefined : context.game.build() };
}

/** When a copy's mod was first seen, and when its other files were made. */
export async function readAge(context: Context, { mod }: Provider): Promise<CopyAge> {
  return { firstSeen: mod.firstSeen, period: await context.history.periodOf(mod) };
}

async function readDeclared({ base }: Context, kind: MergeableKind, path: string) {
  if (!base || "build" in base) return base;
  const stock = [path, kind.source?.pathOf(path)].find((it) => it && base.files.has(it));
  return stock ? kind.snapshot(await base.files.read(stock), `the declared base > ${stock}`) : undefined;
}

/** Reads an edit list or an answer's frozen edits. Those that are damaged, newer or for other content are no evidence. */
export function thaw(frozen: string | undefined, copy: Fingerprint): EditSet | undefined {
  return frozen === undefined ? undefined : orUndefined(() => thawEdits(frozen, copy));
}
