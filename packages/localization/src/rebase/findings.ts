import { groupBy } from "@modmend/binary/internal";
import { counted, listed } from "@modmend/plan/internal";
import type { Report } from "@modmend/rule";
import { report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { LEFT_TO_OVERLAY } from "@modmend/rule/internal";
import type { TokenFile } from "../token-file/token-file.js";
import { byId, idOf } from "../token-tree.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence, TextEvidence } from "./evidence.js";
import type { MergedText } from "./merge-text.js";
import { type RetiredToken, retiredTokens } from "./moved-tokens.js";

const MAX_REPORTED_LINES = 25;
const MAX_NAMED_TOKENS = 6;

// A finding about many tokens names the first few in its message, and all of them in `found`.
export const TEXT_CODES = {
  "syntax-error": {
    message: "Line {line} cannot be read: {reason}.",
    remedy: "Correct that line. The game may misread everything after it.",
  },
  "more-syntax-errors": {
    message: "The file has {lines} more that cannot be read, from line {line} on.",
    remedy: "Correct the listed lines, then check again.",
  },
  "unreadable-file": {
    message: "The file cannot be read: {reason}.",
    remedy: "Download the mod again. If that does not help, its author must correct the file.",
    severity: "error",
  },
  "duplicate-token": {
    message: "The file has different texts under one name for {tokens}: {names}. Only one text of each is used.",
    remedy: "Keep one line for each token.",
    severity: "info",
  },
  "outdated-translation": {
    message:
      "The game's text is used for {tokens}, whose translation has a placeholder that the game dropped: {names}.",
    remedy: "Translate today's text of those tokens.",
    impact: "symptom",
  },
  "placeholder-missing": {
    message: "The mod's text for {tokens} has a placeholder that the game's newer text lacks: {names}. It is kept.",
    remedy: "Check that the placeholder still gets a value.",
    severity: "info",
  },
  "token-moved": {
    message: "The game has moved or renamed {tokens} (now in {expected}), so the mod's text may not show: {names}.",
    remedy: "Move the text to the new file or name.",
  },
  "token-retired": {
    message: "The game no longer has {tokens} that the mod changes: {names}. Unlike unchanged ones, these are kept.",
    remedy: "Remove those tokens, unless the mod itself uses them.",
    severity: "info",
  },
  ...LEFT_TO_OVERLAY,
  untranslated: {
    message: "Of the game's {expected} tokens in this file, {found} have no text in this language.",
    remedy: "Translate them. Until then the game is expected to show them in English.",
    severity: "info",
  },
} as const satisfies Record<string, CodeDefinition>;

/** What is wrong with the copies in themselves. `harmless` is for a file that today's game does not load. */
export function faultsOf({ copies, unreadable }: TextEvidence, harmless: boolean): Report[] {
  return [
    ...unreadable.map(({ mod, error }) => report("unreadable-file", { mod: mod.id, reason: error.reason, harmless })),
    ...copies.flatMap(({ mod, file }) => syntaxFindings(mod.id, file, harmless)),
  ];
}

function syntaxFindings(mod: string, file: TokenFile, harmless: boolean): Report[] {
  const findings = file.problems
    .slice(0, MAX_REPORTED_LINES)
    .map(({ line, reason, key }) =>
      report("syntax-error", { mod, line, reason, place: `line ${line}`, found: key, harmless }),
    );
  const next = file.problems[MAX_REPORTED_LINES];
  const lines = counted(file.problems.length - MAX_REPORTED_LINES, "line");
  if (next) findings.push(report("more-syntax-errors", { mod, lines, line: next.line, harmless }));

  if (byId(file.tokens).size === file.tokens.length) return findings;
  const texts = new Map<string, string>();
  const repeated = new Set<string>();
  for (const token of file.tokens) {
    const id = idOf(token);
    if ((texts.get(id) ?? token.value) !== token.value) repeated.add(token.key);
    texts.set(id, token.value);
  }
  return repeated.size > 0 ? [...findings, tokenReport("duplicate-token", mod, [...repeated])] : findings;
}

function tokenReport(
  code: keyof typeof TEXT_CODES,
  mod: string,
  keys: readonly string[],
  shown = keys,
  expected?: string,
): Report {
  return report(code, {
    mod,
    tokens: counted(keys.length, "token"),
    names: listed(shown, { most: MAX_NAMED_TOKENS }),
    found: shown.join(", "),
    place: keys[0],
    expected,
  });
}

/** What the game's changes mean for one mod's text. */
export function changeFindings(
  path: string,
  contribution: Contribution,
  merged: MergedText,
  game: GameEvidence,
): Report[] {
  const { copy, tokens, outdated, placement, edited } = contribution;
  const mod = copy.mod.id;
  const findings: Report[] = [];
  if (outdated.length > 0) {
    const code = outdated.some((id) => edited.has(id)) ? "placeholder-missing" : "outdated-translation";
    findings.push(
      tokenReport(
        code,
        mod,
        outdated.map((id) => tokens.get(id)?.key ?? id),
      ),
    );
  }
  // `localization/follow-move` answers for the text that is the author's and has a new place.
  const retired = retiredTokens(path, [...edited.keys()], contribution, game).filter((it) => !it.now || it.mayBeStale);
  findings.push(
    ...retiredFindings(mod, game.english.today || game.own.today ? retired : retired.filter(({ now }) => now)),
  );

  const english = game.own === game.english ? [] : (game.english.today?.print.names() ?? []);
  const untranslated = english.filter((id) => !merged.print.get(id)).length;
  if (placement.kind === "translation" && untranslated > 0) {
    findings.push(report("untranslated", { mod, found: untranslated, expected: english.length }));
  }
  return findings;
}

export function retiredFindings(mod: string, retired: readonly RetiredToken[]): Report[] {
  return [...groupBy(retired, ({ now }) => now?.path)].map(([destination, group]) => {
    const keys = group.map(({ key }) => key);
    const shown = group.map(({ key, now }) => (now && now.id !== key.toLowerCase() ? `${key} (now ${now.id})` : key));
    const code = destination === undefined ? "token-retired" : "token-moved";
    const { values } = tokenReport(code, mod, keys, shown, destination);
    return report(code, { ...values, harmless: group.every(({ mayBeStale }) => mayBeStale) });
  });
}
