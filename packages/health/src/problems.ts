import { groupBy } from "@modmend/binary/internal";
import type { Finding, Symptom } from "@modmend/plan";
import { areaOf, areasOf, few } from "@modmend/plan/internal";

/** What a player would notice, given the parts of the game. */
const NOTICED: Readonly<Record<Symptom, (parts: string) => string>> = {
  crashRisk: () => "It may crash the game.",
  model: () => "Its model may not show.",
  animations: () => "Its animations may look wrong.",
  cameraAim: () => "The camera or the aim may be off.",
  appearance: () => "Parts of it may look wrong.",
  gameData: (parts) => `Some of its changes to ${parts} may not work.`,
  interface: (parts) => `Parts of ${parts} may look wrong.`,
  sound: () => "Some of its sounds may not play.",
};

/** What is wrong with a mod in a player's words, one sentence for each thing that they would notice. The worst is first. */
export function describeProblems(findings: readonly Finding[]): string[] {
  const problems = findings.filter(({ impact }) => impact !== "none").toSorted((a, b) => urgency(b) - urgency(a));
  const isText = ({ resource }: Finding) => areaOf(resource).endsWith(" text");
  const groups = groupBy(
    problems,
    (it) => it.player?.message ?? (it.code === "unreadable" ? it.code : isText(it) ? "text" : it.symptom),
  );
  return [...groups.values()].map(([first, ...others]) => {
    if (first.player) return first.player.message;
    if (first.code === "unreadable") return "Some of its files are damaged.";
    if (isText(first)) return "Some of its lines no longer show.";
    return NOTICED[first.symptom ?? "appearance"](few(areasOf([first, ...others]), 2));
  });
}

/** Of the defects that have words for a player: one that they can act on, else the one that matters most. */
export function mainProblem(findings: readonly Finding[]): Finding["player"] {
  const defects = findings.filter(({ impact, player }) => impact === "defect" && player);
  return defects.toSorted((a, b) => urgency(b) - urgency(a))[0]?.player;
}

function urgency({ impact, symptom, breaks, player }: Finding): number {
  if (impact !== "defect") return 0;
  return player?.nextStep ? 4 : symptom === "crashRisk" ? 3 : breaks ? 2 : 1;
}
