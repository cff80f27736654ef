import { normalizePath } from "@modmend/binary";
import { action, areaOf, inSentence, pickOneSkin } from "@modmend/plan/internal";
import type { Mod, Provider } from "../context.js";
import type { Rule } from "../rule.js";
import { type Question, report, type Verdict } from "../verdict.js";
import { type Draft, makeDraft } from "./drafts.js";
import { recordFailure } from "./failures.js";
import { type Entries, Ledger, type Obstacle } from "./ledger.js";
import { overlappingModels } from "./overlaps.js";
import type { ProviderIndex } from "./providers.js";
import type { ReadKey } from "./reads.js";
import { reviewItem, wordedItem } from "./review-item.js";
import type { Scene } from "./scene.js";
import { type Subject, subjectsOf } from "./subjects.js";
import { createWorkspace, type Workspace } from "./workspace.js";

/** What every pass of one evaluation shares. */
export interface PassState {
  readonly scene: Scene;
  readonly rules: readonly Rule[];
  readonly providers: ProviderIndex;
  readonly reads: Set<ReadKey>;
  /** Outputs that failed their verification, with the reason. */
  readonly unverified: Map<string, string>;
}

/** Runs every rule once, applying precedence and protection to each verdict. */
export class Pass {
  readonly #state: PassState;
  readonly #workspace: Workspace;
  readonly #ledger: Ledger;
  readonly #origins = new Map<string, Provider>();
  readonly #carriedOver = new Set<string>();
  readonly #heldBack = new Set<string>();
  readonly #questions: Question[] = [];

  constructor(state: PassState) {
    this.#state = state;
    this.#workspace = createWorkspace(state.scene, state, {
      baselines: () => this.#ledger.entries.baselines,
      findings: () => this.#ledger.entries.findings,
      carriesOver: (path) => this.#carriedOver.has(path),
      heldBack: (path) => this.#heldBack.has(path) && !this.#workspace.drafts.has(path),
    });
    this.#ledger = new Ledger(state.providers, state.scene.withoutEdits);
  }

  async run(): Promise<{ entries: Entries; drafts: ReadonlyMap<string, Draft> }> {
    const { rules, providers, scene } = this.#state;
    const { context, drafts } = this.#workspace;
    for (const rule of rules) {
      const { subjects, shadowed } = subjectsOf(rule, { context, providers, origins: this.#origins });
      this.#ledger.shadowed(shadowed);
      for (const subject of subjects) {
        scene.signal?.throwIfAborted();
        try {
          const verdict = await subject.judge();
          const saysSomething = verdict?.repairs?.length || verdict?.findings?.length || verdict?.refusals?.length;
          if (verdict) this.#apply(saysSomething ? await this.#named(subject) : subject, verdict);
        } catch (error) {
          recordFailure(error, await this.#named(subject), this.#ledger, providers);
        }
      }
    }
    if (!scene.withoutReview) {
      for (const question of [...this.#questions, ...(await overlappingModels(providers, context))]) {
        const isForPlayer = context.audience === "player";
        this.#ledger.question(
          isForPlayer ? await wordedItem(question, context) : reviewItem(question, context.answers),
        );
      }
    }
    return { entries: this.#ledger.entries, drafts };
  }

  async #named(subject: Subject): Promise<Subject> {
    return { ...subject, displayName: await subject.rule.displayName?.(this.#workspace.context, subject.path) };
  }

  #apply(subject: Subject, verdict: Verdict): void {
    const { unverified, providers } = this.#state;
    const outputs = (verdict.outputs ?? []).map((it) => ({ ...it, path: normalizePath(it.path ?? subject.path) }));
    const paths = outputs.map(({ path }) => path);
    if (paths.includes("")) throw new Error("an output of a whole-mod rule has no path");
    const failed = paths.find((path) => unverified.has(path));
    if (failed !== undefined) {
      this.#ledger.observations(subject, { ...verdict, repairs: [] });
      this.#ledger.finding(subject, report("output-unverified", { output: failed, reason: unverified.get(failed) }));
      return;
    }
    this.#ledger.observations(subject, verdict);
    if (verdict.repairs?.length) {
      for (const { path } of subject.files) if (!paths.includes(path)) this.#carriedOver.add(path);
    }

    const touched = [...(paths.length > 0 ? paths : [subject.path]), ...(verdict.reliesOn ?? [])];
    const obstacle = verdict.hiddenBy
      ? this.#hiddenObstacle(verdict.hiddenBy, subject)
      : touched.map((path) => this.#outsideObstacle(path)).find(Boolean);
    // An answer could change nothing while something else keeps the path from being written.
    if (!obstacle) this.#questions.push(...(verdict.review ?? []));
    this.#ledger.repairs(subject, verdict, paths, obstacle);
    if (obstacle) {
      for (const path of paths) this.#heldBack.add(path);
      return;
    }

    for (const output of outputs) {
      this.#workspace.setDraft(makeDraft(output.path, output, this.#workspace.drafts.get(output.path)));
      // A file that moved to a new path is still its mod's, and later rules go on judging it there.
      const [origin] = subject.files;
      if (origin && subject.path && providers.of(output.path).length === 0) this.#origins.set(output.path, origin);
    }
  }

  /** Models are never merged, so fixing the other mod would change nothing. */
  #hiddenObstacle(shown: Pick<Mod, "id" | "name">, { displayName }: Subject): Obstacle {
    const isFixed = this.#state.providers.mods.some(({ id, fixed }) => id === shown.id && fixed);
    return { reason: isFixed ? "shadowed" : "protected", by: shown.id, ...pickOneSkin(shown, displayName) };
  }

  #outsideObstacle(path: string): Obstacle | undefined {
    const mod = this.#workspace.context.protectedBy(path);
    if (mod) {
      const message = `${inSentence(mod.name)} also changes ${areaOf(path)}, loads first and is not fixed. Turn that mod off, or fix it too.`;
      return { reason: "protected", by: mod.id, message, next: action("fix", mod.id) };
    }
    const server = this.#state.scene.foreign?.find((layer) => layer.reserves && layer.files.has(path));
    return (
      server && {
        reason: "reserved",
        by: server.name,
        message: `${server.name} has its own version of ${areaOf(path)}, which is left alone.`,
      }
    );
  }
}
