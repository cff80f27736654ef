import type { Finding, Health, Status, Symptom } from "@modmend/plan";
import type { Advice } from "@modmend/plan/internal";
import { action, counted, formatNumber, listed, plural, SYMPTOM_LABELS } from "@modmend/plan/internal";
import type { AssessOptions, ModResult } from "./mod-result.js";

type Facts = ModResult & Pick<Health, "symptoms">;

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

/** The status in a player's words, with the next step. It claims nothing that file checks cannot show. */
export function explainStatus(
  status: Status,
  facts: Facts,
  { choice, build }: AssessOptions,
): Pick<Health, "summary"> & Advice {
  const { fixes, leaves } = facts.symptoms;
  const [held] = facts.blocked;
  const obstacle = held && { nextStep: held.message, ...(held.next && { next: held.next }) };
  const fixIt = action("fix", ...facts.repairs.slice(0, 1).map(({ mod }) => mod));
  const left = whatIsLeft(facts.symptoms);
  switch (status) {
    case "works":
      return left ? withReservation(facts) : { summary: whatItDoes(facts) };
    case "fixed": {
      const needsAuthor = facts.findings.some(({ impact }) => impact === "defect");
      const step = mainProblem(facts)?.nextStep ?? `If that bothers you: ${LOOK_FOR_UPDATE.toLowerCase()}`;
      return {
        summary: [`Repaired: ${words(fixes)}.${left}`, ...effectsOf(facts)].join(" "),
        ...(needsAuthor && { nextStep: step }),
      };
    }
    case "fixable":
    case "partlyFixable": {
      if (fixes.length === 0) return { summary: `Its repair is held back: ${words(leaves)}.`, ...obstacle };
      const step =
        choice === "fixed" ? "Its repair is not in place yet. Launch through modmend, or fix it again." : "Fix it.";
      return {
        summary: `${staleness(facts, build)} A fix covers ${words(fixes)}.${left}`,
        ...(obstacle ?? { nextStep: step, next: fixIt }),
      };
    }
    case "originalFiles":
      return {
        summary: `You chose its original files. ${staleness(facts, build)}`,
        nextStep: "If you change your mind, fix it.",
        next: fixIt,
      };
    case "needsUpdate": {
      if (facts.findings.some(({ rule, impact }) => rule === "archive/integrity" && impact === "defect")) {
        return { summary: "Some of its files are damaged.", nextStep: "Download it again, or turn it off." };
      }
      const aboutTheMod = facts.findings.find(({ impact, resource }) => impact === "defect" && resource === "");
      const problem = mainProblem(facts);
      const nextStep = problem?.nextStep ?? LOOK_FOR_UPDATE;
      if (aboutTheMod?.rule === "archive/no-effect" && !problem?.nextStep)
        return { summary: (aboutTheMod.player ?? aboutTheMod).message, nextStep };
      const repaired = fixes.length > 0 ? `Repaired: ${words(fixes)}.` : "Its files are unchanged.";
      const general = `Has problems that cannot be fixed automatically: ${words(leaves)}.`;
      return {
        summary: [!problem?.nextStep && general, problem?.message, repaired].filter(Boolean).join(" "),
        nextStep,
      };
    }
    case "notCovered": {
      const needs = [...new Set(facts.skipped.map((skip) => skip.needs))];
      if (needs.length > 0) return { summary: `Not fully checked: that needs ${listed(needs.slice(0, 3))}.` };
      return {
        summary: "None of its files is of a kind that modmend can check, such as sounds, textures, models or layouts.",
      };
    }
  }
}

/** Of the defects that have words for a player: one that they can act on, else the one that matters most. */
function mainProblem({ findings }: Facts): Finding["player"] {
  const defects = findings.filter(({ impact, player }) => impact === "defect" && player);
  const main =
    defects.find(({ player }) => player?.nextStep) ??
    defects.find(({ symptom }) => symptom === "crashRisk") ??
    defects.find(({ breaks }) => breaks);
  return (main ?? defects[0])?.player;
}

/** For a mod of sounds, textures or effects: what of it the game still uses, and what may not be heard in full. */
function whatItDoes(facts: Facts): string {
  const effects = effectsOf(facts);
  const others = facts.checked.filter(
    ({ rule }) => effects.length === 0 || !/^(?:sound|texture|particle)\//.test(rule),
  );
  const kinds = checkedKinds({ ...facts, checked: others });
  const early = facts.findings
    .filter(({ rule }) => rule === "sound/playback")
    .flatMap((it) => it.resources ?? it.resource);
  return [
    ...(kinds ? [`No problems found in its ${kinds}.`] : []),
    ...effects,
    ...(early.length > 0 ? [`${counted(early.length, "sound")} may stop early.`] : []),
  ].join(" ");
}

/** Which other mods replace the same files, and who wins them. */
export function whoWins({ findings }: ModResult): string[] {
  const overlaps = findings.filter(({ rule }) => rule === "archive/overlap");
  return (["hidden", "wins"] as const).flatMap((code) => {
    const own = overlaps.filter((finding) => finding.code === code);
    if (own.length === 0) return [];
    const files = counted(new Set(own.flatMap(({ resources = [] }) => resources)).size, "file");
    const rivals = listed(
      own.map(({ found = "" }) => found),
      { most: 3 },
    );
    return code === "wins"
      ? `It wins ${files} over ${rivals}.`
      : `It loses ${files} to ${rivals}, which ${plural(own.length, "loads", "load")} first.`;
  });
}

/** These are counted as if the mod were alone, so they do not hold while another hides some of its files. */
function effectsOf({ findings }: Facts): string[] {
  if (findings.some(({ rule, code }) => rule === "archive/overlap" && code === "hidden")) return [];
  return findings.filter(({ rule }) => rule === "archive/in-effect").map(({ message }) => message);
}

/** Nothing needs a repair, yet something may show. */
function withReservation(facts: Facts): Pick<Health, "summary"> {
  const doubt = facts.findings.find(({ impact }) => impact !== "none");
  const where = doubt?.resource && !doubt.player ? ` ${doubt.resource}:` : "";
  return { summary: `Nothing to repair in its ${checkedKinds(facts)}.${where} ${(doubt?.player ?? doubt)?.message}` };
}

/** "Covers text. Left: text." would read as a contradiction. */
function whatIsLeft({ fixes, leaves }: Facts["symptoms"]): string {
  if (leaves.length === 0) return "";
  if (leaves.join() === fixes.join()) return " Some problems of that kind are left.";
  return ` ${leaves.some((symptom) => fixes.includes(symptom)) ? "Some problems are left" : "Left"}: ${words(leaves)}.`;
}

function staleness({ baselines, repairs, symptoms }: Facts, installed: AssessOptions["build"]): string {
  if (repairs.some(({ rule }) => rule === "archive/compile")) return "Some of its files were never compiled.";
  if (repairs.length > 0 && repairs.every(({ rule }) => rule === "archive/follow-move")) {
    return "The game has moved files that it replaces.";
  }
  const risk = symptoms.fixes.includes("crashRisk") ? ": the game may exit because of it." : undefined;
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

function words(symptoms: Symptom[]): string {
  return symptoms.map((symptom) => SYMPTOM_LABELS[symptom]).join("; ");
}
