import type { NextStep } from "@modmend/plan";
import { type Session, useSession } from "../state/session.js";
import { Button } from "./button.js";
import { ChooseFiles } from "./drop.js";

type Command = [label: string, run: () => void];

interface Props {
  next: NextStep | undefined;
  kind?: "primary";
  /** In place of the step's usual label. */
  label?: string | undefined;
}

/** The button for a next step. */
export function NextButton({ next, kind, label }: Props) {
  const session = useSession();
  if (next?.action === "add" || next?.action === "replace")
    return <ChooseFiles kind={kind} label="Choose a download" onFiles={session.actions.askToAdd} />;
  const [usual, run] = (next && commandFor(next, session)) ?? [];
  return (
    run && (
      <Button kind={kind} off={session.work.activity !== undefined} onClick={run}>
        {label ?? usual}
      </Button>
    )
  );
}

function commandFor({ action, args }: NextStep, { actions, library, show }: Session): Command | undefined {
  const { mods = [], option } = args;
  const [id = ""] = mods;
  const { mods: listed = [], removed = [] } = library.data?.listing ?? {};
  const name = [...listed, ...removed].find((mod) => mod.id === id)?.name ?? "The mod";
  const open = (label: string, screen: "library" | "review" | "troubleshoot" | "settings"): Command => [
    label,
    () => show({ name: screen }),
  ];
  const commands: Record<NextStep["action"], Command | undefined> = {
    fix: id ? ["Fix", () => actions.fix(mods)] : ["Fix my mods", actions.fixAll],
    review: open("Review", "review"),
    check:
      mods.length === 1
        ? ["Details", () => show({ name: "details", mod: id })]
        : ["Show them", () => show({ name: "library", only: mods })],
    explain: id ? ["Details", () => show({ name: "details", mod: id })] : open("Troubleshoot", "troubleshoot"),
    launch: option === "no-mods" ? ["Play without mods", actions.playWithoutMods] : ["Play", actions.play],
    bisect: ["Start a search", () => actions.bisect("start")],
    answerBisect: open("Go on with the search", "troubleshoot"),
    setup: open("Set up Steam", "settings"),
    recover: ["Recover", actions.recover],
    chooseGame: open("Choose the game folder", "settings"),
    mount: ["Mount my mods", actions.catchUp],
    enable: ["Turn on", () => actions.enable(mods, true)],
    disable: ["Turn off", () => actions.enable(mods, false)],
    order: ["Load it first", () => actions.putFirst(mods)],
    restore: ["Restore", () => actions.restore({ id, name })],
    allowOnline: ["Allow the look-up", actions.allowLookUp],
    setOption: option === "all" ? ["Fix my mods", actions.fixAll] : undefined,
    // These two open the file picker, and only an author's commands give the rest.
    add: undefined,
    replace: undefined,
    catalog: undefined,
    export: undefined,
    importHistory: undefined,
    exportBaseline: undefined,
  };
  return commands[action];
}
