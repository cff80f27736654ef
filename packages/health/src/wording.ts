import { type Health, STATUS_LABELS, type Status } from "@modmend/plan";
import type { Advice } from "@modmend/plan/internal";
import { action, areasOf, counted, few, formatNumber, listed } from "@modmend/plan/internal";
import type { AssessOptions, ModResult } from "./mod-result.js";
import { LEFT_OUT } from "./mod-result.js";
import { describeProblems, mainProblem } from "./problems.js";
import { adviceForHidden, isHidden, losesFiles, whoHidesForNow, whoWins } from "./rivals.js";

type Facts = ModResult & Pick<Health, "symptoms">;
type Told = { sentences: (string | false | undefined)[] } & Advice;

const CHECKED_KINDS: Readonly<Record<string, string>> = {
  vdata: "game data",
  localization: "text",
  skeleton: "skeletons",
  clip: "animation clips",
  model: "models",
  camera: "cameras",
  material: "materials",
  hud: "interface files",
  sound: "sounds",
  texture: "textures",
  particle: "effects",
  rig: "rigs",
};
const LOOK_FOR_UPDATE = "Look for a newer version, or turn it off.";
const MOST_PROBLEMS = 2;

/** The status in two or three words. "No problems found" and "Fixed" are only for a mod with nothing left. */
export function labelOf(status: Status, facts: Facts): string {
  const hasWarnings = facts.symptoms.leaves.length > 0 || losesFiles(facts) || cutShort(facts).length > 0;
  if (status === "works" && hasWarnings) return "Has warnings";
  if (status === "fixed" && hasWarnings) return "Fixed, with warnings";
  if (status === "notCovered" && isHidden(facts)) return "Hidden";
  const isHeldBack = facts.repairs.length === 0 && facts.blocked.length > 0;
  return isHeldBack && status !== "originalFiles" ? "Repair held back" : STATUS_LABELS[status];
}

/** The status in a player's words, with the next step. It claims nothing that file checks cannot show. */
export function explainStatus(status: Status, facts: Facts, options: AssessOptions): Pick<Health, "summary"> & Advice {
  const { sentences, ...advice } = TELL[status](facts, options);
  // The obstacle names the mod that is in the way.
  const rivals = facts.blocked.length > 0 ? [] : whoWins(facts);
  return { summary: [...sentences, ...rivals].filter(Boolean).join(" "), ...advice };
}

const TELL: Readonly<Record<Status, (facts: Facts, options: AssessOptions) => Told>> = {
  works(facts) {
    const effects = effectsOf(facts);
    const warnings = [...problemsOf(facts), ...cutShort(facts)];
    if (warnings.length > 0 || losesFiles(facts)) {
      return { sentences: [...(effects.length > 0 ? effects : ["It needs no repair."]), ...warnings] };
    }
    const others = facts.checked.filter(
      ({ rule }) => effects.length === 0 || !/^(?:sound|texture|particle)\//.test(rule),
    );
    const kinds = checkedKinds({ ...facts, checked: others });
    return { sentences: [kinds && `No problems found in its ${kinds}.`, ...effects] };
  },

  fixed(facts) {
    const nextStep = mainProblem(facts.findings)?.nextStep ?? `If that bothers you: ${LOOK_FOR_UPDATE.toLowerCase()}`;
    return {
      sentences: [repaired(facts), heldBack(facts), ...problemsOf(facts), ...effectsOf(facts), ...cutShort(facts)],
      ...(obstacleOf(facts) ?? (needsAuthor(facts) && { nextStep })),
    };
  },

  fixable: tellFixable,
  partlyFixable: tellFixable,

  originalFiles: (facts, { build }) => ({
    sentences: ["You chose its original files.", staleness(facts, build)],
    nextStep: "If you change your mind, fix it.",
    next: action("fix", ...facts.repairs.slice(0, 1).map(({ mod }) => mod)),
  }),

  needsUpdate(facts) {
    const defects = facts.findings.filter(({ impact }) => impact === "defect");
    if (defects.some(({ rule, code, player }) => rule === "archive/integrity" || (code === "unreadable" && !player))) {
      return { sentences: ["Some of its files are damaged."], nextStep: "Download it again, or turn it off." };
    }
    const step = mainProblem(defects)?.nextStep;
    const noEffect = defects.find(({ rule, resource }) => rule === "archive/no-effect" && resource === "");
    if (noEffect && !step) return { sentences: [(noEffect.player ?? noEffect).message], nextStep: LOOK_FOR_UPDATE };
    return {
      sentences: [
        ...problemsOf(facts),
        !step && "Only its author can mend that.",
        facts.repairs.length > 0 && repaired(facts),
      ],
      nextStep: step ?? LOOK_FOR_UPDATE,
    };
  },

  notCovered(facts) {
    if (isHidden(facts)) return { sentences: [], ...adviceForHidden(facts) };
    if (facts.skipped.length === 0)
      return { sentences: ["modmend cannot check this kind of mod. Try it in the game."] };
    const decisive = facts.skipped.filter((skip) => skip.repairs || skip.decisive);
    // A need that names a file is for the details.
    const needs = (decisive.length > 0 ? decisive : facts.skipped)
      .map((skip) => skip.needs.replace(/ \(.*\)$/, "").replace(/^the version of \S+/, "the version of the game"))
      .filter((it) => !/[/.]/.test(it));
    return {
      sentences: [
        needs.length > 0
          ? `Not fully checked: that needs ${few([...new Set(needs)])}.`
          : "Part of it could not be checked. Try it in the game.",
      ],
    };
  },
};

