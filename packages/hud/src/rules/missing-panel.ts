import { readLayout, withLayout } from "@modmend/resource/panorama";
import { chosen, defineRule, type Question, type RepairNote, type Report, report, type Verdict } from "@modmend/rule";
import { type Assessment, assess, isLacking, risksCrash } from "../compare/assess.js";
import { type Comparison, fileName, winningCopy } from "../compare/comparison.js";
import { outlineFact } from "../compare/facts.js";
import { detail } from "../compare/questions.js";
import { replay } from "../compare/replay.js";
import { outputOf } from "../compare/replay-verdict.js";
import { bringStyles, STYLES_MISSING } from "../layout/bring-styles.js";
import { sectionOf } from "../layout/dialect.js";
import { type Gap, namesOf } from "../layout/gaps.js";
import { gatherLayout, type LayoutEvidence } from "../layout/gather-layout.js";
import { includedPath, includedPaths, withIncludes, withoutIncludes } from "../layout/includes.js";
import { proveGraft } from "../layout/prove-graft.js";
import type { Part } from "../tree/part.js";

const REDO = "Start again from today's layout.";

/**
 * Gives a stale layout every id and snippet of today's, with today's panel types, includes and style rules. It needs
 * no baseline, and removes none of the mod's panels. What the author deleted stays deleted in a current layout, and
 * comes back collapsed in a stale one.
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
  const { path, game } = comparison;
  const winner = winningCopy(comparison);
  if (!winner) throw comparison.unreadable[0]?.error;
  const merged = repaired && comparison.copies.length > 1 ? replay(comparison).participants : [];
  const mods = merged.length > 0 ? merged : [assess(winner, comparison)];
  const lacking = mods.filter(isLacking);
  if (lacking.length === 0) return { findings: mods.flatMap(omissions) };

  const retyped = mods.flatMap(({ gaps, predatesMod }) =>
    gaps.filter(({ kind, part }) => kind === "type" && predatesMod(part)),
  );
  const question = retyped.length > 0 ? retypeQuestion(retyped, mods, comparison) : undefined;
  const keepsType = new Set(
    question && chosen(question, comparison.answers) === "keep" ? retyped.map(({ part }) => part) : [],
  );
  const isDeleted = (part: Part) => mods.some(({ predatesMod }) => predatesMod(part));
  const start = withoutIncludes(
    repaired ? readLayout(repaired) : winner.tree,
    mods.flatMap(({ copy }) => copy.retiredIncludes),
  );
  const proof = proveGraft(start, game.tree, { isDeleted, keepsType });
  if (proof.refused) return proof;

  const styles = bringStyles(evidence, { layout: proof.grafted, original: winner.tree, isDeleted });
  // Which script a panel's handlers call cannot be known, so every script that the author never saw comes too.
  const scripts = sectionOf(game.tree, "scripts").flatMap((part) => (!isDeleted(part) && includedPath(part)) || []);
  const absent = scripts.filter((script) => !includedPaths(start).includes(script));
  const layout = withIncludes(proof.grafted, game.tree, [...styles.includes, ...absent]);
  return {
    outputs: game.resource
      ? [outputOf(withLayout(winner.resource, layout), layout, comparison), ...styles.outputs]
      : [],
    repairs: lacking.map((mod) => noteFor(mod, path)),
    findings: styles.findings,
    review: question ? [question] : [],
  };
}

function omissions({ copy, gaps }: Assessment): Report[] {
  const names = [...new Set(gaps.map(({ name }) => name))];
  return names.length > 0 ? [report("panel-omitted", { mod: copy.mod.id, names })] : [];
}

function noteFor(assessment: Assessment, path: string): RepairNote {
  const { copy, gaps, predatesMod } = assessment;
  const [ids, snippets, types] = [namesOf(gaps, "id"), namesOf(gaps, "snippet"), namesOf(gaps, "type")];
  const deleted = namesOf(
    gaps.filter(({ part }) => predatesMod(part)),
    "id",
  );
  const listing = (names: readonly string[], words: (count: string) => string, noun: string) =>
    names.length > 0
      ? [`${words(`${names.length} ${noun}${names.length === 1 ? "" : "s"}`)}: ${names.join(", ")}.`]
      : [];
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

function retypeQuestion(gaps: readonly Gap[], mods: readonly Assessment[], { path }: Comparison): Question {
  const authors = mods.filter((mod) => mod.gaps.some((gap) => gaps.includes(gap))).map(({ copy }) => copy.mod);
  return {
    kind: "conflict",
    key: `conflict:${path}:panel-types`,
    resource: path,
    mods: authors.map(({ id }) => id),
    message: `${authors.map(({ name }) => name).join(" and ")} changed the type of a panel in ${fileName(path)}. Today's game may expect its own type there.`,
    options: [
      { id: "vanilla", label: "Use the game's types", recommended: true },
      { id: "keep", label: "Keep the author's types" },
    ],
    default: "vanilla",
    details: detail(
      "Panels",
      gaps.map(({ name, found, part }) => `${name}: ${found}, and ${part.tag} in the game`),
    ),
    whenUnanswered: mods.some(risksCrash) ? "useDefault" : "keepOriginal",
  };
}
