import { freezeEdits, VANILLA } from "@modmend/history";
import { defineRule, type Output, report, type Verdict } from "@modmend/rule";
import type { Token } from "../token-file/token-file.js";
import { writeTokenFile } from "../token-file/write-token-file.js";
import { isTokenPath } from "../token-paths.js";
import { byId, localizationHistory, printOf } from "../token-tree.js";
import { type Contribution, contributionOf } from "./contribution.js";
import { type GameEvidence, gatherText, type TextEvidence } from "./evidence.js";
import { changeFindings, syntaxFindings, TEXT_CODES } from "./findings.js";
import { tokenSummary } from "./game-text.js";
import { mergeText, withHeader } from "./merge-text.js";
import { type ConflictWording, conflictQuestions, unreadableQuestion } from "./questions.js";
import { summarise } from "./summary.js";

/**
 * Merges every mod's copy of a token file with today's, token by token. An author's text is never reworded, and no
 * English is added to a language that the game does not ship.
 */
export const localizationRebase = defineRule({
  id: "localization/rebase",
  revision: 1,
  phase: "tables",
  summary: "Carries a mod's text and translations onto today's token files, and merges several mods token by token.",
  symptom: "gameData",
  repairs: true,
  extensions: ["txt"],
  appliesTo: isTokenPath,
  kind: localizationHistory,
  combines: "all",
  facts: [tokenSummary],
  codes: TEXT_CODES,
  gather: gatherText,
  judge: judgeLocalizationRebase,
});

/** The judgement of {@link localizationRebase}. */
export function judgeLocalizationRebase(evidence: TextEvidence): Verdict {
  const { path, copies, game } = evidence;
  const isLoaded = !game || Boolean(game.own.today ?? game.english.today);
  const syntax = copies.flatMap((copy) => syntaxFindings(copy, !isLoaded));
  if (!game) return { findings: syntax, skips: ["the installed game"] };

  const contributions = copies.flatMap((copy) =>
    "tokens" in copy.file ? [contributionOf(copy, copy.file, { ...evidence, game })] : [],
  );
  const merged = mergeText(contributions, evidence, game);
  const findings = [...syntax, ...contributions.flatMap((it) => changeFindings(path, it, merged, game))];
  // Nothing asks for a group that the game does not have, and `archive/no-effect` says so.
  if (!isLoaded) return { findings };

  const today = byId(game.own.today?.file?.tokens ?? []);
  const summaries = contributions.map((it) => summarise(it, merged, game, today));
  const unreadable = copies.flatMap(({ mod, file }) =>
    "unreadable" in file ? [{ mod, reason: file.unreadable }] : [],
  );
  const conflicts = conflictQuestions(merged.conflicts, wordingOf(evidence, contributions, today));
  const questions = contributions.flatMap((it) => it.questions);
  const observed = (rest: Verdict): Verdict => ({
    findings,
    baselines: summaries.map((it) => it.baseline),
    get edits() {
      return summaries.flatMap((it) => it.edits());
    },
    ...rest,
  });
  const overlay = evidence.foreignOverlay;
  if (overlay !== undefined && contributions.some(({ placement }) => placement.state !== "matched")) {
    const notes = copies.map(({ mod }) => report("left-to-overlay", { mod: mod.id, overlay }));
    return observed({ findings: [...syntax, ...notes] });
  }
  if (contributions[0]?.copy === copies[0] && summaries[0]?.isCurrent) {
    // A copy that is used as it stands raises no question of its own, but one that was answered can be answered anew.
    const open = questions.filter(({ key, kind }) => kind === "parseError" || Object.hasOwn(evidence.answers, key));
    return observed({ review: [...open, ...conflicts] });
  }
  return observed({
    outputs: merged.tokens ? [outputOf(merged.tokens, path, contributions, game)] : [],
    repairs: [
      ...summaries.map((it) => it.note),
      ...unreadable.map(({ mod }) => ({
        mod: mod.id,
        message: "Put sound text in place of the mod's unreadable file.",
      })),
    ],
    review: [...unreadable.map(({ mod, reason }) => unreadableQuestion(path, mod, reason)), ...questions, ...conflicts],
  });
}

function outputOf(
  tokens: ReadonlyMap<string, Token>,
  path: string,
  contributions: readonly Contribution[],
  { own, english }: GameEvidence,
): Output {
  const englishShape = { root: english.today?.file?.root, tokens: [] };
  const content = writeTokenFile(withHeader(tokens, path, [own.today?.file, contributions[0]?.file, englishShape]), {
    file: path,
  });
  const base = own.today?.print;
  return { content, editList: base && (() => freezeEdits({ base, mod: printOf(tokens) })) };
}

function wordingOf(
  { path }: TextEvidence,
  contributions: readonly Contribution[],
  today: ReadonlyMap<string, Token>,
): ConflictWording {
  const byMod = new Map(contributions.map((it) => [it.copy.mod.id, it]));
  return {
    path,
    modName: (id) => byMod.get(id)?.copy.mod.name ?? id,
    tokenName: (id) => (today.get(id) ?? contributions.find(({ tokens }) => tokens.has(id))?.tokens.get(id))?.key ?? id,
    textOf: (mod, id) => (mod === VANILLA ? today : byMod.get(mod)?.tokens)?.get(id)?.value,
  };
}
