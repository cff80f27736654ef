import { FormatError } from "@modmend/binary";
import type { History, Period } from "@modmend/history";
import { periodOf } from "@modmend/history/internal";
import type { Mod } from "../context.js";
import type { MergeableKind } from "../rebase/kind.js";
import type { ProviderIndex } from "./providers.js";

/** A mod's files were mostly copied on one day, so each narrows down when the others were. */
export async function dateMod(
  mod: Mod,
  kinds: readonly MergeableKind[],
  providers: ProviderIndex,
  history: Pick<History, "series">,
): Promise<Period | undefined> {
  const copies = kinds.flatMap((kind) =>
    kind.extensions
      .flatMap((extension) => providers.paths(extension))
      .flatMap((path) => providers.of(path).find((it) => it.mod.id === mod.id && kind.resourceOf(path) === path) ?? [])
      .map((provider) => ({ kind, provider })),
  );
  if (copies.length < 2) return undefined;
  let [from, to] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const { kind, provider } of copies) {
    try {
      const series = await history.series(provider.path);
      const own = series?.versions.length ? periodOf(await kind.hash(provider), series, mod.firstSeen) : undefined;
      [from, to] = [Math.max(from, own?.from ?? from), Math.min(to, own?.to ?? to)];
    } catch (error) {
      // The rule that judges the file reports it.
      if (!(error instanceof FormatError)) throw error;
    }
    if (from > to) return undefined;
  }
  return { from, to };
}
