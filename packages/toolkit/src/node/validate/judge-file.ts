import type { ModVerdict } from "@modmend/plan";
import { describeUnlessCancelled, type Validator } from "../../validate/validator.js";
import { type DownloadFileOptions, withDownload } from "../download/with-download.js";

/** The verdicts on one input on disk. Only a cancellation rejects. */
export function judgeFile(validator: Validator, input: string, options: DownloadFileOptions): Promise<ModVerdict[]> {
  return withDownload(input, options, (download) => validator.judge(download, input, options)).catch((error) => [
    validator.refuse(input, describeUnlessCancelled(error, options)),
  ]);
}
