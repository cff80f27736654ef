import { lstatSync, readlinkSync, realpathSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { writeFailure } from "@modmend/game/internal";

function targetOf(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(file) : undefined;
}

/** Whether a file is a link that would lead elsewhere from another folder. */
export function isRelativeLink(file: string): boolean {
  const target = targetOf(file);
  return target !== undefined && !isAbsolute(target);
}

/** Spells a link's target in the other way. It leads to the same file before, during and after. */
export function respellLink(file: string, form: "absolute" | "relative"): void {
  const target = targetOf(file);
  if (target === undefined) return;
  const folder = realpathSync(dirname(file));
  const absolute = resolve(folder, target);
  const next = `${file}.modmend-link`;
  try {
    rmSync(next, { force: true });
    symlinkSync(form === "absolute" ? absolute : relative(folder, absolute), next);
    renameSync(next, file);
  } catch (error) {
    throw writeFailure(file, error);
  }
}
