import { chooseVariant } from "@modmend/download/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import { assertNotUpdating } from "@modmend/overlay/node/internal";
import type { ExportReport, NextStep, Note } from "@modmend/plan";
import { ModmendError, offeringOnline, setOption, step } from "@modmend/plan/internal";
import type { AuthorPlan } from "../diff/author-plan.js";
import { planForAuthor } from "../diff/author-plan.js";
import { assertCompiles, readSource } from "../diff/read-source.js";
import { repairedCopy } from "../export/repaired-copy.js";
import { sourceFiles } from "../export/source-files.js";
import { onlineStep, openAuthorGame } from "./author-game.js";
import type { DiffFileOptions } from "./diff-file.js";
import { exportTarget, receiptOf, writeExport } from "./export-target.js";
import { OutputFolder } from "./output-folder.js";
import { assertNotInput, contentFolders, realPath } from "./output-paths.js";
import { readBase } from "./read-base.js";
import { withInput } from "./source-folder.js";

/** Settings of `exportMod`. Give `out`, `source` or both. */
export interface ExportOptions extends DiffFileOptions {
  /** The VPK to write. `NAME.receipt.json` goes beside it. */
  out?: string | undefined;
  /** A folder for the rebased XML, CSS, token files and text KV3. */
  source?: string | undefined;
  /** Replaces a file at `out` that is not an earlier export, and source files that differ. Never the input. */
  force?: boolean | undefined;
}

/** Writes a complete repaired copy of a mod for its author to publish. Every entry that is not repaired is copied. */
export async function exportCopy(install: Install, options: ExportOptions): Promise<ExportReport> {
  const { input, out, source, force } = options;
  if (!out && !source)
    throw new ModmendError("usage", "Say where the export goes: a source folder, a file or both.", {
      next: setOption("out"),
    });
  const target = out ? await exportTarget(out, { input, install, force }) : undefined;
  if (source) assertNotInput(source, input);
  const folder = source ? new OutputFolder(source, [...contentFolders(install), realPath(input)]) : undefined;
  const base = await readBase(options.base);

  return withInput(options, async (download) => {
    const given = chooseVariant(download, options.variant);
    const { rules, notes, game, history } = await openAuthorGame(install);
    assertNotUpdating(install);
    const variant = await readSource(given, rules, game, options);
    assertCompiles(variant);
    const planned = await planForAuthor(variant, rules, { ...options, game, history, base });
    const report = unwritten(variant.label, planned, [...notes(), ...download.notes], onlineStep(install));
    if (report.review.length > 0) return report;

    await step(options, { stage: "verifying", message: "Checking the repaired copy", done: 0, total: 1 });
    const copy = await repairedCopy(variant, planned, { game: game.files, rules });
    const sources = folder && (await sourceFiles(rules, copy.files, variant, { files: given.files, game: game.files }));
    const writeSources = folder && sources && prepareSources(folder, sources.files, force);
    await step(options, { stage: "writing", message: "Writing the export", done: 0, total: 1 });
    const written = target && { ...target, ...(await writeExport(target, copy.entries, receiptOf(planned, rules))) };
    return {
      ...report,
      outcome: "exported",
      archive: written ? { ...written, entries: copy.entries.size, editLists: [...copy.listed] } : null,
      source: (await writeSources?.()) ?? null,
      remaining: { repairs: copy.recheck.repairs, findings: copy.recheck.findings },
      notes: [...report.notes, ...copy.notes, ...(sources?.notes ?? [])],
    };
  });
}

function unwritten(
  name: string,
  { plan, questions, notes }: AuthorPlan,
  earlier: Note[],
  next: NextStep | undefined,
): ExportReport {
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome: "reviewRequired",
    name,
    build: plan.build,
    archive: null,
    source: null,
    review: offeringOnline(questions, next).filter(({ answer }) => answer === undefined),
    answered: questions.filter(({ answer }) => answer !== undefined),
    baselines: offeringOnline(plan.baselines, next),
    repairs: plan.repairs,
    findings: plan.findings,
    remaining: { repairs: [], findings: [] },
    notes: [...earlier, ...notes],
  };
}

/** Checks every path before anything is written: the folder may be the one that the author works in. */
function prepareSources(folder: OutputFolder, files: ReadonlyMap<string, Uint8Array>, force = false) {
  const pending = [...files].flatMap(([path, bytes]) => {
    const occupant = folder.inspect(path, bytes);
    if (occupant.state === "unsafe") {
      throw new ModmendError("unsafe-path", `${path} cannot be written in ${folder.root}: ${occupant.reason}.`);
    }
    if (occupant.state === "different" && !force) {
      const message = `${folder.root} has a different ${path}. Nothing was written; use an empty folder, or replace it.`;
      throw new ModmendError("in-the-way", message, { next: setOption("force") });
    }
    return occupant.state === "equal" ? [] : [{ path, bytes }];
  });
  return async () => {
    for (const { path, bytes } of pending) await folder.write(path, bytes, { replace: force });
    return { folder: folder.root, files: [...files.keys()] };
  };
}
