import { turnOff } from "@modmend/overlay/node/internal";
import type { ExplainedError, Suspect } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import { untraced } from "./advice.js";
import { namesOf } from "./names-of.js";
import type { Tracer } from "./tracer.js";

export type Trace = Pick<ExplainedError, "message" | "nextStep" | "next" | "suspects">;

/** What the game said, in our words. */
export interface Fault {
  message: string;
  path?: string | undefined;
  /** Whether a fix can mend such a fault. */
  repairable?: boolean;
}

/** Words the next step. With no suspect, it says who else has the file, since that is where to look. */
export function blame(tracer: Tracer, { message, path = "", repairable }: Fault, found: Suspect[]): Trace {
  const suspects = found.filter(({ id }, index) => found.findIndex((it) => it.id === id) === index);
  const file = tracer.override(path);
  const mod = tracer.inventory.mods.find(({ id }) => id === suspects[0]?.id);
  if (mod) {
    const first = `You may have to turn ${namesOf(suspects)} off, but first`;
    const advice = file?.source.isStale
      ? { nextStep: `${first} fix the mods again: the repair is for an earlier build.`, next: action("fix") }
      : repairable && file?.source.kind !== "overlay"
        ? { nextStep: `${first} try a fix.`, next: action("fix", ...suspects.map(({ id }) => id)) }
        : turnOff(mod);
    return { message, ...advice, suspects };
  }
  if (file) {
    const { kind, name, file: where } = file.source;
    const advice =
      kind === "overlay"
        ? { nextStep: "Fix the mods again.", next: action("fix") }
        : { nextStep: "Rebuild it, or turn it off, in that tool." };
    return { message: `${message} ${name} (${where}) supplies the file.`, ...advice, suspects };
  }
  const idle = tracer.order.notLoaded.filter(({ kind, files }) => kind !== "overlay" && files.has(path));
  if (idle.length > 0) {
    const nextStep = "If it was loaded when the error happened, fix it before you turn it on again.";
    return { message: `${message} ${namesOf(idle)} has that file, but is not loaded now.`, nextStep, suspects };
  }
  const unread = tracer.order.unread.map(({ id, name, archives }): Suspect => {
    const reason = "It is loaded, and too damaged to look into.";
    return { id, name, file: archives[0]?.label ?? "", reason, certainty: "possible" };
  });
  if (unread.length > 0) return blame(tracer, { message }, unread);
  const { verdict, ...advice } = untraced(tracer.inventory);
  return { message: `${message} ${verdict}`, ...advice, suspects };
}
