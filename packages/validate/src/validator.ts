import { noEffect } from "@modmend/archive";
import { type FileSet, sha256Hex } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import type { Download, Variant } from "@modmend/download";
import { measureContent } from "@modmend/download/internal";
import { assess, resultFor, unreadable } from "@modmend/health";
import type { History } from "@modmend/history";
import { makePlan, ruleRevisions } from "@modmend/overlay";
import type { Finding, ModVerdict, Note, ValidateConfig, ValidateReport } from "@modmend/plan";
import type { TaskOptions } from "@modmend/plan/internal";
import { describeError, gameFaultNotes, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { GameHost } from "@modmend/rule/internal";
import type { BuiltVariant } from "@modmend/source/internal";
import { betterOf, companionsOf } from "./companions.js";
import { grader } from "./config.js";
import { contentsFindings, repairFindings, reviewFindings } from "./own-findings.js";
import { outcomeOf, type Patch, patchSince, whatChanged } from "./since.js";
import { sourceOrigin, sourceResults } from "./source-results.js";

/** How mods are judged. */
export interface JudgingOptions {
  /** The rules to run. Default: `authorRules`. */
  rules?: readonly Rule[] | undefined;
  /** Codes to ignore or regrade. */
  config?: ValidateConfig | undefined;
}

/** Adds to the shipped history. */
export interface Research {
  /** The shipped history, with whatever has been found. */
  readonly history: History;
  /** Finds the versions that a mod needs, and tells why it could not. */
  lookUp(mod: FileSet): Promise<Note[]>;
}

export interface KnownGame {
  readonly evidence: ValidateReport["evidence"];
  readonly host?: GameHost;
  /** An installed game's files. */
  readonly files?: GameFiles;
}
type Judging = TaskOptions & { compile?: boolean | undefined };
type Basis = Pick<ValidateReport, "build" | "evidence" | "historyDigest" | "ruleRevisions">;
type Origin = Pick<ModVerdict, "name" | "input" | "form" | "files" | "alternatives" | "otherFiles" | "notes">;

interface Subject {
  readonly variant: Variant;
  /** Set when the variant was compiled from source. */
  readonly built: BuiltVariant | undefined;
  readonly origin: Origin;
  readonly content: Awaited<ReturnType<typeof measureContent>>;
  readonly signal: AbortSignal | undefined;
}

const SEVERITIES = ["error", "warning", "info"] as const;
const WORST_FIRST = ["unusable", "failed", "warnings"] as const;
const ID_LENGTH = 12;

/** Judges any number of downloads against one game, one set of rules and the shipped history. It stores nothing. */
export class Validator {
  readonly #rules: readonly Rule[];
  readonly #grade: ReturnType<typeof grader>;
  readonly #game: KnownGame;
  readonly #patch: Patch | undefined;
  readonly #research: Research;
  readonly #basis: Basis;

  /** `since` is an earlier game, or its build number. */
  static async create(
    rules: readonly Rule[],
    game: KnownGame,
    options: JudgingOptions,
    { research, since }: { research?: Research | undefined; since?: GameHost | string | undefined } = {},
  ): Promise<Validator> {
    const { bundledBuilds, bundledHistory } = await import("@modmend/history/bundled");
    const { history = bundledHistory(), lookUp = async () => [] } = research ?? {};
    const digest = sha256Hex(JSON.stringify([[...bundledBuilds()], (await history.modelBindings()).digest]));
    const patch =
      since === undefined ? undefined : patchSince(since, game.host, rules, { history, builds: bundledBuilds() });
    return new Validator(rules, game, options, { history, lookUp }, digest, patch);
  }

  private constructor(
    rules: readonly Rule[],
    game: KnownGame,
    options: JudgingOptions,
    research: Research,
    historyDigest: string,
    patch: Patch | undefined,
  ) {
    const { evidence, host } = game;
    this.#patch = patch;
    this.#rules = rules;
    this.#grade = grader(options.config ?? {}, this.#rules);
    this.#game = game;
    this.#research = research;
    this.#basis = { build: host?.build ?? null, evidence, historyDigest, ruleRevisions: ruleRevisions(this.#rules) };
  }

  /** One verdict for each variant. One that cannot be judged does not cost the others. */
  async judge(download: Download, input: string, task: Judging): Promise<ModVerdict[]> {
    const { form, variants } = download;
    const originOf = ({ label, path }: Pick<Variant, "label" | "path">, alternatives: readonly string[] = []) => {
      const beside = { otherFiles: [...download.otherFiles], notes: [...download.notes] };
      return { name: label, input, form, files: [path], alternatives: [...alternatives], ...beside };
    };
    const verdicts: ModVerdict[] = [];
    for (const [done, variant] of variants.entries()) {
      await step(task, { stage: "checking", message: `Checking ${variant.label}`, done, total: variants.length });
      const origin = originOf(variant, variant.alternatives);
      const lost = (error: unknown) => this.#unusable(origin, describeUnlessCancelled(error, task));
      verdicts.push(await this.#judgeVariant(variant, variants, origin, task).catch(lost));
    }
    return [...verdicts, ...download.damaged.map((it) => this.#unusable(originOf(it), it.error))];
  }

  /** The verdict on an input that cannot be opened. */
  refuse(input: string, error: Note): ModVerdict {
    const name = input.split(/[\\/]/).findLast(Boolean) ?? input;
    return this.#unusable({ name, input, form: null, files: [], alternatives: [], otherFiles: [], notes: [] }, error);
  }

  /** Whether a verdict belongs in the report: any does, unless only those that a patch changed are wanted. */
  readonly lists = ({ since }: ModVerdict): boolean => !since || since.added.length + since.gone.length > 0;

  report(all: ModVerdict[]): ValidateReport {
    const mods = all.filter(this.lists);
    const since = this.#patch && { ...this.#patch.about, unchanged: all.length - mods.length };
    const sum = (key: keyof ModVerdict["counts"]) => mods.reduce((total, { counts }) => total + counts[key], 0);
    return {
      schemaVersion: 1,
      runtime: "not-tested",
      outcome: WORST_FIRST.find((worst) => mods.some(({ outcome }) => outcome === worst)) ?? "passed",
      counts: { error: sum("error"), warning: sum("warning"), info: sum("info"), ignored: sum("ignored") },
      ...this.#basis,
      ...(since && { since }),
      mods,
    };
  }

  async #judgeVariant(given: Variant, variants: readonly Variant[], origin: Origin, task: Judging) {
    const { signal } = task;
    const built = task.compile && origin.form === "folder" ? await this.#compile(given, signal) : undefined;
    const variant = built ?? given;
    const own = built ? { ...origin, ...sourceOrigin(built) } : origin;
    const subject = {
      variant,
      built,
      origin: { ...own, notes: [...own.notes, ...(await this.#research.lookUp(variant.files))] },
      content: await measureContent(variant, signal),
      signal,
    };
    const judgeOn = async (game: GameHost | undefined) => {
      const alone = await this.#judgeBeside([], subject, game);
      const companions = companionsOf(given, alone, variants);
      return companions.length > 0
        ? betterOf(alone, await this.#judgeBeside(companions, subject, game), companions)
        : alone;
    };
    const verdict = await judgeOn(this.#game.host);
    const patch = this.#patch;
    return patch
      ? { ...verdict, since: whatChanged(verdict, await judgeOn(patch.before), await judgeOn(patch.after)) }
      : verdict;
  }

  /** The compilers are loaded only for a folder. */
  async #compile(variant: Variant, signal: AbortSignal | undefined): Promise<BuiltVariant | undefined> {
    const { compileVariant, hasSources } = await import("@modmend/source/internal");
    return hasSources(variant, this.#rules)
      ? compileVariant(variant, this.#rules, { signal, game: this.#game.files?.files })
      : undefined;
  }

  async #judgeBeside(
    companions: readonly Variant[],
    { variant, built, origin, content, signal }: Subject,
    game: GameHost | undefined,
  ): Promise<ModVerdict> {
    const id = content.contentHash.slice(0, ID_LENGTH);
    // The name that rules put in their messages must not depend on the form that the mod came in.
    const mod = { id, name: "This mod", fixed: true };
    const archives = [
      { mod, label: variant.path, files: variant.files, content: content.contentHash },
      ...companions.map(({ label, files }) => {
        return { mod: { id: `companion ${label}`, name: label, fixed: false }, label, files, content: label };
      }),
    ];
    const scene = { archives, game, history: this.#research.history, audience: "author", signal } as const;
    const { plan } = await makePlan(this.#rules, { ...scene, withoutEdits: true });
    const uncompiled = sourceResults(built, id);
    // What is left of a mod whose sources did not all compile may well do nothing.
    const isSound = ({ rule }: Finding) => !built?.faults.length || rule !== noEffect.id;
    const result = resultFor(
      {
        ...plan,
        findings: [...uncompiled.findings, ...plan.findings.filter(isSound)],
        skipped: [...uncompiled.skipped, ...plan.skipped],
      },
      id,
    );
    const health = assess(result, { build: this.#basis.build });
    const found = [...health.findings, ...repairFindings(health, variant.path)];
    found.push(...reviewFindings(plan.review, found, id, variant.path), ...contentsFindings(origin.otherFiles, id));
    const graded = found.flatMap((finding) => this.#grade(finding) ?? []);
    const [errors = [], warnings = [], infos = []] = SEVERITIES.map((it) => graded.filter(hasSeverity(it)));
    const { nextStep: _, next: __, ...forAuthors } = health;
    return {
      id,
      ...origin,
      enabled: true,
      ...content,
      outcome: outcomeOf(graded),
      counts: {
        error: errors.length,
        warning: warnings.length,
        info: infos.length,
        ignored: found.length - graded.length,
      },
      ...forAuthors,
      findings: [...errors, ...warnings, ...infos],
      notes: [...origin.notes, ...gameFaultNotes([plan])],
      ...this.#basis,
    };
  }

  #unusable(origin: Origin, { code, message }: Note): ModVerdict {
    const { nextStep: _, ...health } = unreadable(message);
    return {
      id: sha256Hex([origin.input, origin.name].join("\n")).slice(0, ID_LENGTH),
      ...origin,
      enabled: true,
      contentHash: null,
      fileCount: 0,
      size: 0,
      outcome: "unusable",
      counts: { error: 0, warning: 0, info: 0, ignored: 0 },
      errorCode: code,
      ...health,
      ...this.#basis,
    };
  }
}

const hasSeverity = (wanted: Finding["severity"]) => (finding: Finding) => finding.severity === wanted;

export function describeUnlessCancelled(error: unknown, { signal }: TaskOptions): Note {
  signal?.throwIfAborted();
  return describeError(error);
}
