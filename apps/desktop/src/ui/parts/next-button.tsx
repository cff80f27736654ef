import type { NextStep } from "@modmend/plan";
import { type Session, useSession } from "../state/session.js";
import { Button } from "./button.js";

/** The button for a next step. A step that the window has no single button for gets none. */
export function NextButton({ next }: { next: NextStep | undefined }) {
  const session = useSession();
  const [label, run] = (next && commandFor(next, session)) ?? [];
  return run && <Button onClick={run}>{label}</Button>;
}

function commandFor(
  { action, args: { mods } }: NextStep,
  { actions, show }: Session,
): [string, () => void] | undefined {
  const [mod] = mods ?? [];
  switch (action) {
    case "fix":
      return mods ? ["Fix", () => actions.fix(mods)] : ["Refresh repairs", actions.fixAll];
    case "review":
      return ["Answer now", () => show({ name: "review" })];
    case "check":
      return mod
        ? ["Details", () => show({ name: "details", mod })]
        : ["Open the library", () => show({ name: "library" })];
    case "mount":
      return ["Mount my mods", actions.mountMods];
    case "allowOnline":
      return ["Allow the look-up", () => actions.setOnlineHistory(true)];
    case "disable":
      return mod === undefined ? undefined : ["Turn it off", () => actions.enable({ id: mod }, false)];
    case "setup":
      return ["Get the line", () => show({ name: "settings" })];
    case "recover":
      return ["Recover", actions.recover];
    case "order":
      return mods && ["Load it first", () => actions.putFirst(mods)];
    default:
      return undefined;
  }
}
