import { basename, join, resolve } from "node:path";
import type { Install } from "@modmend/overlay/launch/internal";
import { assertNotUpdating } from "@modmend/overlay/node/internal";
import type { RebaseReport } from "@modmend/plan";
import { offeringOnline, step } from "@modmend/plan/internal";
import { compileVariant, unifiedDiff } from "@modmend/source/internal";
import { planForAuthor } from "../diff/author-plan.js";
import { carryingRules, openQuestions, rewriteSources } from "../rebase/rebase-source.js";
import { onlineStep, openAuthorGame } from "./author-game.js";
import type { SourceOptions } from "./build.js";
import { assertOutside, contentFolders } from "./output-paths.js";
import { readBase } from "./read-base.js";
import { replaceFiles } from "./replace-files.js";
import { withSourceFolder } from "./source-folder.js";

/** Settings of `rebase`. */
export interface RebaseOptions extends SourceOptions {
  /** Reports the same, and changes no file. */
  dryRun?: boolean | undefined;
}

/** Carries the game's changes into a source folder's own files: into all of them, or into none. */
export async function rebaseFolder(install: Install, options: RebaseOptions): Promise<RebaseReport> {
  const { source, dryRun = false } = options;
  const base = await readBase(options.base);
  return withSourceFolder(source, options, async (folder) => {
    assertOutside(source, contentFolders(install));
    assertNotUpdating(install);
    const { rules, notes, game, history } = await openAuthorGame(install);
    const built = await compileVariant(folder, rules, { ...options, game: game.files });
    // A model's source is no obstacle to rebasing a table.
    const faults = built.faults.filter(({ code }) => code !== "cannot-compile" && code !== "not-included");
    const head = {
      schemaVersion: 1,
      runtime: "not-tested",
      dryRun,
      name: basename(resolve(source)),
      build: game.build ?? null,
    } as const;
    const untouched = {
      ...head,
      files: [],
      faults,
      review: [],
      baselines: [],
      repairs: [],
      findings: [],
      notes: notes(),
    };
    if (faults.length > 0) return { ...untouched, outcome: "failed" };

    const planned = await planForAuthor(built, carryingRules(rules), {
      ...options,
      game,
      history,
      base,
      inPlace: true,
    });
    const { repairs, findings } = planned.plan;
    const baselines = offeringOnline(planned.plan.baselines, onlineStep(install));
    const judged = { ...untouched, baselines, findings, notes: [...notes(), ...planned.notes] };
    const review = offeringOnline(openQuestions(planned, built), onlineStep(install));
    if (review.length > 0) return { ...judged, outcome: "reviewRequired", review };

    await step(options, { stage: "writing", message: "Editing the source", done: 0, total: 1 });
    const rewritten = await rewriteSources(planned.files, built, { files: folder.files, game: game.files }, rules);
    const edited = rewritten.files
      .map((it) => ({ ...it, path: built.nameOf(it.path) }))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    const files = edited.map(({ path, edit }) => ({ path, ...unifiedDiff(edit, path) }));
    if (!dryRun)
      replaceFiles(edited.map(({ path, before, bytes }) => ({ file: join(source, path), before, after: bytes })));
    const outcome = files.length > 0 ? "rebased" : "upToDate";
    return {
      ...judged,
      outcome,
      files,
      repairs: files.length > 0 ? repairs : [],
      notes: [...judged.notes, ...rewritten.notes],
    };
  });
}
