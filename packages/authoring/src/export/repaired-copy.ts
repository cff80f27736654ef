import { type ByteSource, type FileSet, layeredFiles, memoryFiles } from "@modmend/binary";
import type { Variant } from "@modmend/download";
import { looseVariant } from "@modmend/download/internal";
import { makePlan } from "@modmend/overlay";
import type { Note, Plan } from "@modmend/plan";
import { setOption } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { EDIT_LISTS_PATH, editListsFile } from "@modmend/rule/internal";
import { type AuthorPlan, withContent } from "../diff/author-plan.js";
import { isUndated, KEEP } from "../diff/author-questions.js";
import { listEditsOf } from "./edit-lists.js";
import { keptEntries } from "./kept-entries.js";

/** A whole mod with its repairs in place. */
export interface RepairedCopy {
  readonly files: FileSet;
  /** Every entry, to pack without holding the unchanged ones in memory. */
  readonly entries: ReadonlyMap<string, Uint8Array | ByteSource>;
  /** The paths that have an edit list. */
  readonly listed: readonly string[];
  /** The plan of the copy itself, which says what is left. */
  readonly recheck: Plan;
  readonly notes: readonly Note[];
}

/** Lays a plan's outputs over its mod, adds the edit lists, and judges the result afresh. */
export async function repairedCopy(
  variant: Variant,
  planned: AuthorPlan,
  { game, rules }: { game: FileSet; rules: readonly Rule[] },
): Promise<RepairedCopy> {
  const { paths, notes } = await keptEntries(variant);
  // An earlier export's lists describe an earlier game.
  const kept = new Map(paths.filter((path) => path !== EDIT_LISTS_PATH).map((path) => [path, variant.source(path)]));
  const over = (added: ReadonlyMap<string, Uint8Array>) =>
    layeredFiles([memoryFiles(Object.fromEntries(added)), looseVariant(variant.path, kept).files]);

  const lists = await listEditsOf(rules, vouchedFor(planned), over(planned.files), game);
  const listFile = editListsFile(lists);
  const added = new Map([...planned.files, ...(listFile ? [[listFile.path, listFile.bytes] as const] : [])]);
  const files = over(added);
  return {
    files,
    entries: new Map<string, Uint8Array | ByteSource>([...kept, ...added]),
    listed: lists.map(({ path }) => path),
    recheck: (await makePlan(rules, withContent(planned.input, files))).plan,
    notes: [...notes, ...planned.unsettled.map(unlistedNote)],
  };
}

function unlistedNote(path: string): Note {
  const message = `${path} has no edit list, because its differences may be the game's own, from a build that is not on record. Say what it was made from to give it one.`;
  return { code: "edits-unproved", message, next: setOption("base") };
}

/** A file that its author chose not to bring up to date is stale, and its differences from today are not edits. */
export function vouchedFor({ plan, questions, unsettled }: AuthorPlan): string[] {
  const declined = questions.filter((question) => {
    const { kind, answer, options } = question;
    if (isUndated(question)) return answer !== KEEP;
    if (kind === "parseError") return answer === "skip";
    return answer === KEEP && options.some(({ id }) => ["replay", "mask"].includes(id));
  });
  const paths = [...plan.baselines.map(({ resource }) => resource), ...plan.outputs.map(({ path }) => path)];
  // A repair can carry a file's differences to another path.
  const unproved = [...unsettled, ...plan.repairs.flatMap((it) => (unsettled.includes(it.resource) ? it.outputs : []))];
  return paths.filter((path) => !unproved.includes(path) && !declined.some(({ resource }) => resource === path));
}
