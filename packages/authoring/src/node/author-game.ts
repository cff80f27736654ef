import type { Install } from "@modmend/overlay/launch/internal";
import { adoptMovedState, Recorder } from "@modmend/overlay/node/internal";

/** An install's rules, its unmodded files, and its history, in which the installed build is recorded on demand. */
export async function openAuthorGame(install: Install) {
  const moved = adoptMovedState(install);
  const rules = await install.loadRules();
  const recorder = new Recorder(install, rules);
  return { rules, game: await recorder.game(), history: recorder.history, notes: () => [...moved, ...recorder.notes] };
}
