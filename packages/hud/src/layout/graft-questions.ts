import { fileName } from "@modmend/binary/internal";
import { VANILLA } from "@modmend/history/internal";
import { counted, listed, plural } from "@modmend/plan/internal";
import type { Question } from "@modmend/rule/internal";
import { chosen, detail } from "@modmend/rule/internal";
import type { Assessment } from "../compare/assess.js";
import type { Comparison, ModCopy } from "../compare/comparison.js";
import type { Part } from "../tree/part.js";
import { doubtfulPanels } from "./doubtful-panels.js";
import { type Gap, namesOf } from "./gaps.js";

const MEMO_VERSION = "hud-panels-1";

/** What is asked, and what the answers, or else the defaults, apply to. */
export interface Asked<T> {
  readonly questions: Question[];
  readonly subjects: T[];
}

const applyAnswers = <T>(question: Question, option: string, subjects: T[], { answers }: Comparison): Asked<T> => ({
  questions: [question],
  subjects: chosen(question, answers) === option ? subjects : [],
});

/** Today's panels that keep the type that an author gave them. */
export function askAboutTypes(mods: readonly Assessment[], comparison: Comparison): Asked<Part> {
  const { path } = comparison;
  const gaps = mods.flatMap((mod) => mod.gaps.filter(({ kind, part }) => kind === "type" && mod.predatesMod(part)));
  if (gaps.length === 0) return { questions: [], subjects: [] };
  const authors = mods.filter((mod) => mod.gaps.some((gap) => gaps.includes(gap))).map(({ copy }) => copy.mod);
  const question: Question = {
    kind: "conflict",
    key: `conflict:${path}:panel-types`,
    resource: path,
    mods: authors.map(({ id }) => id),
    message: `${listed(authors.map(({ name }) => name))} changed the type of a panel in ${fileName(path)}. Today's game may expect its own type there.`,
    options: [
      { id: VANILLA, label: "Use the game's types", recommended: true },
      { id: "keep", label: "Keep the author's types" },
    ],
    default: VANILLA,
    details: detail(
      "Panels",
      gaps.map(({ name, found, part }) => `${name}: ${found}, and ${part.tag} in the game`),
    ),
    decided: true,
    player: {
      topic: "types",
      message: "Some pieces of {about} are built differently in {mods} than today's game expects.",
      labels: { [VANILLA]: "Use the game's own pieces", keep: "Keep the mod's pieces, which may not work" },
    },
  };
  return applyAnswers(
    question,
    "keep",
    gaps.map(({ part }) => part),
    comparison,
  );
}

/** The missing panels that come back out of sight because the player takes them for the author's deletions. */
export function askAboutDeletions(assessment: Assessment, comparison: Comparison): Asked<Gap> {
  const { path, answers } = comparison;
  const { mod, baseline } = assessment.copy;
  const key = `panels:${path}:${mod.id}`;
  // An answer is about the panels that were listed with it. What a later patch adds is newer than the mod.
  const [version, ...answered] = answers[key]?.memo?.split("\n") ?? [];
  const gaps = doubtfulPanels(assessment).filter(({ name }) => version !== MEMO_VERSION || answered.includes(name));
  if (gaps.length === 0) return { questions: [], subjects: [] };
  const names = namesOf(gaps, "id");
  const why = baseline.replayable
    ? `It fits build ${listed(baseline.builds)}, and also another version with one panel deleted`
    : "The version that it was made from is not known";
  const question: Question = {
    kind: "baseline",
    key,
    resource: path,
    mods: [mod.id],
    message: `${mod.name}'s ${fileName(path)} lacks ${counted(names.length, "panel")} of today's. ${why}, so what is missing may be newer than the mod, or deleted by its author. It is added either way, since the game may exit without it.`,
    options: [
      { id: "show", label: "Show what is added, as the game does", recommended: true },
      { id: "hide", label: "Keep what is added out of sight" },
    ],
    default: "show",
    details: detail("Panels", names),
    decided: true,
    player: {
      topic: "panels",
      message: "{mods} lacks some pieces of {about} that the game has today.",
      labels: { show: "Show them, as the game does", hide: "Keep them out of sight" },
    },
    memo: [MEMO_VERSION, ...names].join("\n"),
  };
  return applyAnswers(question, "hide", gaps, comparison);
}

/** The sheets that nothing provides, and that a repaired layout stops including. */
export function askAboutSheets({ mod, missingSheets }: ModCopy, comparison: Comparison): Asked<string> {
  if (missingSheets.length === 0) return { questions: [], subjects: [] };
  const { path } = comparison;
  const question: Question = {
    kind: "conflict",
    key: `includes:${path}:${mod.id}`,
    resource: path,
    mods: [mod.id],
    message: `${mod.name}'s ${fileName(path)} includes ${plural(missingSheets.length, "a stylesheet", "stylesheets")} that neither the game nor an enabled mod has, so the game may exit.`,
    options: [
      { id: "drop", label: "Stop including what is missing", recommended: true },
      { id: "keep", label: "Keep including it; the game may exit" },
    ],
    default: "drop",
    details: detail("Stylesheets", missingSheets),
    decided: true,
    player: {
      topic: "includes",
      message: "{mods} needs something for {about} that neither the game nor your other mods have.",
      labels: { drop: "Go without it", keep: "Keep asking for it, although the game may crash" },
    },
  };
  return applyAnswers(question, "drop", [...missingSheets], comparison);
}
