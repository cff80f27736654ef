import type { ModReport } from "@modmend/plan";
import { repairsAreInPlace } from "@modmend/plan/internal";
import { ArrowDown, ArrowUp, ArrowUpToLine, FileSearch, Pencil, Power, Trash2, Undo2, Wrench } from "lucide-react";
import type { MenuCommand } from "../parts/menu.js";
import type { Session } from "../state/session.js";
import { isMovable, isOn } from "./filters.js";

/** One thing that can be done to a mod. Buttons and both menus show the same ones. */
export interface ModCommand extends MenuCommand {
  id: "details" | "fix" | "original" | "power" | "up" | "down" | "first" | "rename" | "remove";
}

export function modCommands(mod: ModReport, { actions, library, show }: Session): ModCommand[] {
  const loaded = library.data?.check.mods.filter(isMovable) ?? [];
  const place = loaded.indexOf(mod);
  const pending = library.data?.check.pending.includes(mod.id);
  const canFix =
    mod.enabled && !repairsAreInPlace(mod) && (pending || mod.repairs.length > 0 || mod.choice === "original");
  const canRevert = mod.choice === "fixed" || (mod.choice === "none" && canFix);
  const commands: (ModCommand | false | undefined)[] = [
    { id: "details", label: "Details", icon: FileSearch, run: () => show({ name: "details", mod: mod.id }) },
    canFix && { id: "fix", label: "Fix", icon: Wrench, run: () => actions.fix([mod.id]) },
    canRevert && { id: "original", label: "Use original files", icon: Undo2, run: () => actions.revert(mod) },
    !mod.manager && {
      id: "power",
      label: isOn(mod) ? "Turn off" : "Turn on",
      icon: Power,
      run: () => actions.enable([mod.id], !isOn(mod)),
    },
    place > 0 && { id: "first", label: "Load first", icon: ArrowUpToLine, run: () => actions.putFirst([mod.id]) },
    place > 0 && { id: "up", label: "Move up", icon: ArrowUp, run: () => actions.move(mod.id, -1) },
    place >= 0 &&
      place < loaded.length - 1 && {
        id: "down",
        label: "Move down",
        icon: ArrowDown,
        run: () => actions.move(mod.id, 1),
      },
    { id: "rename", label: "Rename…", icon: Pencil, run: () => actions.ask({ kind: "rename", mod }) },
    !mod.manager && { id: "remove", label: "Remove…", icon: Trash2, run: () => actions.ask({ kind: "remove", mod }) },
  ];
  return commands.filter((command) => typeof command === "object");
}
