import { basename, resolve } from "node:path";
import type { Variant } from "@modmend/download";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { assertNotUpdating } from "@modmend/overlay/node/internal";
import type { BuildReport, ValidateConfig } from "@modmend/plan";
import { ModmendError, offeringOnline, setOption, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { isCarriedByEveryMod } from "@modmend/rule/internal";
import { compileVariant } from "@modmend/source/internal";
import { Validator } from "@modmend/validate/internal";
import { buildNotes } from "../build/build-notes.js";
import { withEditLists } from "../build/vouch.js";
import { type AuthorChoices, type AuthorPlan, mergingRules, planForAuthor } from "../diff/author-plan.js";
import { isAboutBaseline } from "../diff/author-questions.js";
import { onlineStep, openAuthorGame } from "./author-game.js";
import { exportTarget, receiptOf, writeExport } from "./export-target.js";
import { installBuild } from "./install-build.js";
import { readBase } from "./read-base.js";
import { withSourceFolder } from "./source-folder.js";

/** A source folder, and what its author says about it. */
export interface SourceOptions extends InstallOptions, Omit<AuthorChoices, "variant"> {
  /** A folder that is laid out as the game is. */
  source: string;
  /** What its files were made from: a build number, or the paths of stock files, folders or VPKs. */
  base?: string | readonly string[] | undefined;
}

/** Settings of `build`. Give `out`, `install` or both. */
export interface BuildOptions extends SourceOptions {
  /** The VPK to write. `NAME.receipt.json` goes beside it. */
  out?: string | undefined;
  /** Replaces a file at `out` that is not an earlier build. */
  force?: boolean | undefined;
  /** Puts the mod in the library, in place of this folder's last build, unless it has an error. */
  install?: boolean | undefined;
  /** Codes to ignore or regrade, as for `validate`. */
  config?: ValidateConfig | undefined;
}

/** Compiles a source folder to a VPK, and validates it with `rules`. Only files of edits need the game. */
export async function buildMod(
  rules: readonly Rule[],
  install: Install | undefined,
  options: BuildOptions,
): Promise<BuildReport> {
  const { source, out, force } = options;
  if (!out && !options.install) {
    throw new ModmendError("usage", "Say where the mod goes: into the library, or to a file.", {
      next: setOption("out"),
    });
  }
  const target = out ? await exportTarget(out, { install, force }) : undefined;
  const base = await readBase(options.base);
  return withSourceFolder(source, options, async (folder) => {
    if (install) assertNotUpdating(install);
    const { game, history, notes } = install
      ? await openAuthorGame(install)
      : { game: undefined, history: undefined, notes: () => [] };
    const built = await compileVariant(folder, rules, { ...options, game: game?.files });
    const name = basename(resolve(source));
    const report: BuildReport = {
      schemaVersion: 1,
      runtime: "not-tested",
      outcome: "failed",
      name,
      build: game?.build ?? null,
      archive: null,
      files: [],
      leftOut: [...built.leftOut],
      faults: [...built.faults],
      review: [],
      verdict: null,
      installed: null,
      notes: notes(),
    };
    if (built.faults.length > 0) return report;
    if (built.files.paths().every(isCarriedByEveryMod)) {
      throw new ModmendError(
        "not-a-source-folder",
        `${source} holds no file that the game reads, and no source of one.`,
      );
    }

    const planned = await planForAuthor(built, mergingRules(rules), { ...options, game, history, base });
    report.notes.push(...planned.notes, ...buildNotes(folder, built, game?.files));
    const review = offeringOnline(planned.questions, install && onlineStep(install)).filter(
      (it) => !it.answer && isAboutBaseline(it),
    );
    if (review.length > 0) return { ...report, outcome: "reviewRequired", review };

    const { variant, entries, listed } = await withEditLists(built, planned, rules, options);
    const verdict = await judge({ ...variant, label: name }, planned, rules, options);
    await step(options, { stage: "writing", message: "Packing the mod", done: 0, total: 1 });
    const archive = target && { ...target, ...(await writeExport(target, entries, receiptOf(planned, rules))) };
    const isFit = verdict?.outcome === "passed" || verdict?.outcome === "warnings";
    const added =
      install && options.install && isFit ? await installBuild(install, entries, { ...options, name }) : undefined;
    const files = [...entries.keys()].sort().map((path) => {
      return {
        path,
        sources: built.compiled.get(path)?.sources.map(built.nameOf) ?? [],
        editList: listed.includes(path),
      };
    });
    return {
      ...report,
      outcome: "built",
      archive: archive ?? null,
      files,
      verdict: verdict ?? null,
      installed: added?.mod ?? null,
      notes: [...report.notes, ...(added?.notes ?? [])],
    };
  });
}

/** The verdict that a mod site would give. */
async function judge(variant: Variant, { input }: AuthorPlan, rules: readonly Rule[], options: BuildOptions) {
  const validator = await Validator.create(
    rules,
    input.game ? { evidence: "game", host: input.game } : { evidence: "none" },
    options,
  );
  const download = {
    name: variant.label,
    form: "folder",
    variants: [variant],
    damaged: [],
    otherFiles: [],
    notes: [],
  } as const;
  return (await validator.judge(download, options.source, options))[0];
}
