import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { equalBytes } from "@modmend/binary/internal";
import { writeAtomically } from "@modmend/binary/node";
import { ModmendError } from "@modmend/plan/internal";

/** New content for a file. `before` is what it was made from, and is absent for a new file. */
export interface Replacement {
  readonly file: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array;
}

/** Replaces all the files or none. Each is staged before the first is renamed, so a full disk changes nothing. */
export function replaceFiles(replacements: readonly Replacement[]): void {
  const done: Replacement[] = [];
  const write = (file: string, bytes: Uint8Array, check?: () => void) =>
    writeAtomically(file, bytes, { createFolder: true, mode: statSync(file, { throwIfNoEntry: false })?.mode, check });
  function replaceFrom(index: number): void {
    const replacement = replacements[index];
    if (!replacement || done.includes(replacement)) return;
    write(replacement.file, replacement.after, () => {
      replaceFrom(index + 1);
      assertAsRead(replacement);
    });
    done.push(replacement);
  }
  try {
    replaceFrom(0);
  } catch (error) {
    for (const { file, before } of done) before ? write(file, before) : rmSync(file);
    throw error;
  }
}

function assertAsRead({ file, before }: Replacement): void {
  if (before ? equalBytes(readFileSync(file), before) : !existsSync(file)) return;
  throw new ModmendError("source-changed", `${file} was saved in the meantime, so nothing was changed. Run it again.`);
}
