import type { Note, StatusReport } from "@modmend/plan";
import { gameFaultNotes } from "../../game-fault-notes.js";
import { ModmendError } from "../../modmend-error.js";
import { mountState, verifiedReceipt } from "../mount.js";
import type { InstallOptions } from "../place.js";
import { reading } from "../session.js";
import { readCache } from "../state/cache-file.js";
import { LAUNCH_FAILURE_CACHE } from "../state/file-names.js";
import { countUnanswered } from "../survey/answers.js";
import { isRepaired } from "../survey/installed-mod.js";
import { looseFileNotes } from "../survey/loose-files.js";

const FIX_AGAIN = 'Run "modmend fix --all", or launch through modmend.';
const WORDS: Record<StatusReport["mount"], Pick<StatusReport, "summary" | "nextStep">> = {
  first: { summary: "The repairs are up to date and mounted first." },
  demoted: { summary: "The repairs are mounted below other folders, so the mods' own files win.", nextStep: FIX_AGAIN },
  missing: { summary: "The repairs are not mounted.", nextStep: FIX_AGAIN },
  stale: { summary: "The mounted repairs no longer fit the game, the mods or your choices.", nextStep: FIX_AGAIN },
  orphaned: {
    summary: "The repairs are mounted, but the mods that they belong to are not.",
    nextStep: 'Turn the mods back on, or run "modmend fix --all" to take the repairs out.',
  },
};

const UNINSTALLED = {
  summary: "modmend is uninstalled from this game, so a launch repairs nothing.",
  nextStep: 'Run "modmend fix --all" to have repairs again.',
};

/** Verifies the receipt, the overlay and its mount against the game and mods as they are now. */
export function status(options: InstallOptions = {}): Promise<StatusReport> {
  return reading(options, async ({ survey, analysis }) => {
    const faults: Note[] = [];
    const plan = (await analysis.standing(survey).catch((error: unknown) => noteGameFault(error, faults)))?.plan;
    const receipt = verifiedReceipt(survey.place);
    const mount = mountState(survey, plan, receipt);
    const unanswered = countUnanswered(plan);
    const nothingToMount = mount === "missing" && !plan?.outputs.length && faults.length === 0;
    const failure = readCache<Note>(survey.place, LAUNCH_FAILURE_CACHE);
    return {
      schemaVersion: 1,
      runtime: "not-tested",
      mount,
      ...(nothingToMount ? { summary: "No repairs are mounted, and none are waiting to be." } : WORDS[mount]),
      ...(unanswered > 0 && { nextStep: 'Run "modmend review" to see the open questions.' }),
      ...(survey.choices.uninstalled && mount === "missing" && UNINSTALLED),
      game: survey.place.install.root,
      build: survey.build,
      profile: survey.profile,
      autoFix: survey.choices.autoFix,
      fixedMods: survey.mods.filter(isRepaired).map(({ id, name }) => ({ id, name })),
      outputs: receipt?.plan.outputs.map(({ path }) => path) ?? [],
      unanswered,
      notes: [
        ...(failure ? [failure] : []),
        ...survey.notes,
        ...(await looseFileNotes(survey)),
        ...analysis.surroundings.notes,
        ...faults,
        ...gameFaultNotes([plan]),
      ],
    };
  });
}

// A player asks for the status exactly when something is wrong, so a game that cannot be read is part of the answer.
function noteGameFault(error: unknown, notes: Note[]): undefined {
  if (!(error instanceof ModmendError)) throw error;
  notes.push({ code: error.code, message: error.message });
}
