import type { DownloadFileOptions } from "@modmend/download/node";
import { withDownload } from "@modmend/download/node";
import type { ModVerdict } from "@modmend/plan";
import type { Validator } from "../validator.js";
import { describeUnlessCancelled } from "../validator.js";

/** The verdicts on one input on disk. Only a cancellation rejects. */
export function judgeFile(validator: Validator, input: string, options: DownloadFileOptions): Promise<ModVerdict[]> {
  return withDownload(input, options, (download) => validator.judge(download, input, options)).catch((error) => [
    validator.refuse(input, describeUnlessCancelled(error, options)),
  ]);
}
