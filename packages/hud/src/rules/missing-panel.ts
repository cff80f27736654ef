import { fileName } from "@modmend/binary/internal";
import { counted, listed } from "@modmend/plan/internal";
import { readLayout, withLayout } from "@modmend/resource/panorama";
import type { Refusal } from "@modmend/rule";
import { defineRule, type RepairNote, type Report, report, type Verdict } from "@modmend/rule";
import { type Assessment, assess, isLacking, risksCrash } from "../compare/assess.js";
import { winningCopy } from "../compare/comparison.js";
import { outlineFact } from "../compare/facts.js";
import { replay } from "../compare/replay.js";
import { outputOf } from "../compare/replay-verdict.js";
import { bringStyles, STYLES_MISSING } from "../layout/bring-styles.js";
import { sectionOf } from "../layout/dialect.js";
import { type Gap, namesOf } from "../layout/gaps.js";
import { gatherLayout, type LayoutEvidence } from "../layout/gather-layout.js";
import { withCollapsed } from "../layout/graft.js";
import { askAboutDeletions, askAboutSheets, askAboutTypes } from "../layout/graft-questions.js";
import { includedPath, includedPaths, withIncludes, withoutIncludes } from "../layout/includes.js";
import { proveGraft } from "../layout/prove-graft.js";
import type { Part } from "../tree/part.js";

type Grafted = Verdict & { readonly layout: Part; readonly refused?: false };

const REDO = "Start again from today's layout.";

/**
 * Gives a stale layout every id and snippet of today's, with today's panel types, includes and style rules. It needs
 * no baseline, and removes none of the mod's panels. What the author deleted stays deleted in a current mod, and
 * comes back collapsed in a stale one. A layout that is rewritten also stops including a sheet that nothing provides.
 */
export const missingPanel = defineRule({
  id: "hud/missing-panel",
  revision: 1,
  phase: "interface",
  summary: "Adds the panels and snippets that today's layout has and the mod's lacks, with their style rules.",
  symptom: "crashRisk",
  repairs: true,
  extensions: ["vxml_c"],
  combines: "fixed",
  facts: [outlineFact],
  codes: {
    "panel-omitted": {
      message:
        "The author left out or retyped {names}. The layout is otherwise current, so this is taken to be intended.",
      remedy: 'If the game exits with "Unable to find child", keep that panel and give it visibility: collapse.',
      severity: "info",
      symptom: "interface",
    },
    "styles-missing": STYLES_MISSING,
    "no-top-panel": {
      message: "The layout, or one of its snippets, does not have exactly one top panel, so the game may exit.",
      remedy: REDO,
    },
    "unrelated-layout": {
      message: "The layout is for a {found} and has no id of today's {expected}, so the game may exit.",
      remedy: REDO,
    },
    "graft-incomplete": { message: "There is no place for {place} in the layout, so the game may exit.", remedy: REDO },
  },
  gather: (context) =>
    gatherLayout(context, (comparison) => comparison.copies.some((it) => isLacking(assess(it, comparison)))),
  judge: judgeMissingPanel,
});

/** The judgement of {@link missingPanel}. */
export function judgeMissingPanel(evidence: LayoutEvidence): Verdict {
  const { comparison, repaired } = evidence;
  const { path } = comparison;
  const winner = winningCopy(comparison);
  if (!winner) throw comparison.unreadable[0]?.error;
  const hasMissingSheets = comparison.copies.some(({ missingSheets }) => missingSheets.length > 0);
  const replayed = hasMissingSheets || (repaired && comparison.copies.length > 1) ? replay(comparison) : undefined;
  const mods = replayed?.tree ? replayed.participants : [assess(winner, comparison)];
  const lacking = mods.filter(isLacking);
  // A current layout is not rewritten for the sake of an include. hud/mask answers for it.
  const sheets = (lacking.length > 0 || replayed?.tree ? mods : []).map(({ copy }) => ({
    copy,
    ...askAboutSheets(copy, comparison),
  }));
  const dropped = sheets.filter(({ subjects }) => subjects.length > 0);
  const start = withoutIncludes(repaired ? readLayout(repaired) : winner.tree, [
    ...mods.flatMap(({ copy }) => copy.retiredIncludes),
    ...dropped.flatMap(({ subjects }) => subjects),
  ]);
  const graft = lacking.length > 0 ? graftAll(start, mods, winner.tree, evidence) : withOmitted(start, mods, evidence);
  if (graft.refused) return graft;
  const { layout, outputs = [], repairs: grafts = [], findings = [], review = [] } = graft;
  const repairs = [...grafts, ...dropped.map(({ copy, subjects }) => droppedNote(copy.mod.id, subjects, path))];
  return {
    outputs: repairs.length > 0 ? [outputOf(withLayout(winner.resource, layout), layout, comparison), ...outputs] : [],
    repairs,
    findings,
    review: [...review, ...sheets.flatMap(({ questions }) => questions)],
  };
}

