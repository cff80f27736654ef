import { freezeEdits } from "@modmend/history";
import { defineRule, type Output, type Verdict } from "@modmend/rule";
import { judgeRebase } from "@modmend/rule/internal";
import type { Token } from "../token-file/token-file.js";
import { writeTokenFile } from "../token-file/write-token-file.js";
import { isTokenPath } from "../token-paths.js";
import { byId, printOf } from "../token-tree.js";
import { accountOf } from "./account.js";
import { contributionsOf } from "./contribution.js";
import type { GameEvidence, TextEvidence } from "./evidence.js";
import { changeFindings, faultsOf, TEXT_CODES } from "./findings.js";
import { tokenSummary } from "./game-text.js";
import { mergeText, withHeader } from "./merge-text.js";
import { unreadableQuestion } from "./questions.js";
import { gatherText, textKind } from "./text-kind.js";

/**
 * Merges every mod's copy of a token file with today's, token by token. An author's text is never reworded, and no
 * English is added to a language that the game does not ship.
 */
export const localizationRebase = defineRule({
  id: "localization/rebase",
  revision: 3,
  phase: "tables",
  summary: "Carries a mod's text and translations onto today's token files, and merges several mods token by token.",
  symptom: "gameData",
  repairs: true,
  extensions: ["txt"],
  appliesTo: isTokenPath,
  kind: textKind,
  combines: "all",
  facts: [tokenSummary],
  codes: TEXT_CODES,
  gather: (context) => context.shared(gatherText, context.path),
  judge: judgeLocalizationRebase,
});

/** The judgement of {@link localizationRebase}. */
export function judgeLocalizationRebase(evidence: TextEvidence): Verdict {
  const { path, unreadable, game } = evidence;
  if (!game) return { findings: faultsOf(evidence, false), skips: ["the installed game"] };

  const contributions = contributionsOf(evidence);
  const merged = mergeText(contributions, evidence, game);
  const findings = contributions.flatMap((it) => changeFindings(path, it, merged, game));
  // Nothing asks for a group that the game does not have, and `archive/no-effect` says so.
  if (!game.own.today && !game.english.today) return { findings: [...faultsOf(evidence, true), ...findings] };

  const today = byId(game.own.today?.file?.tokens ?? []);
  const accounts = contributions.map((it) => accountOf(it, merged, game, today));
  const questions = contributions.flatMap((it) => it.questions);
  const isUncertain = contributions.some(({ placement }) => placement.state !== "matched");
  const outcome = { accounts, isUncertain, faults: faultsOf(evidence, false), findings };
  if (accounts[0]?.mod === evidence.winner.id && accounts[0].isCurrent) {
    // A copy that is used as it stands raises no question of its own, but one that was answered can be answered anew.
    const open = questions.filter(({ key, kind }) => kind === "parseError" || Object.hasOwn(evidence.answers, key));
    return judgeRebase(evidence, { ...outcome, review: [...open, ...merged.questions] });
  }
  const message = "Put sound text in place of the mod's unreadable file.";
  const aboutUnreadable = unreadable.map(({ mod, error }) => unreadableQuestion(path, mod, error.reason));
  return judgeRebase(evidence, {
    ...outcome,
    outputs: merged.tokens ? [outputOf(merged.tokens, evidence, game)] : [],
    repairs: [...accounts.map(({ note }) => note), ...unreadable.map(({ mod }) => ({ mod: mod.id, message }))],
    review: [...aboutUnreadable, ...questions, ...merged.questions],
  });
}

function outputOf(tokens: ReadonlyMap<string, Token>, { path, copies }: TextEvidence, game: GameEvidence): Output {
  const englishShape = { root: game.english.today?.file?.root, tokens: [] };
  const file = withHeader(tokens, path, [game.own.today?.file, copies[0]?.file, englishShape]);
  const base = game.own.today?.print;
  const editList = base && (() => freezeEdits({ base, mod: printOf(tokens) }));
  return { content: writeTokenFile(file, { file: path }), editList };
}
