import type { BaselineReport, ValidateReport } from "@modmend/plan";
import type { ExportBaselineOptions, ValidateFilesOptions } from "@modmend/validate/node/internal";
import { serveBatch, validateBatch, writeBaselineFile } from "@modmend/validate/node/internal";
import { authorRules } from "../author-rules.js";
import { findInstall } from "../launch/find-install.js";

/** `validate` for files and folders on disk. It reads no state, and a bad input costs only its own verdict. */
export function validateFiles(paths: readonly string[], options: ValidateFilesOptions = {}): Promise<ValidateReport> {
  return validateBatch(options.rules ?? authorRules, paths, options);
}

/**
 * Makes this thread a worker of {@link validateFiles}. Call it from the module that you pass as `worker`, with the same
 * rules and extractor: functions cannot be sent between threads.
 */
export function serveValidation(own: Pick<ValidateFilesOptions, "rules" | "extractor"> = {}): void {
  serveBatch(own.rules ?? authorRules, own);
}

/** Writes a baseline file of the installed game, so that `validate` can run where there is no game. */
export async function exportBaseline(options: ExportBaselineOptions): Promise<BaselineReport> {
  return writeBaselineFile(options.rules ?? authorRules, findInstall(options), options);
}
