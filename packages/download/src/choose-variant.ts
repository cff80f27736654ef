import { ModmendError, setOption } from "@modmend/plan/internal";
import type { Download, Variant } from "./types.js";

/** The variant with a label or a path. Only a download that holds nothing else needs none named. */
export function chooseVariant({ name, variants, damaged }: Download, wanted: string | undefined): Variant {
  const all = [...variants, ...damaged];
  const labels = all.map(({ label }) => `"${label}"`).join(", ");
  if (wanted === undefined && all.length > 1) {
    const message = `${name} holds ${all.length} variants. They are ${labels}. Name one.`;
    throw new ModmendError("variant-required", message, { next: setOption("variant") });
  }
  const isNamed = ({ label, path }: { label: string; path: string }) =>
    wanted === undefined || [label, path].some((it) => it.toLowerCase() === wanted.toLowerCase());
  const found = all.find(({ label }) => label === wanted) ?? all.find(isNamed);
  if (!found) throw new ModmendError("unknown-variant", `${name} has no variant "${wanted}". It has ${labels}.`);
  if ("error" in found) throw new ModmendError(found.error.code, found.error.message);
  return found;
}
