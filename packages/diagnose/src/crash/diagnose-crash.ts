import type { Inventory, Loadout } from "@modmend/overlay/node/internal";
import { profileChoices, turnOff } from "@modmend/overlay/node/internal";
import type { Advice, Crash, ExplainedError } from "@modmend/plan/internal";
import { action, adviceOf, listed } from "@modmend/plan/internal";
import { hasLoadedMods, untraced } from "../explain/advice.js";
import { traceText } from "../explain/explain-log.js";
import { namesOf } from "../explain/names-of.js";
import type { CrashEvidence } from "./evidence.js";
import { changesBetween, loadoutOf } from "./loadout.js";
import { rankMods } from "./suspects.js";

const MAX_SUSPECTS = 5;
const MAX_TEXT_LENGTH = 500;
/** These lead to `gameinfo.gi` or to one of the game's own archives, and have their own remedy. */
const NOT_ABOUT_MODS = ["missing-mod-write", "broken-gameinfo"];

/** Names the mod behind a crash, or else ranks the suspects. `inventory` is what the game loaded. */
export async function diagnoseCrash(
  inventory: Inventory,
  evidence: CrashEvidence,
  normal: Loadout | undefined,
): Promise<Crash> {
  const { causes, others } = await readMessages(inventory, evidence);
  const changes = normal ? changesBetween(normal, loadoutOf(inventory)) : [];
  const cause = causes.find(leadsToMod) ?? causes.at(-1);
  const facts = {
    time: new Date(evidence.time).toISOString(),
    ...(evidence.dump && { dump: evidence.dump.name }),
    ...(evidence.exitCode !== undefined && { exitCode: evidence.exitCode }),
    ...(cause && { text: cause.text.slice(0, MAX_TEXT_LENGTH) }),
    changes,
  };
  if (cause && NOT_ABOUT_MODS.includes(cause.kind)) {
    return { ...facts, verdict: "noMod", suspects: [], summary: cause.message, ...adviceOf(cause) };
  }
  const { bisect } = profileChoices(inventory.choices, inventory.profile);
  if (bisect?.trial && inventory.gameinfo.trial) {
    const advice = {
      nextStep: "Say whether the fault that you are searching for showed.",
      next: action("answerBisect"),
    };
    return {
      ...facts,
      changes: [],
      verdict: "suspected",
      suspects: [],
      summary: "That was during the search.",
      ...advice,
    };
  }
  if (!hasLoadedMods(inventory)) {
    return {
      ...facts,
      verdict: "noMod",
      suspects: [],
      summary: "No mod was loaded.",
      ...adviceOf(untraced(inventory)),
    };
  }

  const ranked = await rankMods(
    inventory,
    normal,
    [...causes, ...others].flatMap(({ suspects }) => suspects),
  );
  if (cause && leadsToMod(cause)) {
    const likely = cause.suspects.filter(({ certainty }) => certainty === "likely");
    const suspects = likely.length > 0 ? likely : cause.suspects;
    const mod = inventory.mods.find(({ id }) => id === suspects[0]?.id);
    const canFix = cause.next?.action === "fix" && ranked.some((it) => it.suspect.id === mod?.id && it.awaitsFix);
    const advice: Advice | undefined =
      mod && (canFix ? { nextStep: `Fix ${mod.name}.`, next: action("fix", mod.id) } : turnOff(mod));
    const summary = `The game's message leads to ${namesOf(suspects)}. ${suspects[0]?.reason}`;
    return { ...facts, verdict: "named", suspects, summary, ...advice };
  }

  const suspects = ranked.slice(0, MAX_SUSPECTS).map(({ suspect }) => suspect);
  const since =
    normal &&
    (changes.length > 0
      ? `Since it last ended normally: ${changes.join(" ")}`
      : "Nothing has changed since it last ended normally.");
  const summary = [
    "Nothing names a mod, and the cause may not be a mod.",
    suspects.length > 0 && `Most suspect: ${listed(suspects.slice(0, 3).map(({ name }) => name))}.`,
    since,
  ];
  const advice = adviceOf(cause?.kind === "damaged-archive" ? cause : untraced(inventory));
  return { ...facts, verdict: "suspected", suspects, summary: summary.filter(Boolean).join(" "), ...advice };
}

function leadsToMod({ suspects }: ExplainedError): boolean {
  return suspects.length === 1 || suspects.some(({ certainty }) => certainty === "likely");
}

/** The errors that ended the game, and the others before them, which only raise suspicion. */
async function readMessages(inventory: Inventory, { comment, log, dump }: CrashEvidence) {
  const logged = await traceText(inventory, log, { isMessage: false, hurried: true });
  // The comment of an access violation is a record of the process, and no message.
  const isMessage = dump?.reason !== "accessviolation" && !/^Crash\b/.test(comment);
  const dumped = await traceText(inventory, comment, { isMessage, hurried: true });
  const isCause = ({ fatal }: ExplainedError) => fatal === true;
  const causes = [
    ...dumped.filter(isCause),
    ...(isMessage && !dumped.some(isCause) ? dumped : []),
    ...logged.filter(isCause),
  ];
  const others = [...dumped, ...logged].filter((error) => !causes.includes(error));
  const asPossible = (error: ExplainedError) => ({
    ...error,
    suspects: error.suspects.map((it) => ({ ...it, certainty: "possible" as const })),
  });
  return { causes, others: others.map(asPossible) };
}
