import type { Note, ValidateReport } from "@modmend/plan";
import type { Progress } from "@modmend/toolkit";
import { describeError, validate } from "@modmend/toolkit";

export type WorkerReply = { progress: Progress } | { report: ValidateReport } | { error: Note };

const reply = (message: WorkerReply) => postMessage(message);

addEventListener("message", async ({ data: files }: MessageEvent<File[]>) => {
  const [first] = files;
  // Several files are read as one folder, which is how a split VPK finds its parts.
  const source = first && files.length === 1 ? first : { files: Object.fromEntries(files.map((it) => [it.name, it])) };
  try {
    const name = source === first ? first.name : `${files.length} files`;
    reply({ report: await validate(source, { name, onProgress: (progress) => reply({ progress }) }) });
  } catch (error) {
    reply({ error: describeError(error) });
  }
});
