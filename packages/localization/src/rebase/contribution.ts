import { remember } from "@modmend/binary/internal";
import type { Edit, EditSet, Fingerprint } from "@modmend/history";
import { fingerprint, isUnchanged, listEdits, narrowEdits, plainTree } from "@modmend/history";
import type { Question } from "@modmend/rule/internal";
import { baselineKey, chosen, decide, thaw } from "@modmend/rule/internal";
import type { ReadToken, TokenFile } from "../token-file/token-file.js";
import { byId, idOf, printOf } from "../token-tree.js";
import type { GameEvidence, TextEvidence } from "./evidence.js";
import { emptyPrint, type Placement, placeCopy, withoutDeletions } from "./place-copy.js";
import { placeholdersOf } from "./placeholders.js";
import { parseQuestion, translationQuestion, uncertainOptions } from "./questions.js";

type Copy = TextEvidence["copies"][number];

/** What one mod brings to the merge of one file. */
export interface Contribution {
  readonly copy: Copy;
  readonly tokens: ReadonlyMap<string, ReadToken>;
  readonly placement: Placement;
  /** The edits that take part, after the player's answers. */
  readonly edits: EditSet;
  /** The same by token, in the order of the copy. */
  readonly edited: ReadonlyMap<string, Edit>;
  /** Edits that need a variable which the game no longer supplies. In a translation they do not take part. */
  readonly outdated: readonly string[];
  /** Tokens for which the mod has English, or text that had to yield: today's English stands in where nothing else does. */
  readonly english: readonly string[];
  /** Those of them that stay English although the game has the language. */
  readonly englishByChoice: readonly string[];
  readonly pickWarning?: string | undefined;
  readonly questions: readonly Question[];
}

/** A file with this share of English means to show English, as mods for item names do. In a real translation, units such as "m" can be half of a file. */
const ENGLISH_BY_CHOICE = 0.9;

/** What each copy brings, in load order. Two rules ask. */
export const contributionsOf = /* @__PURE__ */ remember((evidence: TextEvidence): Contribution[] => {
  const { copies, game } = evidence;
  return game ? copies.map((copy) => contributionOf(copy, evidence, game)) : [];
});

function contributionOf(copy: Copy, evidence: TextEvidence, game: GameEvidence): Contribution {
  const { path, answers } = evidence;
  const { file } = copy;
  const tokens = withoutRepeats(file, game);
  const placement = place(printOf(tokens), copy, game);
  // A line that could not be read is not one that the author deleted.
  const found = file.problems.length > 0 ? withoutDeletions(placement.edits) : placement.edits;
  const parse = file.problems.length > 0 ? [parseQuestion(path, copy.mod, file.problems)] : [];
  const about = { copy, tokens, placement };
  if (parse.some((question) => chosen(question, answers) === "skip")) {
    return {
      ...about,
      edits: narrowEdits(found, () => false),
      edited: new Map(),
      outdated: [],
      english: [],
      englishByChoice: [],
      questions: parse,
    };
  }

  const settled = applyAnswer(found, about, evidence, game);
  const edited = new Map<string, Edit>();
  listEdits(settled.edits).forEach((edit) => void edited.set(String(edit.path[0]), edit));
  const ids = [...tokens.keys()];
  const outdated: string[] = [];
  tokens.forEach(({ value }, id) => {
    if (isOutdated(id, value, placement, game) && edited.has(id)) outdated.push(id);
  });
  const yielded = new Set(yieldsToGame(placement, game) && !evidence.inPlace ? outdated : []);
  const left = placement.kind === "translation" ? ids.filter((id) => !edited.has(id)) : [];
  for (const id of yielded) edited.delete(id);
  return {
    ...about,
    edits: yielded.size > 0 ? narrowEdits(settled.edits, (edit) => !yielded.has(String(edit.path[0]))) : settled.edits,
    edited,
    outdated,
    english: [...left, ...yielded],
    englishByChoice: left.length >= ENGLISH_BY_CHOICE * tokens.size ? left : [],
    pickWarning: settled.pickWarning,
    questions: [...parse, ...settled.questions],
  };
}

