import { type ByteSource, toByteSource } from "@modmend/binary";
import type { Variant } from "@modmend/download";
import { looseVariant } from "@modmend/download/internal";
import { type Fingerprint, versionAt } from "@modmend/history";
import type { MergeableKind, Rule } from "@modmend/rule";
import { EDIT_LISTS_PATH } from "@modmend/rule/internal";
import { editListsIn } from "@modmend/source/internal";
import type { AuthorChoices, AuthorPlan } from "../diff/author-plan.js";
import { todaysBase } from "../export/edit-lists.js";
import { vouchedFor } from "../export/repaired-copy.js";

/**
 * A built mod with its edit lists. A file stays as its author wrote it, stale or not, unless they have answered a
 * question about it by name. Only such a file, or one whose baseline is proved, gets a list.
 */
export async function withEditLists(
  variant: Variant,
  planned: AuthorPlan,
  rules: readonly Rule[],
  options: AuthorChoices,
) {
  const { plan, input, questions, game } = planned;
  const chosen = questions.filter(({ key }) => options.choose?.some((it) => it.key === key));
  const vouched = vouchedFor(planned);
  const settled = chosen.map(({ resource }) => resource).filter((path) => vouched.includes(path));
  const entries = new Map<string, ByteSource>(variant.files.paths().map((path) => [path, variant.source(path)]));
  for (const [path, bytes] of planned.files) if (settled.includes(path)) entries.set(path, toByteSource(bytes));
  const { files } = looseVariant(variant.path, entries);

  async function baseOf(path: string, kind: MergeableKind): Promise<Fingerprint | undefined> {
    const baseline = plan.baselines.find(({ resource }) => resource === path);
    const isProved = baseline?.state === "matched";
    if (!game || !(isProved || settled.includes(path))) return undefined;
    if (settled.includes(path) || (baseline?.reverts === 0 && game.has(path)))
      return todaysBase(kind, path, files, game);
    const stock = input.base && "files" in input.base ? input.base.files : undefined;
    if (stock?.has(path)) return kind.snapshot(await stock.read(path), path).fingerprint;
    // A translation is dated by the English file, so its builds need not be those of its own path.
    const [build] = kind.source ? (baseline?.builds ?? []) : [];
    const version = build === undefined ? undefined : versionAt(await input.history?.series(path), build);
    return version?.build === build ? version?.fingerprint : undefined;
  }
  const lists = await editListsIn(files, rules, baseOf);
  if (lists) entries.set(lists.path, toByteSource(lists.bytes));
  else entries.delete(EDIT_LISTS_PATH);
  return { variant: { ...variant, ...looseVariant(variant.path, entries) }, entries, listed: lists?.listed ?? [] };
}
