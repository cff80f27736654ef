import { noEffect } from "@modmend/archive";
import { sha256Hex } from "@modmend/binary";
import { openArchive } from "@modmend/game";
import { type CachedResults, type ModResult, ResultCache, resultFor } from "@modmend/health";
import { fingerprintOf, makePlan, type PlanInput, type Planned, ruleRevisions } from "@modmend/overlay";
import { readReceipt } from "@modmend/overlay/node";
import type { Plan } from "@modmend/plan";
import { isCarriedByEveryMod, type Rule, ruleAppliesTo } from "@modmend/rule";
import { playerRules } from "../../rules.js";
import { readCache, writeCache } from "../state/cache-file.js";
import { standingAnswers } from "../survey/answers.js";
import { type InstalledArchive, type InstalledMod, isRepaired } from "../survey/installed-mod.js";
import type { Survey } from "../survey/survey.js";
import { possibleMainMods, seemsDead, withoutDeadFiles } from "./add-ons.js";
import { STAND_IN_ID, STAND_IN_NAME, standInLabel, withRealNames } from "./stand-in-names.js";
import type { Surroundings } from "./surroundings.js";

/** A mod's result when planned by itself, as if it were fixed. */
export interface AloneResult extends ModResult, Pick<Plan, "gameFaults"> {
  /** Its paths at which several mods can be merged. */
  mergeable: string[];
}

/** The plans of one install. Each is taken from the cache for as long as its evidence holds. */
export class Analysis {
  readonly rules: readonly Rule[];
  readonly surroundings: Surroundings;
  readonly #survey: Survey;
  readonly #alone: ResultCache<AloneResult>;
  readonly #addOns: ResultCache<{ isAddOn: boolean }>;
  readonly #combined: ResultCache<Plan>;

  constructor(survey: Survey, surroundings: Surroundings) {
    this.rules = survey.place.options.rules ?? playerRules;
    this.surroundings = surroundings;
    this.#survey = survey;
    this.#alone = this.#openCache("mods");
    this.#addOns = this.#openCache("add-ons");
    this.#combined = this.#openCache("plan");
  }

