import type { FileSet } from "@modmend/binary";
import { hasKind, remember } from "@modmend/binary/internal";
import { emptyHistory } from "@modmend/history";
import type { ContentFile } from "../content-file.js";
import type { Context, EarlierResults, GameView, HistoryView, Mod, Provider } from "../context.js";
import { type Evidence, presentOrAbsent } from "../evidence.js";
import type { Fact } from "../fact.js";
import { kindsOf } from "../rebase/kind.js";
import { isMergeable, type Rule } from "../rule.js";
import { dateMod } from "./date-mod.js";
import type { Draft } from "./drafts.js";
import { installedGame } from "./game-host.js";
import type { ProviderIndex } from "./providers.js";
import { createReach } from "./reach.js";
import type { ReadKey } from "./reads.js";
import type { Scene } from "./scene.js";

const NO_GAME = { state: "unknown", needs: "the installed game" } as const;
const PRESENT = { state: "present", value: true } as const;

/** The state of one pass over the rules, and the context through which they see it. */
export interface Workspace {
  readonly context: Context;
  readonly drafts: ReadonlyMap<string, Draft>;
  setDraft(draft: Draft): void;
}

export function createWorkspace(
  scene: Scene,
  { rules, providers, reads }: { rules: readonly Rule[]; providers: ProviderIndex; reads: Set<ReadKey> },
  earlier: EarlierResults,
): Workspace {
  const drafts = new Map<string, Draft>();
  const results = new Map<unknown, Map<string, unknown>>();
  const game = viewGame(scene, reads);
  const fromMods = (path: string): ContentFile | undefined => drafts.get(path) ?? providers.of(path)[0];
  const effective = (path: string) => (fromMods(path) ? presentOrAbsent(fromMods(path)) : game.file(path));
  const exists = (path: string) => (fromMods(path) ? PRESENT : game.has(path));
  const reach = createReach({
    game,
    fromMods,
    exists,
    copies: (path) => providers.of(path),
    overrides: () => [...providers.paths(), ...drafts.keys()],
  });

  const past = viewHistory(scene, reads);
  const periodOf = remember((mod: Mod) => dateMod(mod, kindsOf(rules), providers, past));

  const context: Context = {
    game,
    history: { ...past, periodOf: (mod) => periodOf(providers.mods.find(({ id }) => id === mod.id) ?? mod) },
    reach,
    earlier,
    archives: scene.archives,
    answers: scene.answers ?? {},
    base: scene.base,
    audience: scene.audience ?? "player",
    inPlace: scene.inPlace ?? false,
    providers: (path) => providers.of(path),
    modPaths: (extension) => providers.paths(extension),
    effective,
    exists,
    isMerged: scene.isMerged ?? ((path) => isMergeable(rules, path)),
    protectedBy: (path) => protector(providers.of(path)),
    foreignOverlay(path) {
      reads.add(`foreign:${path}`);
      return scene.foreign?.find((layer) => !layer.reserves && layer.files.has(path))?.name;
    },
    shared<T>(compute: (context: Context, key: string) => T, key = "") {
      const byKey = results.get(compute) ?? new Map<string, unknown>();
      results.set(compute, byKey);
      if (!byKey.has(key)) byKey.set(key, compute(context, key));
      return byKey.get(key) as T;
    },
  };
  return {
    context,
    drafts,
    setDraft(draft) {
      drafts.set(draft.path, draft);
      reach.forget();
    },
  };
}

/** A hidden copy that is not fixed stays hidden, as it is in the game, so only the winner can be in the way. */
function protector([winner]: readonly Provider[]): Mod | undefined {
  return winner?.mod.fixed === false ? winner.mod : undefined;
}

/** A game's files as rules see them, for use outside a plan. */
export function gameViewOf(files: FileSet): GameView {
  return viewGame({ game: installedGame(files) }, new Set());
}

export function viewGame({ game }: Pick<Scene, "game">, reads: Set<ReadKey>): GameView {
  return {
    build() {
      reads.add("build:");
      return game?.build;
    },
    has(path) {
      reads.add(`has:${path}`);
      return game ? presentOrAbsent(game.paths.has(path) || undefined) : NO_GAME;
    },
    paths(extension) {
      reads.add(`list:${extension}`);
      return game ? presentOrAbsent(game.paths.paths(extension)) : NO_GAME;
    },
    hasKind(extension) {
      reads.add(`kind:${extension}`);
      return game ? presentOrAbsent(hasKind(game.paths, extension) || undefined) : NO_GAME;
    },
    async stamp(path) {
      reads.add(`file:${path}`);
      return game ? presentOrAbsent(await game.paths.stamp(path)) : NO_GAME;
    },
    file(path) {
      reads.add(`file:${path}`);
      if (game && !game.paths.has(path)) return { state: "absent" };
      const file = game?.file(path);
      return file ? presentOrAbsent(file) : NO_GAME;
    },
    async fact<T>(fact: Fact<T>, path: string): Promise<Evidence<T>> {
      reads.add(`file:${path}`);
      if (game && !game.paths.has(path)) return { state: "absent" };
      const summary = await game?.fact(fact, path);
      return summary ? { state: "present", value: summary.value } : NO_GAME;
    },
  };
}

function viewHistory({ game, history = emptyHistory }: Scene, reads: Set<ReadKey>): Omit<HistoryView, "periodOf"> {
  return {
    series(resource) {
      reads.add(`series:${resource}`);
      return history.series(resource);
    },
    modelBindings() {
      reads.add("bindings:");
      return history.modelBindings();
    },
    async namings(path) {
      reads.add(`namings:${path}`);
      return (await history.namings?.(path)) ?? [];
    },
    async enums() {
      reads.add("enums:");
      return game?.build === undefined ? undefined : history.enums(game.build);
    },
  };
}
