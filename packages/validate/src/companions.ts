import { noEffect } from "@modmend/archive";
import type { Variant } from "@modmend/download";
import type { ModVerdict } from "@modmend/plan";

/** Each variant may be judged beside all the others, so the work grows with the square of their number. */
const MAX_VARIANTS = 64;

/**
 * The variants of a download that may supply what one of them lacks by itself. An alternative takes its place, so it
 * counts only for a variant that does nothing alone: an add-on replaces files that only its main mod has.
 */
export function companionsOf(variant: Variant, alone: ModVerdict, variants: readonly Variant[]): Variant[] {
  if (alone.outcome === "passed" || variants.length > MAX_VARIANTS) return [];
  const seemsDead = alone.findings.some(({ rule, impact }) => rule === noEffect.id && impact === "defect");
  return variants.filter((other) => other !== variant && (seemsDead || !variant.alternatives.includes(other.label)));
}

/** Companions may be optional, so they never count against a variant. */
export function betterOf(alone: ModVerdict, together: ModVerdict, companions: readonly Variant[]): ModVerdict {
  const fewer = alone.counts.error - together.counts.error || alone.counts.warning - together.counts.warning;
  if (fewer <= 0) return alone;
  const labels = companions.map(({ label }) => label).join(", ");
  const message = `By itself it lacks files or does nothing, so it was judged beside the rest of the download: ${labels}.`;
  return { ...together, notes: [...together.notes, { code: "needs-companion", message }] };
}
