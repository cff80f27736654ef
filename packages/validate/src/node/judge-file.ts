import { type DownloadFileOptions, withDownload } from "@modmend/download/node";
import { holdsSources, modsInFolder } from "@modmend/download/node/internal";
import type { ModVerdict } from "@modmend/plan";
import { describeUnlessCancelled, type Validator } from "../validator.js";

/** How a folder is read. */
export interface FolderOptions {
  /** Takes a folder for one unpacked download, whose variants may supply one another. Default: each is an input. */
  together?: boolean | undefined;
  /** `false` judges a folder's sources as files that were published uncompiled. Default: as `build` compiles them. */
  compile?: boolean | undefined;
}

/** The verdicts on one input on disk. Only a cancellation rejects. */
export async function judgeFile(
  validator: Validator,
  input: string,
  options: DownloadFileOptions & FolderOptions,
): Promise<ModVerdict[]> {
  const { together = false, compile = true } = options;
  try {
    // The archives in such a folder are inputs of their own.
    const looseOnly = !together && ((compile && holdsSources(input)) || (await modsInFolder(input)).length > 1);
    return await withDownload(input, { ...options, looseOnly }, (download) =>
      validator.judge(download, input, { ...options, compile }),
    );
  } catch (error) {
    return [validator.refuse(input, describeUnlessCancelled(error, options))];
  }
}