/** An English mod that rewords a description may add variables of its own, so its text is never taken away. */
function yieldsToGame({ kind }: Placement, { own, english }: GameEvidence): boolean {
  return kind === "translation" || own !== english;
}

/** Which of a repeated token the game shows is not known. Beside one of the game's own texts, the other is the edit. */
function withoutRepeats({ tokens }: TokenFile, { own, english }: GameEvidence): ReadonlyMap<string, ReadToken> {
  if (byId(tokens).size === tokens.length) return byId(tokens);
  const kept = new Map(byId(tokens));
  const prints = [own, english].flatMap(({ today, series }) => [
    today?.print,
    ...(series?.versions ?? []).map((it) => it.fingerprint),
  ]);
  const isShipped = (token: ReadToken) => {
    const [id, leaf] = [idOf(token), fingerprint(plainTree, token.value)];
    return prints.some((print) => isUnchanged(leaf, print?.get(id)));
  };
  for (const token of tokens.toReversed()) {
    const later = kept.get(idOf(token));
    if (later && later.value !== token.value && isShipped(later) && !isShipped(token)) kept.set(idOf(token), token);
  }
  return kept;
}

function place(print: Fingerprint, { editList, age }: Copy, game: GameEvidence): Placement {
  const edits = game.own.declared || game.english.declared ? undefined : thaw(editList, print);
  if (!edits) return placeCopy(print, game, age);
  // In a language that the game lacks, the list gives the English that was translated.
  if (!game.own.today)
    return placeCopy(print, { ...game, english: { ...game.english, declared: { fingerprint: edits.base } } });
  const known = game.own.series?.versions.filter((version) => isUnchanged(version.fingerprint, edits.base)) ?? [];
  const versions = [{ build: known[0]?.build ?? "", fingerprint: edits.base }];
  return { kind: "snapshot", state: "matched", builds: known.map(({ build }) => build), versions, edits };
}

/** Asks about an uncertain baseline, and applies the answer. */
function applyAnswer(
  edits: EditSet,
  { copy, tokens, placement }: Pick<Contribution, "copy" | "tokens" | "placement">,
  evidence: TextEvidence,
  { own }: GameEvidence,
): Pick<Contribution, "edits" | "questions" | "pickWarning"> {
  const { path, answers } = evidence;
  if (placement.kind === "translation") {
    const question = translationQuestion(path, copy.mod);
    const keepsEnglish = chosen(question, answers) === "keep";
    const kept = keepsEnglish ? { base: emptyPrint(), mod: edits.mod } : edits;
    return { edits: kept, questions: placement.state === "matched" && !keepsEnglish ? [] : [question] };
  }
  const isUnedited = !answers[baselineKey(path, copy.mod)] && isUnchanged(edits.mod, edits.base);
  if (placement.kind === "fragment" || isUnedited) return { edits, questions: [] };
  const dated = { ...copy, baseline: { ...placement, edits } };
  const decision = decide(dated, evidence, own.today?.print ?? emptyPrint(), () => uncertainOptions(tokens));
  return { ...decision, questions: decision.question ? [decision.question] : [] };
}

/** History has hashes and no text, so a variable counts as dropped when the text has changed and no longer has it. */
function isOutdated(id: string, value: string, { kind, versions }: Placement, { own, english }: GameEvidence): boolean {
  const needed = placeholdersOf(value);
  if (needed.length === 0) return false;
  const sources = [own.today, english.today];
  const supplied = sources.flatMap((text) => text?.placeholders.get(id) ?? []);
  if (!sources.some((text) => text?.print.get(id)) || needed.every((name) => supplied.includes(name))) return false;
  if (versions.length === 0) return kind === "translation" || own !== english;
  const today = (kind === "translation" ? english : own).today?.print.get(id);
  return versions.some((version) => !isUnchanged(version.fingerprint.get(id), today));
}
