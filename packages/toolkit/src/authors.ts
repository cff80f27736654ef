import type { DiffOptions } from "@modmend/authoring/internal";
import { diffDownload } from "@modmend/authoring/internal";
import type { GameFiles } from "@modmend/binary/internal";
import type { DownloadSource } from "@modmend/download";
import { openDownload } from "@modmend/download";
import type { DiffReport, ValidateReport } from "@modmend/plan";
import type { ValidateOptions } from "@modmend/validate";
import { type SarifOptions, sarifReport as sarifOf, validateWith } from "@modmend/validate";
import type { BaselineOptions } from "@modmend/validate/internal";
import { createBaselineFile } from "@modmend/validate/internal";
import { authorRules } from "./author-rules.js";
import { playerRules } from "./rules.js";

/**
 * Judges each variant in a VPK, a zip, a folder or one loose file. It reads nothing else and stores nothing. An input
 * that cannot be opened gets an `unusable` verdict; only bad options and a cancellation reject.
 */
export function validate(source: DownloadSource, options: ValidateOptions = {}): Promise<ValidateReport> {
  return validateWith(options.rules ?? authorRules, source, options);
}

/** A report as a SARIF 2.1.0 log, for code scanning. */
export function sarifReport(report: ValidateReport, options: SarifOptions = {}): object {
  return sarifOf(report, { rules: authorRules, ...options });
}

/** Makes a baseline file: the game's paths and the small summaries that rules ask for, with none of its files. */
export function createBaseline(game: GameFiles, options: BaselineOptions = {}): Promise<Uint8Array> {
  return createBaselineFile(options.rules ?? authorRules, game, options);
}

/** Lists an author's real edits, apart from what has merely gone stale. It stores nothing. */
export async function diff(source: DownloadSource, options: DiffOptions): Promise<DiffReport> {
  return diffDownload(options.rules ?? playerRules, await openDownload(source, options), options);
}
