import { sha256Hex } from "@modmend/binary";
import { ruleRevisions } from "@modmend/overlay";
import type { Baseline, Finding, Note, Receipt, Repair } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { type AuthorPlan, planForAuthor } from "../../diff/author-plan.js";
import type { AuthorQuestion } from "../../diff/author-questions.js";
import { chooseVariant } from "../../diff/choose-variant.js";
import { repairedCopy } from "../../export/repaired-copy.js";
import { sourceFiles } from "../../export/source-files.js";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { playerRules } from "../../rules.js";
import { withDownload } from "../download/with-download.js";
import { findPlace } from "../place.js";
import { steamUpdating } from "../steam-updating.js";
import { openAuthorGame } from "./author-game.js";
import type { DiffFileOptions } from "./diff-file.js";
import { exportTarget, writeExport } from "./export-target.js";
import { OutputFolder } from "./output-folder.js";
import { assertNotInput, contentFolders, realPath } from "./output-paths.js";
import { readBase } from "./read-base.js";

/** Settings of {@link exportMod}. Give `out`, `source` or both. */
export interface ExportOptions extends DiffFileOptions {
  /** The VPK to write. `NAME.receipt.json` goes beside it. */
  out?: string | undefined;
  /** A folder for the rebased XML, CSS, token files and text KV3. */
  source?: string | undefined;
  /** Replaces a file at `out` that is not an earlier export, and source files that differ. Never the input. */
  force?: boolean | undefined;
}

/** The result of {@link exportMod}. */
export interface ExportReport {
  schemaVersion: 1;
  runtime: "not-tested";
  /** With `reviewRequired`, nothing was written. */
  outcome: "exported" | "reviewRequired";
  /** The variant's label. */
  name: string;
  build: string | null;
  /** The VPK and its receipt. `editLists` are the game paths whose edits it records. */
  archive: { file: string; receipt: string; size: number; sha256: string; entries: number; editLists: string[] } | null;
  /** The source folder, and the files below it. */
  source: { folder: string; files: string[] } | null;
  /** The questions that have no answer. */
  review: AuthorQuestion[];
  /** The questions that have one. */
  answered: AuthorQuestion[];
  baselines: Baseline[];
  repairs: Repair[];
  /** What was found in the input, such as an edit that no longer has a place. */
  findings: Finding[];
  /** What judging the finished copy afresh still gives. */
  remaining: { repairs: Repair[]; findings: Finding[] };
  notes: Note[];
}

/** Writes a complete repaired copy of a mod for its author to publish. Every entry that is not repaired is copied. */
export async function exportMod(options: ExportOptions): Promise<ExportReport> {
  const { input, out, source, force, rules = playerRules } = options;
  if (!out && !source) throw new ModmendError("usage", "Say where the export goes: --out FILE, --source DIR or both.");
  const place = findPlace(options);
  const target = out ? await exportTarget(out, { input, install: place.install, force }) : undefined;
  if (source) assertNotInput(source, input);
  const folder = source ? new OutputFolder(source, [...contentFolders(place.install), realPath(input)]) : undefined;
  const base = await readBase(options.base);

  return withDownload(input, options, async (download) => {
    const variant = chooseVariant(download, options.variant);
    const { notes, game, history } = await openAuthorGame(place);
    if (notes.some(({ code }) => code === "steam-updating")) throw steamUpdating();
    const planned = await planForAuthor(variant, rules, { ...options, game, history, base });
    const report = unwritten(variant.label, planned, [...notes, ...download.notes]);
    if (report.review.length > 0) return report;

    await step(options, { stage: "verifying", message: "Checking the repaired copy", done: 0, total: 1 });
    const copy = await repairedCopy(variant, planned, { game: game.files, rules });
    const sources = folder && (await sourceFiles(copy.files));
    const writeSources = folder && sources && prepareSources(folder, sources.files, force);
    await step(options, { stage: "writing", message: "Writing the export", done: 0, total: 1 });
    const written = target && { ...target, ...(await writeExport(target, copy.entries, receiptOf(planned, rules))) };
    return {
      ...report,
      outcome: "exported",
      archive: written ? { ...written, entries: copy.entries.size, editLists: [...copy.listed] } : null,
      source: writeSources?.() ?? null,
      remaining: { repairs: copy.recheck.repairs, findings: copy.recheck.findings },
      notes: [...report.notes, ...copy.notes, ...(sources?.notes ?? [])],
    };
  });
}

function unwritten(name: string, { plan, questions, notes }: AuthorPlan, earlier: Note[]): ExportReport {
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome: "reviewRequired",
    name,
    build: plan.build,
    archive: null,
    source: null,
    review: questions.filter(({ answer }) => answer === undefined),
    answered: questions.filter(({ answer }) => answer !== undefined),
    baselines: plan.baselines,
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
      const message = `${folder.root} has a different ${path}. Nothing was written; use an empty folder, or add --force.`;
      throw new ModmendError("in-the-way", message);
    }
    return occupant.state === "equal" ? [] : [{ path, bytes }];
  });
  return () => {
    for (const { path, bytes } of pending) folder.write(path, bytes, { replace: force });
    return { folder: folder.root, files: [...files.keys()] };
  };
}

function receiptOf({ plan, input, questions }: AuthorPlan, rules: readonly Rule[]): Omit<Receipt, "overlay"> {
  const outputs = plan.outputs.map(({ editList: _, ...output }) => output);
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    profile: "export",
    archives: input.archives.map(({ mod, label, content }) => ({ mod: mod.id, file: label, content, fixed: true })),
    rules: ruleRevisions(rules),
    inputs: sha256Hex(JSON.stringify([plan.fingerprint, questions.map(({ key, answer }) => [key, answer])])),
    plan: { ...plan, review: [...questions], edits: [], outputs },
  };
}