/** Gives the grafted layout with what else the graft writes, says and asks, or a refusal. */
function graftAll(
  start: Part,
  mods: readonly Assessment[],
  original: Part,
  evidence: LayoutEvidence,
): Refusal | Grafted {
  const { comparison } = evidence;
  const game = comparison.game.tree;
  const types = askAboutTypes(mods, comparison);
  const isDeleted = (part: Part) => mods.some(({ wasDeleted }) => wasDeleted(part));
  const proof = proveGraft(start, game, { isDeleted, keepsType: new Set(types.subjects) });
  if (proof.refused) return proof;

  const doubts = mods.filter(isLacking).map((mod) => ({ mod, ...askAboutDeletions(mod, comparison) }));
  const hidden = doubts.flatMap(({ subjects }) => subjects.map(({ part }) => part));
  const styles = bringStyles(evidence, { layout: proof.grafted, original, isDeleted });
  // Which script a panel's handlers call cannot be known, so every script that the author never saw comes too.
  const scripts = sectionOf(game, "scripts").flatMap((part) => (!isDeleted(part) && includedPath(part)) || []);
  const absent = scripts.filter((script) => !includedPaths(start).includes(script));
  return {
    layout: withIncludes(withCollapsed(proof.grafted, game, hidden), game, [...styles.includes, ...absent]),
    outputs: styles.outputs,
    repairs: doubts.map(({ mod, subjects }) => noteFor(mod, subjects, comparison.path)),
    findings: styles.findings,
    review: [types, ...doubts].flatMap(({ questions }) => questions),
  };
}

/**
 * A layout's code may come to need a panel while the layout stays the same. So where an author's deletions were never
 * tried on today's game, the panels come back out of sight.
 */
function withOmitted(start: Part, mods: readonly Assessment[], { comparison, outdated = [] }: LayoutEvidence): Grafted {
  const findings = mods.flatMap(omissions);
  const untried = mods.filter(({ copy, gaps }) => outdated.includes(copy.mod.id) && namesOf(gaps, "id").length > 0);
  const keepsType = new Set(
    mods.flatMap(({ gaps }) => gaps.flatMap(({ kind, part }) => (kind === "type" ? part : []))),
  );
  const isDeleted = (part: Part) => mods.some(({ wasDeleted }) => wasDeleted(part));
  const proof = untried.length > 0 ? proveGraft(start, comparison.game.tree, { isDeleted, keepsType }) : undefined;
  if (!proof || proof.refused) return { layout: start, findings };
  const repairs = untried.map(({ copy, gaps }): RepairNote => {
    const ids = namesOf(gaps, "id");
    const message = `Puts back, out of sight, ${counted(ids.length, "panel")} that the author deleted on an earlier build: ${ids.join(", ")}.`;
    return { mod: copy.mod.id, message, symptom: "interface", proof: { collapsed: ids.length } };
  });
  return { layout: proof.grafted, repairs };
}

function droppedNote(mod: string, sheets: readonly string[], path: string): RepairNote {
  const message = `${fileName(path)} stops including ${listed(sheets)}, which nothing provides. With that include, the game may exit.`;
  return { mod, message, proof: { droppedIncludes: sheets.length } };
}

function omissions({ copy, gaps }: Assessment): Report[] {
  const names = [...new Set(gaps.map(({ name }) => name))];
  return names.length > 0 ? [report("panel-omitted", { mod: copy.mod.id, names })] : [];
}

function noteFor(assessment: Assessment, hidden: readonly Gap[], path: string): RepairNote {
  const { copy, gaps, wasDeleted } = assessment;
  const [ids, snippets, types] = [namesOf(gaps, "id"), namesOf(gaps, "snippet"), namesOf(gaps, "type")];
  const deleted = namesOf(
    gaps.filter((gap) => wasDeleted(gap.part) || hidden.includes(gap)),
    "id",
  );
  const listing = (names: readonly string[], words: (count: string) => string, noun: string) =>
    names.length > 0 ? [`${words(counted(names.length, noun))}: ${names.join(", ")}.`] : [];
  const sentences = [
    risksCrash(assessment)
      ? `${fileName(path)} is out of date, and the game may exit when it loads it.`
      : `${fileName(path)} is out of date.`,
    ...listing(ids, (count) => `Adds ${count}`, "missing panel"),
    ...listing(deleted, (count) => `Keeps out of sight ${count} that the author had deleted`, "panel"),
    ...listing(snippets, (count) => `Adds ${count}`, "missing snippet"),
    ...listing(types, (count) => `Gives today's type to ${count}`, "panel"),
    ...listing(copy.retiredIncludes, (count) => `Stops including ${count} that the game no longer has`, "file"),
  ];
  return {
    mod: copy.mod.id,
    message: sentences.join(" "),
    symptom: risksCrash(assessment) ? "crashRisk" : "interface",
    proof: {
      missingIds: ids.length,
      missingSnippets: snippets.length,
      retyped: types.length,
      collapsed: deleted.length,
    },
  };
}