  async alone(mod: InstalledMod): Promise<AloneResult> {
    const archives = archivesInPlay(mod);
    const key = digest([ruleRevisions(this.rules), archives.map(({ content }) => content)]);
    let result = await this.#alone.get(key);
    if (!result) {
      const standIn = { id: STAND_IN_ID, name: STAND_IN_NAME, fixed: true };
      const input = await this.#input(
        archives.map((it, index) => ({ ...it, mod: standIn, label: standInLabel(index) })),
      );
      const { plan } = await makePlan(this.rules, { ...input, withoutEdits: true, withoutReview: true });
      const paths = [...new Set(input.archives.flatMap(({ files }) => files.paths()))];
      const mergeable = paths.filter(mergeTest(this.rules));
      result = { ...resultFor(plan, STAND_IN_ID), gameFaults: plan.gameFaults, mergeable };
      if (plan.gameFaults.length === 0) this.#alone.set(key, result, plan.reads);
    }
    return this.#asAddOn(mod, withRealNames(result, mod, archives));
  }

  /** What one mod, as if it were fixed, is planned from when it may be an add-on to another installed mod. */
  async addOnInput(mod: InstalledMod): Promise<PlanInput> {
    const input = await this.aloneInput(mod);
    const others = this.#othersThan(mod).flatMap((other) =>
      archivesInPlay(other).map((it) => ({ ...it, mod: { id: other.id, name: other.name, fixed: false } })),
    );
    const mainMods = possibleMainMods(input.archives, (await this.#input(others)).archives);
    return { ...input, archives: [...input.archives, ...mainMods] };
  }

  /** An add-on replaces files that only its main mod has, so that by itself it seems to do nothing. */
  async #asAddOn(mod: InstalledMod, alone: AloneResult): Promise<AloneResult> {
    const others = this.#othersThan(mod);
    if (!seemsDead(alone) || others.length === 0) return alone;
    const key = digest([ruleRevisions(this.rules), mod.content, others.map(({ content }) => content).sort()]);
    const known = await this.#addOns.get(key);
    if (known) return known.isAddOn ? withoutDeadFiles(alone) : alone;
    const { plan } = await makePlan([noEffect], await this.addOnInput(mod));
    const isAddOn = !seemsDead(resultFor(plan, mod.id));
    this.#addOns.set(key, { isAddOn }, plan.reads);
    return isAddOn ? withoutDeadFiles(alone) : alone;
  }

  #othersThan(mod: InstalledMod): InstalledMod[] {
    return this.#survey.mods.filter(({ id, error }) => id !== mod.id && error === undefined);
  }

  /** What the plan of all enabled mods is made from. */
  async combinedInput(survey: Survey): Promise<PlanInput> {
    return { ...(await this.#input(loadOrder(survey))), answers: standingAnswers(survey), questions: survey.questions };
  }

  /** What the plan of one mod by itself is made from, as if it were fixed. */
  async aloneInput(mod: InstalledMod): Promise<PlanInput> {
    const subject = { id: mod.id, name: mod.name, fixed: true };
    const input = await this.#input(archivesInPlay(mod).map((archive) => ({ ...archive, mod: subject })));
    return { ...input, answers: standingAnswers(this.#survey) };
  }

  /** A digest of everything in {@link combinedInput} that recorded reads do not cover. */
  inputsOf(survey: Survey): string {
    const archives = loadOrder(survey).map(({ mod, label, content }) => [mod, label, content]);
    return digest([ruleRevisions(this.rules), archives, standingAnswers(survey), survey.questions]);
  }

  fingerprint(survey: Survey): string {
    return fingerprintOf(this.rules, loadOrder(survey), this.surroundings.gameStamp);
  }

  /**
   * The plan that should be mounted now: the stored answers, and the safe course for any open question. It has its
   * output bytes only when it had to be made afresh.
   */
  async standing(survey: Survey): Promise<{ plan: Plan; files?: Planned["files"] } | undefined> {
    if (!survey.mods.some(isRepaired)) return undefined;
    const inputs = this.inputsOf(survey);
    const known = (await this.#combined.get(inputs)) ?? (await this.#fromReceipt(inputs));
    if (!known) return this.planStanding(survey);
    return { plan: { ...known, build: survey.build, fingerprint: this.fingerprint(survey) } };
  }

  async planStanding(survey: Survey): Promise<Planned> {
    const planned = await makePlan(this.rules, {
      ...(await this.combinedInput(survey)),
      unattended: true,
      withoutEdits: true,
    });
    this.remember(this.inputsOf(survey), planned.plan);
    return planned;
  }

  remember(inputs: string, plan: Plan): void {
    if (plan.gameFaults.length === 0) this.#combined.set(inputs, { ...plan, edits: [] }, plan.reads);
  }

  /** Stores what was learned. `everyMod` says that all mods were asked about, so that other results can go. */
  save({ everyMod = false } = {}): void {
    this.surroundings.save();
    this.#save("add-ons", this.#addOns, everyMod);
    this.#save("mods", this.#alone, everyMod);
    this.#save("plan", this.#combined, true);
  }

  #save<T>(kind: string, cache: ResultCache<T>, prune: boolean): void {
    const changes = cache.changes({ prune });
    // Another thread or process may have stored results of its own meanwhile.
    if (changes)
      writeCache(this.#survey.place, this.#cacheName(kind), { ...(prune ? {} : this.#stored(kind)), ...changes });
  }

  async #fromReceipt(inputs: string): Promise<Plan | undefined> {
    const receipt = readReceipt(this.#survey.place.overlayFolder);
    if (receipt?.inputs !== inputs || receipt.plan.gameFaults.length > 0) return undefined;
    if (!(await this.surroundings.unchanged(receipt.plan.reads))) return undefined;
    this.remember(inputs, receipt.plan);
    return receipt.plan;
  }

  async #input(archives: readonly ArchiveInPlan[]): Promise<PlanInput> {
    const opened = archives.map(async ({ mod, label, content, ...onDisk }) => ({
      mod,
      label,
      content,
      files: await openArchive(onDisk),
    }));
    return {
      ...(await this.surroundings.open()),
      archives: await Promise.all(opened),
      gameStamp: this.surroundings.gameStamp,
      signal: this.#survey.place.options.signal,
    };
  }

  #openCache<T>(kind: string): ResultCache<T> {
    return new ResultCache(this.#stored<T>(kind), this.surroundings);
  }

  #stored<T>(kind: string): CachedResults<T> {
    return readCache<CachedResults<T>>(this.#survey.place, this.#cacheName(kind)) ?? {};
  }

  #cacheName(kind: string): string {
    return `${kind}-${digest(this.#survey.profile).slice(0, 12)}`;
  }
}

type ArchiveInPlan = InstalledArchive & Pick<PlanInput["archives"][number], "mod">;

/** The archives that the game loads, in order. A damaged mod still takes its place, and protects its paths. */
export function loadOrder({ mods }: Survey): ArchiveInPlan[] {
  return mods
    .flatMap((mod) =>
      mod.archives.map((it) => ({ ...it, mod: { id: mod.id, name: mod.name, fixed: isRepaired(mod) } })),
    )
    .filter(({ position, opens }) => position !== undefined && opens)
    .sort((a, b) => (a.position ?? 0) - (b.position ?? 0));
}

function mergeTest(rules: readonly Rule[]): (path: string) => boolean {
  const combining = rules.filter((rule) => rule.scope !== "mod" && (rule.combines ?? "winner") !== "winner");
  return (path) => combining.some((rule) => ruleAppliesTo(rule, path)) && !isCarriedByEveryMod(path);
}

function archivesInPlay({ archives, enabled }: InstalledMod): InstalledArchive[] {
  const inPlay = archives.filter(({ position }) => !enabled || position !== undefined);
  return inPlay.sort((a, b) => (a.position ?? 0) - (b.position ?? 0));
}

function digest(value: unknown): string {
  return sha256Hex(JSON.stringify(value));
}