function tellFixable(facts: Facts, { choice, build, unmerged = [] }: AssessOptions): Told {
  const { repairs, blocked, symptoms } = facts;
  if (repairs.length === 0 && blocked.length > 0) return { sentences: [heldBack(facts)], ...obstacleOf(facts) };
  if (repairs.length === 0) {
    const mods = new Set(unmerged.flatMap(({ mod, by = mod }) => [mod, by]));
    const sentences = [whoHidesForNow(unmerged), "A fix combines them.", ...problemsOf(facts)];
    return { sentences, nextStep: "Fix them together.", next: action("fix", ...mods) };
  }
  const problems = problemsOf(facts);
  const stopsCrash = symptoms.fixes.includes("crashRisk") && !symptoms.leaves.includes("crashRisk");
  return {
    sentences: [
      staleness(facts, build),
      `A fix ${stopsCrash ? "prevents that, and " : ""}repairs ${few(areasOf(repairs))}.`,
      heldBack(facts),
      problems.length > 0 && (needsAuthor(facts) ? "It cannot mend everything." : "Small flaws may remain."),
      ...problems,
    ],
    nextStep:
      choice === "fixed" ? "Its repair is not in place yet. Launch through modmend, or fix it again." : "Fix it.",
    next: action("fix", ...repairs.slice(0, 1).map(({ mod }) => mod)),
  };
}

function needsAuthor({ findings }: Facts): boolean {
  return findings.some(({ impact }) => impact === "defect");
}

function repaired({ repairs }: Facts): string {
  return `Repaired: ${few(areasOf(repairs))}.`;
}

function heldBack({ blocked, repairs }: Facts): string | false {
  const share = repairs.length > 0 ? "Another part of its repair" : "Its repair";
  return blocked.length > 0 && `${share} is held back: ${few(areasOf(blocked))}.`;
}

function obstacleOf({ blocked: [held] }: Facts): Advice | undefined {
  return held && { nextStep: held.message, ...(held.next && { next: held.next }) };
}

/** A file that another mod hides is told of once, with that mod's name. */
function problemsOf(facts: Facts): string[] {
  const own = facts.findings.filter(({ code }) => !losesFiles(facts) || !LEFT_OUT.includes(code));
  return describeProblems(own).slice(0, MOST_PROBLEMS);
}

function cutShort({ findings }: Facts): string[] {
  const early = findings.filter(({ rule }) => rule === "sound/playback").flatMap((it) => it.resources ?? it.resource);
  return early.length > 0 ? [`${counted(early.length, "sound")} may stop early.`] : [];
}

/** These are counted as if the mod were alone, so they do not hold while another hides some of its files. */
function effectsOf(facts: Facts): string[] {
  if (losesFiles(facts)) return [];
  return facts.findings.filter(({ rule }) => rule === "archive/in-effect").map(({ message }) => message);
}

function staleness({ baselines, repairs, symptoms }: Facts, installed: AssessOptions["build"]): string {
  if (repairs.some(({ rule }) => rule === "archive/compile"))
    return "Its author packed part of it in a form that the game cannot read.";
  if (repairs.length > 0 && repairs.every(({ rule }) => rule === "archive/follow-move")) {
    return "The game has moved files that it replaces.";
  }
  const risk = symptoms.fixes.includes("crashRisk") ? ", and may crash the game." : undefined;
  const newer = baselines.find(({ builds: [first] }) => installed && Number(first) > Number(installed));
  if (newer) return `Made for a newer build than the installed ${installed}${risk ?? "."}`;
  const reverts = baselines.reduce((sum, baseline) => sum + (baseline.reverts ?? 0), 0);
  // A copy that matches no version on record, and undoes nothing, may as well come from a later build.
  const isUndated = reverts === 0 && baselines.some(({ state }) => state !== "matched");
  if (isUndated) return `Made for another build of the game${risk ?? "."}`;
  if (risk || reverts === 0) return `Out of date${risk ?? "."}`;
  return `Out of date: it undoes ${formatNumber(reverts)} of the game's changes.`;
}

function checkedKinds({ checked }: Facts): string {
  const families = checked.filter(({ covers }) => covers).map(({ rule }) => rule.slice(0, rule.indexOf("/")));
  return listed([...new Set(families.map((family) => CHECKED_KINDS[family] ?? "files"))]);
}
