import type { FileSet } from "@modmend/binary";
import { layoutMask, missingPanel } from "@modmend/hud";
import type { Note } from "@modmend/plan";
import { type AuthorQuestion, listed } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { kindOf, kindsOf } from "@modmend/rule/internal";
import {
  type BuiltVariant,
  decompile,
  EDITS_MARK,
  type NamedFile,
  newFile,
  type Rewritten,
  rewriteSource,
} from "@modmend/source/internal";
import { abilitySlot, omitHero } from "@modmend/vdata";
import { type AuthorPlan, mergingRules } from "../diff/author-plan.js";

/** These keep a player's game running at the cost of the author's work. They carry no change of the game's. */
const STOPGAPS: readonly Rule[] = [abilitySlot, omitHero, layoutMask, missingPanel];

export function carryingRules(rules: readonly Rule[]): Rule[] {
  return mergingRules(rules).filter(({ id }) => !STOPGAPS.some((it) => it.id === id));
}

/** The file that an author edits for a game path. A token file is its own source. */
function sourceOf(path: string, { compiled, files }: BuiltVariant): string | undefined {
  return compiled.get(path)?.sources[0] ?? (files.has(path) && !path.endsWith("_c") ? path : undefined);
}

/** The smallest edits to a folder's sources that make them compile to some merged files. */
export async function rewriteSources(
  merged: ReadonlyMap<string, Uint8Array>,
  built: BuiltVariant,
  folder: { files: FileSet; game: FileSet },
  rules: readonly Rule[],
): Promise<{ files: Rewritten[]; notes: Note[] }> {
  const files: Rewritten[] = [];
  const sourceless: string[] = [];
  for (const [path, bytes] of merged) {
    const [source, kind] = [sourceOf(path, built), kindOf(rules, path)];
    if (!kind || (source && EDITS_MARK.test(source))) continue;
    if (source) {
      const rewritten = await rewriteSource(source, { path, bytes }, folder, kind);
      if (rewritten) files.push(...rewritten);
      else sourceless.push(path);
    } else if (built.files.has(path)) sourceless.push(path);
    else {
      // The game has moved something that the mod edits into a file that the mod lacked.
      const text: NamedFile | undefined = kind.source
        ? await decompile({ path, bytes }, kindsOf(rules))
        : { path, bytes };
      files.push(newFile(text ?? { path, bytes }));
    }
  }
  const message = `Out of date, and not in a form that can be edited in place: ${listed(sourceless, { most: 5 })}. Unpack it as text first, or publish a repaired export.`;
  return { files, notes: sourceless.length > 0 ? [{ code: "no-source", message }] : [] };
}

/** The open questions about files that have a source to edit. A line that cannot be read stays, so it needs no answer. */
export function openQuestions({ questions }: AuthorPlan, built: BuiltVariant): AuthorQuestion[] {
  return questions.filter(({ resource, kind, answer }) => {
    const source = sourceOf(resource, built);
    return !answer && source && !EDITS_MARK.test(source) && kind !== "parseError";
  });
}
