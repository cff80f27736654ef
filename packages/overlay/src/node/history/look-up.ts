import type { FileSet } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import { ifReadable } from "@modmend/binary/internal";
import type { History, Version } from "@modmend/history";
import { compareBuilds } from "@modmend/history/internal";
import { type Copy, LookUpError, lookUpVersions, type Repository } from "@modmend/history/online";
import type { Note } from "@modmend/plan";
import type { TaskOptions } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { MergeableKind, Rule } from "@modmend/rule";
import { kindsOf } from "@modmend/rule/internal";
import { connect } from "./connect.js";

/** What a look-up works with. */
export interface LookUpScene extends TaskOptions {
  readonly rules: readonly Rule[];
  readonly game: GameFiles;
  readonly history: Pick<History, "series"> & { keep(resource: string, versions: readonly Version[]): Promise<void> };
  /** It may replace the repository's name and addresses, and name a proxy. */
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Fetches the versions that mods were made from into a history. After one failure it asks for nothing more. */
export class LookUp {
  failure: LookUpError | undefined;
  readonly #scene: LookUpScene;
  readonly #repository: Repository;

  constructor(scene: LookUpScene) {
    this.#scene = scene;
    this.#repository = connect(scene.env, scene.signal);
  }

  get notes(): Note[] {
    if (!this.failure) return [];
    const { message: reason, retryAt } = this.failure;
    const wait = retryAt && counted(Math.max(1, Math.ceil((retryAt - Date.now()) / 60_000)), "minute");
    const retry = wait ? `It is tried again after ${wait}.` : "It is tried again next time.";
    const message = `Old game files could not be looked up: ${reason}. The results rest on the history that modmend already has. ${retry}`;
    return [{ code: "look-up-failed", message }];
  }

  /** `partial`: the repository does not have the installed build yet. `paused` is a rate limit that still holds. */
  async forMod(mod: FileSet, paused?: LookUpError): Promise<"complete" | "partial" | "failed"> {
    const { game, history, onProgress } = this.#scene;
    if (game.build === undefined) return "partial";
    const copies = await this.#copiesIn(mod, game.build);
    if (copies.length === 0) return "complete";
    try {
      let done = 0;
      const onSearch = (total: number) => {
        if (this.failure ?? paused) throw this.failure ?? paused;
        onProgress?.({ stage: "history", message: "Looking up old game files", done, total });
      };
      for await (const { resource, versions } of lookUpVersions(this.#repository, copies, game.build, onSearch)) {
        await history.keep(resource, versions);
        done++;
      }
      return done > 0 && compareBuilds(await this.#repository.latestBuild(), game.build) < 0 ? "partial" : "complete";
    } catch (error) {
      if (!(error instanceof LookUpError)) throw error;
      this.failure = error;
      return "failed";
    }
  }

  async #copiesIn(mod: FileSet, build: string): Promise<Copy[]> {
    const copies: Copy[] = [];
    for (const kind of kindsOf(this.#scene.rules)) {
      for (const path of kind.extensions.flatMap((extension) => mod.paths(extension))) {
        if (kind.resourceOf(path) !== path) continue;
        // The rules report a damaged file.
        const copy = await ifReadable(() => this.#readCopy(kind, mod, path, build));
        if (copy) copies.push(copy);
      }
    }
    return copies;
  }

  /** Only a path that the game has is ever asked for, so a request names nothing of a mod's own. */
  async #readCopy(kind: MergeableKind, mod: FileSet, path: string, build: string): Promise<Copy | undefined> {
    const { game, history } = this.#scene;
    const { fingerprint } = kind.snapshot(await mod.read(path), path);
    const dated = kind.datedBy ? await kind.datedBy(path, fingerprint, mod, game.files) : { resource: path };
    if (!dated || !game.files.has(dated.resource)) return undefined;
    const { resource, by } = dated;
    const today = { build, fingerprint: kind.snapshot(await game.files.read(resource), resource).fingerprint };
    const known = [...((await history.series(resource))?.versions ?? []), today];
    const source = kind.source?.pathOf(resource) ?? resource;
    return { resource, source, fingerprint, by, known, snapshot: (bytes, file) => kind.snapshot(bytes, file) };
  }
}
