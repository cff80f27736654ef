import { type FileSet, sha256Hex } from "@modmend/binary";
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
import { betterOf, companionsOf } from "./companions.js";
import { grader } from "./config.js";
import { contentsFindings, repairFindings, reviewFindings } from "./own-findings.js";

/** How mods are judged. */
export interface JudgingOptions {
  /** The rules to run. Default: `authorRules`. */
  rules?: readonly Rule[] | undefined;
  /** Codes to ignore or regrade. */
  config?: ValidateConfig | undefined;
}

export type KnownGame = { evidence: "game" | "baseline"; host: GameHost } | { evidence: "none"; host?: undefined };

/** Adds to the shipped history. */
export interface Research {
  /** The shipped history, with whatever has been found. */
  readonly history: History;
  /** Finds the versions that a mod needs, and tells why it could not. */
  lookUp(mod: FileSet): Promise<Note[]>;
}

type Basis = Pick<ValidateReport, "build" | "evidence" | "historyDigest" | "ruleRevisions">;
type Origin = Pick<ModVerdict, "name" | "input" | "form" | "files" | "alternatives" | "otherFiles" | "notes">;

interface Subject {
  readonly variant: Variant;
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
  readonly #game: GameHost | undefined;
  readonly #research: Research;
  readonly #basis: Basis;

  static async create(
    rules: readonly Rule[],
    game: KnownGame,
    options: JudgingOptions,
    research?: Research,
  ): Promise<Validator> {
    const { bundledBuilds, bundledHistory } = await import("@modmend/history/bundled");
    const { history = bundledHistory(), lookUp = async () => [] } = research ?? {};
    const digest = sha256Hex(JSON.stringify([[...bundledBuilds()], (await history.modelBindings()).digest]));
    return new Validator(rules, game, options, { history, lookUp }, digest);
  }

  private constructor(
    rules: readonly Rule[],
    { evidence, host }: KnownGame,
    options: JudgingOptions,
    research: Research,
    historyDigest: string,
  ) {
    this.#rules = rules;
    this.#grade = grader(options.config ?? {}, this.#rules);
    this.#game = host;
    this.#research = research;
    this.#basis = { build: host?.build ?? null, evidence, historyDigest, ruleRevisions: ruleRevisions(this.#rules) };
  }

  /** One verdict for each variant. One that cannot be judged does not cost the others. */
  async judge(download: Download, input: string, task: TaskOptions): Promise<ModVerdict[]> {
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

  report(mods: ModVerdict[]): ValidateReport {
    const sum = (key: keyof ModVerdict["counts"]) => mods.reduce((total, { counts }) => total + counts[key], 0);
    return {
      schemaVersion: 1,
      runtime: "not-tested",
      outcome: WORST_FIRST.find((worst) => mods.some(({ outcome }) => outcome === worst)) ?? "passed",
      counts: { error: sum("error"), warning: sum("warning"), info: sum("info"), ignored: sum("ignored") },
      ...this.#basis,
      mods,
    };
  }

  async #judgeVariant(variant: Variant, variants: readonly Variant[], origin: Origin, { signal }: TaskOptions) {
    const notes = [...origin.notes, ...(await this.#research.lookUp(variant.files))];
    const subject = { variant, origin: { ...origin, notes }, content: await measureContent(variant, signal), signal };
    const alone = await this.#judgeBeside([], subject);
    const companions = companionsOf(variant, alone, variants);
    return companions.length > 0 ? betterOf(alone, await this.#judgeBeside(companions, subject), companions) : alone;
  }

  async #judgeBeside(
    companions: readonly Variant[],
    { variant, origin, content, signal }: Subject,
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
    const scene = { archives, game: this.#game, history: this.#research.history, audience: "author", signal } as const;
    const { plan } = await makePlan(this.#rules, { ...scene, withoutEdits: true });
    const health = assess(resultFor(plan, id), { build: this.#basis.build });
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
      outcome: errors.length > 0 ? "failed" : warnings.length > 0 ? "warnings" : "passed",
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
