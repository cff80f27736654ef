import { layeredFiles } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import type { Variant } from "@modmend/download";
import { looseVariant } from "@modmend/download/internal";
import { describeFault, ModmendError, type TaskOptions } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { type BuiltVariant, compileVariant, hasSources } from "@modmend/source/internal";

const LISTED_FAULTS = 20;

/**
 * A variant with its sources compiled. A VPK is as its author published it, so there a source counts only where it
 * stands for a file of the game's that the VPK lacks.
 */
export async function readSource(
  variant: Variant,
  rules: readonly Rule[],
  game: GameFiles,
  { signal, onProgress }: TaskOptions,
): Promise<BuiltVariant> {
  const options = { game: game.files, signal, onProgress };
  if (hasSources(variant, rules)) return compileVariant(variant, rules, options);
  const only = (target: string) => game.files.has(target) && !variant.files.has(target);
  const { compiled, source, nameOf } = await compileVariant(variant, rules, { ...options, only });
  const untouched = { ...variant, compiled, faults: [], leftOut: [], nameOf };
  if (compiled.size === 0) return untouched;
  const made = looseVariant(variant.path, new Map([...compiled.keys()].map((path) => [path, source(path)])));
  const files = layeredFiles([variant.files, made.files]);
  return { ...untouched, files, source: (path) => (compiled.has(path) ? made : variant).source(path) };
}

export function assertCompiles({ faults }: BuiltVariant): void {
  if (faults.length === 0) return;
  const lines = faults.slice(0, LISTED_FAULTS).map(describeFault);
  const more = faults.length > lines.length ? [`And ${faults.length - lines.length} more.`] : [];
  throw new ModmendError("source-faults", ["Some of the source does not compile.", ...lines, ...more].join(" "));
}
