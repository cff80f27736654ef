import { defineModRule, type Report, report, type Verdict } from "@modmend/rule";
import { HERO_NAME_FACTS, mentionsFact } from "@modmend/rule/internal";
import { type DeadFile, type EffectEvidence, gatherEffect } from "../effect/gather-effect.js";
import { heroesFact } from "../effect/hero-folders.js";
import { isAppearance, symptomOf } from "../file-kinds.js";
import { aboutFiles, firstFew } from "../wording.js";

/** Finds a mod's files that nothing in today's game loads. In doubt, a file counts as loaded. */
export const noEffect = /* @__PURE__ */ defineModRule({
  id: "archive/no-effect",
  revision: 3,
  phase: "reports",
  summary: "Reports files that nothing in today's game loads, and mods that therefore do nothing.",
  symptom: "appearance",
  repairs: false,
  onlyInChecks: true,
  covers: false,
  decisive: true,
  extensions: [],
  facts: [heroesFact, mentionsFact, ...HERO_NAME_FACTS],
  codes: {
    "nothing-loaded": {
      message: "It has no effect: the game loads none of its files ({paths}).",
      remedy: "Move the files to the paths that today's game uses. If it is an add-on, say which mod it needs.",
      player: "It has no effect: today's game uses none of its files.",
      severity: "error",
    },
    "nothing-compiled": {
      message: "It has no effect: it holds only uncompiled sources, which the game cannot read ({paths}).",
      remedy: "Compile the sources, and pack the results.",
      player: "It has no effect: its author packed it in a form that the game cannot read.",
      severity: "error",
    },
    empty: {
      message: "It has no effect: it holds no game files.",
      remedy: "Pack the compiled files, under their paths in the game.",
      severity: "error",
    },
    "hero-unaffected": {
      message: "It no longer changes how {hero} looks: the hero's model, {model}, uses none of its files ({paths}).",
      remedy: "Rebuild the skin on the hero's current model and materials.",
      player: "It no longer changes how {hero} looks: the game has given them a new model.",
      breaks: true,
    },
    "unknown-path": {
      message: "The game has no such file, and no file that it loads names this one.",
      remedy: "Correct the path, or leave the file out to save {size}.",
      severity: "info",
    },
    unused: {
      message: "The game still has this file, but nothing that it loads names it any more.",
      remedy: "Replace the file that the game uses now, or leave this one out to save {size}.",
      severity: "info",
    },
    retired: {
      message: "The game still has this file, but {hero} now uses {model}, which does not lead to it.",
      remedy: "Replace what the current model uses, or leave the file out to save {size}.",
      severity: "info",
    },
    "more-unloaded": {
      message: "Nothing loads another {files} either: {paths}.",
      remedy: "Correct their paths, or leave them out to save {size}.",
      severity: "info",
    },
  },
  gather: gatherEffect,
  judge: judgeNoEffect,
});

/** A mod needs an update when none of its files loads, or when it is a skin that its hero no longer shows. */
export function judgeNoEffect(evidence: EffectEvidence): Verdict {
  const { loaded, dead, undecided } = evidence;
  const whole = wholeModFinding(evidence);
  // `archive/uncompiled` lists the source files.
  const [listed, rest] = firstFew(dead.filter(({ cause }) => cause !== "source"));
  const findings = [
    ...(whole ? [whole] : []),
    ...listed.map(fileFinding),
    ...(rest.length > 0
      ? [report("more-unloaded", { ...aboutFiles(rest), resources: rest.map(({ path }) => path) })]
      : []),
  ];
  const [doubt] = undecided;
  return { findings, skips: doubt && !whole && loaded.length === 0 ? [doubt.needs] : [] };
}

function wholeModFinding({ loaded, dead, undecided }: EffectEvidence): Report | undefined {
  const about = (files: readonly DeadFile[]) => ({
    ...aboutFiles(files),
    symptom: symptomOf(files.map((it) => it.path)),
  });
  const heroArt = dead.filter(({ hero }) => hero);
  const { hero, heroName } = heroArt[0] ?? {};
  // A mod that does something else is not treated as a skin because of one stray texture or prop material.
  const isSkin = heroArt.length > loaded.length || heroArt.some(({ cause }) => cause === "retired");
  if (hero && isSkin && !loaded.some(isAppearance)) {
    return report("hero-unaffected", { ...about(heroArt), hero: heroName ?? hero.row, model: hero.model });
  }
  if (loaded.length > 0 || undecided.length > 0) return undefined;
  if (dead.length === 0) return report("empty");
  return report(dead.every(({ cause }) => cause === "source") ? "nothing-compiled" : "nothing-loaded", about(dead));
}

function fileFinding(file: DeadFile): Report {
  const { path, cause, hero, heroName, nearest } = file;
  const { size } = aboutFiles([file]);
  return report(cause, {
    resource: path,
    size,
    nearest,
    hero: heroName ?? hero?.row,
    displayName: heroName,
    model: hero?.model,
    symptom: symptomOf([path]),
  });
}
