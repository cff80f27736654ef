import { noEffect } from "@modmend/archive";
import { sha256Hex } from "@modmend/binary";
import { openModFiles } from "@modmend/game";
import type { ModResult } from "@modmend/health";
import { resultFor } from "@modmend/health";
import type { Note, Plan } from "@modmend/plan";
import { step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { isMergeable } from "@modmend/rule/internal";
import type { Reads } from "../../launch/cache.js";
import type { PlanInput, Planned, PlannedArchive } from "../../make-plan.js";
import { makePlan, planIdOf, ruleRevisions } from "../../make-plan.js";
import { validAnswers } from "../inventory/answers.js";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { MainMods, seemsDead, withoutDeadFiles } from "./add-ons.js";
import { InstallEvidence } from "./evidence.js";
import type { ArchiveInPlan } from "./load-order.js";
import { archivesOf, guardedMods, loadOrder, needsPlan } from "./load-order.js";

/** A mod's result when it is planned by itself, as if it were fixed. */
export interface AloneResult extends ModResult, Pick<Plan, "gameFaults"> {
  /** Its paths at which several mods can be merged. */
  mergeable: string[];
}

/** A plan, with its output bytes if it was made in this run. */
export interface CurrentPlan {
  plan: Plan;
  files?: Planned["files"];
}

/**
 * Makes the plans of one install, and takes each from the cache for as long as its reads hold. The inventory that it
 * is given may gain choices and answers meanwhile, but its files must stay as they are.
 */
export class Planner {
  readonly rules: readonly Rule[];
  readonly evidence: InstallEvidence;
  readonly #inventory: Inventory;
  /** A digest of the content of all readable mods. */
  #contents: string | undefined;
  #others: Promise<MainMods<PlannedArchive>> | undefined;

  static async open(inventory: Inventory): Promise<Planner> {
    return new Planner(inventory, await inventory.install.loadRules());
  }

  private constructor(inventory: Inventory, rules: readonly Rule[]) {
    this.rules = rules;
    this.evidence = new InstallEvidence(inventory, rules);
    this.#inventory = inventory;
  }

  /** What is worth knowing about the game and its history. */
  get notes(): readonly Note[] {
    return this.evidence.recorder.notes;
  }

  /** The plan that should be mounted now. It follows the stored answers, and takes the default of an open question. */
  async current(inventory: Inventory): Promise<CurrentPlan | undefined> {
    if (!needsPlan(inventory)) return undefined;
    return (await this.known(inventory)) ?? this.plan(inventory);
  }

  /** That plan, if it need not be made again. */
  async known(inventory: Inventory): Promise<CurrentPlan | undefined> {
    const plan = await this.#cached<Plan>(`plan ${inventory.profile}`, { "inputs:": this.inputsOf(inventory) });
    return plan && { plan: { ...plan, build: inventory.build, fingerprint: this.planId(inventory) } };
  }

  /** Makes that plan afresh. */
  async plan(inventory: Inventory): Promise<Planned> {
    const input = await this.combinedInput(inventory);
    const planned = await makePlan(this.rules, { ...input, withoutEdits: true });
    this.remember(inventory, planned.plan);
    return planned;
  }

  remember(inventory: Inventory, plan: Plan): void {
    this.#keep(`plan ${inventory.profile}`, { "inputs:": this.inputsOf(inventory) }, plan, plan);
  }

  /** Plans each readable mod by itself. With `onlyRepairs`, a result may lack what only a check finds. */
  async eachAlone(
    mods: readonly InstalledMod[],
    { onlyRepairs = false } = {},
  ): Promise<ReadonlyMap<string, AloneResult>> {
    const results = new Map<string, AloneResult>();
    for (const [done, mod] of mods.entries()) {
      const progress = { stage: "checking", message: `Checking ${mod.name}`, done, total: mods.length } as const;
      await step(this.#inventory.install.options, progress);
      if (mod.error !== undefined) continue;
      const alone = await this.#alone(mod, onlyRepairs);
      results.set(mod.id, onlyRepairs ? alone : await this.#asAddOn(mod, alone));
    }
    return results;
  }

  /** A mod's paths at which several mods can be merged. No content is read. */
  async mergeablePaths(mod: InstalledMod): Promise<string[]> {
    return this.#mergeableIn(await this.#input(archivesOf(mod, { fixed: true })));
  }

  #mergeableIn({ archives }: PlanInput): string[] {
    return [...new Set(archives.flatMap(({ files }) => files.paths()))].filter((path) => isMergeable(this.rules, path));
  }

  /** What the plan of all enabled mods is made from. */
  async combinedInput(inventory: Inventory): Promise<PlanInput> {
    const input = await this.#input(loadOrder(inventory));
    return {
      ...input,
      answers: validAnswers(inventory),
      questions: inventory.questions,
      guarded: guardedMods(inventory),
      onlyRepairs: true,
    };
  }

  /** What the plan of one mod by itself is made from, as if it were fixed. */
  async aloneInput(mod: InstalledMod): Promise<PlanInput> {
    return { ...(await this.#input(archivesOf(mod, { fixed: true }))), answers: validAnswers(this.#inventory) };
  }

  /** The same, with the other mods that it may be an add-on to. */
  async addOnInput(mod: InstalledMod): Promise<PlanInput> {
    const input = await this.aloneInput(mod);
    return { ...input, archives: [...input.archives, ...(await this.#mainMods()).possible(input.archives)] };
  }

  /** A digest of everything in {@link combinedInput} that the rules' own reads do not cover. */
  inputsOf(inventory: Inventory): string {
    const archives = loadOrder(inventory).map(({ mod, label, content }) => [mod, label, content]);
    return digest([
      ruleRevisions(this.rules),
      archives,
      validAnswers(inventory),
      inventory.questions,
      guardedMods(inventory),
    ]);
  }

  /** Identifies a review, so that an answer is never applied to other mods or another game. */
  planId(inventory: Inventory): string {
    return planIdOf(this.rules, loadOrder(inventory), inventory.gameStamp);
  }

  async #alone(mod: InstalledMod, onlyRepairs: boolean): Promise<AloneResult> {
    const archives = archivesOf(mod, { fixed: true });
    const own = {
      "content:": [mod.firstSeen, ...archives.map(({ content }) => content)].join(),
      "name:": mod.name,
      "files:": archives.map(({ label }) => label).join(),
    };
    const [whole, quick] = [`mod ${mod.id}`, `repairs ${mod.id}`];
    const known =
      (await this.#cached<AloneResult>(whole, own)) ?? (onlyRepairs && (await this.#cached<AloneResult>(quick, own)));
    if (known) return known;
    const input = await this.#input(archives);
    const paths = new Set(input.archives.flatMap(({ files }) => files.paths()));
    // Without sounds and textures a whole result costs hardly more, and then serves the next check too.
    const isQuick = onlyRepairs && [...paths].some((path) => /\.v(?:snd|tex|pcf)_c$/.test(path));
    const { plan } = await makePlan(this.rules, {
      ...input,
      withoutEdits: true,
      withoutReview: true,
      onlyRepairs: isQuick,
    });
    const mergeable = this.#mergeableIn(input);
    const result = { ...resultFor(plan, mod.id), gameFaults: plan.gameFaults, mergeable };
    // Most results name neither the mod nor its files, and outlast a rename or a new load order.
    const text = JSON.stringify(result);
    const mentions = (name: string) => text.includes(JSON.stringify(name).slice(1, -1));
    const reads = {
      "content:": own["content:"],
      ...(mentions(mod.name) && { "name:": mod.name }),
      ...(archives.some(({ label }) => mentions(label)) && { "files:": own["files:"] }),
    };
    this.#keep(isQuick ? quick : whole, reads, plan, result);
    return result;
  }

  /** An add-on replaces files that only its main mod has, so that by itself it seems to do nothing. */
  async #asAddOn(mod: InstalledMod, alone: AloneResult): Promise<AloneResult> {
    if (!seemsDead(alone)) return alone;
    this.#contents ??= digest(
      this.#readableMods()
        .map(({ content }) => content)
        .sort(),
    );
    const [key, own] = [`add-on ${mod.id}`, { "content:": `${mod.content} ${this.#contents}` }];
    let isAddOn = await this.#cached<boolean>(key, own);
    if (isAddOn === undefined) {
      const mayBe = await (await this.#mainMods()).mayUse(
        (await this.#input(archivesOf(mod, { fixed: true }))).archives,
      );
      const plan = mayBe ? (await makePlan([noEffect], await this.addOnInput(mod))).plan : undefined;
      isAddOn = plan !== undefined && !seemsDead(resultFor(plan, mod.id));
      this.#keep(key, own, plan ?? { reads: {}, gameFaults: [] }, isAddOn);
    }
    return isAddOn ? withoutDeadFiles(alone) : alone;
  }

  #mainMods(): Promise<MainMods<PlannedArchive>> {
    const all = () => this.#readableMods().flatMap((mod) => archivesOf(mod, { fixed: false }));
    this.#others ??= this.#input(all()).then(({ archives }) => new MainMods(archives));
    return this.#others;
  }

  #readableMods(): InstalledMod[] {
    return this.#inventory.mods.filter(({ error }) => error === undefined);
  }

  #cached<T>(key: string, own: Reads): Promise<T | undefined> {
    return this.#inventory.install.cache.replay(key, (read) => own[read] ?? this.evidence.answer(read));
  }

  // A game file that cannot be read now may be readable next time, with its stamp unchanged.
  #keep(key: string, own: Reads, { reads, gameFaults }: Pick<Plan, "reads" | "gameFaults">, value: unknown): void {
    if (gameFaults.length === 0) this.#inventory.install.cache.set(key, { ...own, ...reads }, value);
  }

  async #input(archives: readonly ArchiveInPlan[]): Promise<PlanInput> {
    const opened = archives.map(async ({ mod, label, content, ...onDisk }) => ({
      mod,
      label,
      content,
      files: await openModFiles(onDisk),
    }));
    const [evidence, ...all] = await Promise.all([this.evidence.open(), ...opened]);
    const { gameStamp, install } = this.#inventory;
    return { ...evidence, archives: all, gameStamp, signal: install.options.signal };
  }
}

function digest(value: unknown): string {
  return sha256Hex(JSON.stringify(value));
}
