import type { Inventory, LockedInventory, ProfileChoices } from "@modmend/overlay/node/internal";
import {
  hasLanguageMod,
  isTrialMounted,
  openRuns,
  Planner,
  profileChoices,
  sync,
  turnOff,
  withBisect,
} from "@modmend/overlay/node/internal";
import type { BisectReport, Note } from "@modmend/plan";
import { action, counted, ModmendError } from "@modmend/plan/internal";
import { takeOverCrash } from "../crash/notice.js";
import { rankMods } from "../crash/suspects.js";
import { namesOf } from "../explain/names-of.js";
import { nextStep } from "./search.js";

type Bisect = NonNullable<ProfileChoices["bisect"]>;

/** More would not save a launch. */
const MAX_SUSPECTS = 8;

const storedIn = ({ choices, profile }: Inventory) => profileChoices(choices, profile).bisect;

/** Begins a search among the enabled mods, and mounts its first trial. */
export async function startBisect(inventory: LockedInventory): Promise<BisectReport> {
  if (storedIn(inventory)?.trial) {
    const message = "A search is under way, and its answers are kept. To begin again, stop it first.";
    return change(inventory, storedIn(inventory), [{ code: "bisect-running", message }]);
  }
  const open = await takeOverCrash(inventory);
  const ranked = await rankMods(
    inventory,
    openRuns(inventory.install).value.normal,
    open?.verdict === "named" ? open.suspects : [],
  );
  if (ranked.length === 0) throw new ModmendError("no-mods", "No mod is loaded, so there is nothing to search.");
  const first =
    open?.suspects.map(({ id }) => id).filter((id) => ranked.some(({ suspect }) => suspect.id === id)) ?? [];
  const order = [...new Set([...first, ...ranked.map(({ suspect }) => suspect.id)])];
  const standingOut = open?.verdict === "named" ? first.length : ranked.filter(({ standsOut }) => standsOut).length;
  return change(inventory, advanced({ order, suspects: Math.min(standingOut, MAX_SUSPECTS), answers: [] }));
}

/** Takes the player's word on the mods on trial, and mounts the next ones. */
export async function answerBisect(inventory: LockedInventory, faultShowed: boolean): Promise<BisectReport> {
  const bisect = storedIn(inventory);
  if (!bisect?.trial) {
    throw new ModmendError("no-bisect", "No search is waiting for an answer. Start one.", { next: action("bisect") });
  }
  if (!bisect.launched && !isTrialMounted(inventory)) {
    const message =
      "That answer was not counted, because the game has not had the mods on trial: a mod manager or an update changed gameinfo.gi. They are mounted now. Start the game from Steam or modmend.";
    return change(inventory, bisect, [{ code: "trial-not-run", message }]);
  }
  return change(inventory, advanced({ ...bisect, answers: [...bisect.answers, faultShowed] }));
}

/** Ends the search, and mounts every mod as it was. */
export function stopBisect(inventory: LockedInventory): Promise<BisectReport> {
  return change(inventory, undefined);
}

function advanced({ order, suspects, answers }: Bisect): Bisect {
  const step = nextStep(order, suspects, answers);
  return { order, suspects, answers, ...(step.state === "testing" && { trial: step.trial }) };
}

async function change(found: LockedInventory, bisect: Bisect | undefined, notes: Note[] = []): Promise<BisectReport> {
  const choices = { ...withBisect(found.choices, found.profile, bisect), unmoddedAt: undefined };
  const inventory = { ...found, choices };
  const synced = await sync(inventory, await Planner.open(inventory));
  return bisectReport(inventory, [...notes, ...found.events, ...synced.notes]);
}

export function bisectReport(inventory: Inventory, notes: Note[] = []): BisectReport {
  const bisect = storedIn(inventory);
  const named = (ids: readonly string[]) =>
    ids.map((id) => ({
      id,
      name: (inventory.mods.find((it) => it.id === id) ?? inventory.choices.mods[id])?.name ?? id,
    }));
  const base = {
    schemaVersion: 1 as const,
    state: "idle" as const,
    trial: [],
    culprits: [],
    answers: bisect?.answers.length ?? 0,
  };
  if (!bisect) return { ...base, summary: "No search is under way, and the game loads all your enabled mods.", notes };
  const step = nextStep(bisect.order, bisect.suspects, bisect.answers);
  if (step.state === "testing") {
    const loads =
      step.trial.length === 0 ? "no mod" : `${step.trial.length} of your ${counted(bisect.order.length, "mod")}`;
    return {
      ...base,
      state: "testing",
      trial: named(step.trial),
      summary: `Launch ${base.answers + 1} of the search loads ${loads}.`,
      nextStep: "Start the game, try to bring the fault about, and close it. Then say whether the fault showed.",
      next: action("answerBisect"),
      notes,
    };
  }
  const back = "All your mods are on again.";
  if (step.state === "noMod")
    return { ...base, state: "noMod", summary: `${whyNoMod(inventory, step)} ${back}`, notes };
  const culprits = named(step.culprits);
  const mod = inventory.mods.findLast(({ id, enabled }) => enabled && step.culprits.includes(id));
  const verdict =
    culprits.length === 1
      ? `${namesOf(culprits)} causes the fault, even by itself.`
      : `${namesOf(culprits)} cause the fault together.`;
  const isOn =
    inventory.mods.filter(({ id, enabled }) => enabled && step.culprits.includes(id)).length === culprits.length;
  const off = culprits.length === 1 ? "It is off now" : "They no longer load together";
  const summary = `${verdict} ${isOn ? back : `${off}, and the search is over.`}`;
  return { ...base, state: "found", culprits, summary, ...(mod && isOn && turnOff(mod)), notes };
}

function whyNoMod({ scan }: Inventory, { reproduced }: { reproduced: boolean }): string {
  if (reproduced) {
    const caveat = hasLanguageMod(scan) ? " The game may still have loaded those in its language folder." : "";
    return `The fault also shows with no mod loaded, so look for its cause elsewhere.${caveat}`;
  }
  const tools = [...new Set(scan.layers.map(({ tool }) => tool))];
  const other = tools.length > 0 ? `, or from the files that ${tools.join(" and ")} made, which no trial loads` : "";
  return `The fault did not show reliably with any set of your mods. It may come only now and then${other}.`;
}
