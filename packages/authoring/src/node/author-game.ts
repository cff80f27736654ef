import type { FileSet } from "@modmend/binary";
import type { History } from "@modmend/history";
import type { Install } from "@modmend/overlay/launch/internal";
import { adoptMovedState, isOnline, openLookUp, Recorder } from "@modmend/overlay/node/internal";
import type { NextStep } from "@modmend/plan";
import { setOption } from "@modmend/plan/internal";

/** An install's rules, its unmodded files, and its history, in which the installed build is recorded on demand. */
export async function openAuthorGame(install: Install) {
  const moved = adoptMovedState(install);
  const rules = await install.loadRules();
  const recorder = new Recorder(install, rules);
  const game = await recorder.game();
  const online = isOnline(install) ? await openLookUp(install, rules, recorder) : undefined;
  const lookUp = async (content: string, mod: FileSet) => online?.forMod(content, async () => mod);
  const notes = () => [...moved, ...recorder.notes, ...(online?.notes() ?? [])];
  const history: History & { lookUp: typeof lookUp } = { ...recorder.history, lookUp };
  return { rules, game, history, notes };
}

/** The step beside an author's uncertain baseline, while the look-up is off. */
export function onlineStep(install: Install): NextStep | undefined {
  return isOnline(install) ? undefined : setOption("online");
}
