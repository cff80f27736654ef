import { sha256Hex } from "@modmend/binary";
import type { Gameinfo, ModScan } from "@modmend/game";
import type { InstalledMod, MissingLine, ModArchive } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import { action, counted } from "@modmend/plan/internal";
import type { Question } from "@modmend/rule/internal";
import type { Choices, ProfileChoices } from "../state/choices.js";
import type { Library } from "../state/library-file.js";

export const MANAGER_NAMES = { dmm: "Deadlock Mod Manager", grimoire: "Grimoire" } as const;

const NO_START = "Without it the game is reported not to start. To add it, mount your mods.";
const MISSING_LINES: Record<MissingLine, string> = {
  mod: `gameinfo.gi has no "Mod citadel" line. ${NO_START}`,
  write: `gameinfo.gi has no "Write citadel" line. ${NO_START}`,
  language:
    "gameinfo.gi has no language line, so translated images and voices do not load. Verifying the game's files in Steam restores it.",
  lowViolence:
    "gameinfo.gi has no low-violence line, so that setting has no effect. Verifying the game's files in Steam restores it.",
};

export function whyNotLoaded({ path, notLoaded }: ModArchive): string {
  const folder = path.slice(0, path.lastIndexOf("/"));
  switch (notLoaded) {
    case "not-mounted":
      return `gameinfo.gi does not mount ${folder}; a game update resets that file.`;
    case "below-game":
      return `gameinfo.gi mounts ${folder} below the game, where it replaces nothing.`;
    case "name":
      return `The game loads only pak01_dir.vpk to pak99_dir.vpk, and this one is ${path}.`;
    case "parked":
      return "Its manager has moved it aside for an unmodded launch.";
    case "language":
      return `The game loads ${folder.replace("../", "")} only when it runs in that language.`;
    default:
      return "It is turned off.";
  }
}

export function partlyMissing({ missing }: InstalledMod): string | undefined {
  if (missing.length === 0) return undefined;
  return `Part of it is missing (${missing.join(", ")}), so nothing is merged with it. Install it again, or turn it off.`;
}

export function installNotes({ missingLines }: Gameinfo, scan: ModScan, known: Choices["mods"]): Note[] {
  const unmounted = scan.mods.filter(
    ({ enabled, archives }) => !enabled && archives.some((it) => it.notLoaded === "not-mounted"),
  );
  const count = counted(unmounted.length, "mod is", "mods are");
  const offer = unmounted.some(({ manager }) => manager)
    ? "If that is not on purpose, launch once from your mod manager, or mount your mods."
    : "If that is not on purpose, mount your mods.";
  return [
    ...missingLines.map((line) => ({
      code: `missing-${line === "lowViolence" ? "low-violence" : line}-line`,
      message: MISSING_LINES[line],
      ...((line === "mod" || line === "write") && { next: action("mount") }),
    })),
    ...(unmounted.length > 0
      ? [
          {
            code: "mods-not-mounted",
            message: `${count} in a folder that gameinfo.gi does not mount. ${offer}`,
            next: action("mount"),
          },
        ]
      : []),
    ...scan.missingMods.map((mod) => goneNote(mod, known)),
    ...scan.notes.map(({ code, message }) => ({ code, message })),
  ];
}

function goneNote({ name, key, manager, missing }: InstalledMod, known: Choices["mods"]): Note {
  const gone = `${name} is left out, because its files are gone (${missing.join(", ")}).`;
  const code = "mod-files-gone";
  if (manager) return { code, message: `${gone} Install it again, or remove it, in ${MANAGER_NAMES[manager]}.` };
  const id = Object.keys(known).find((it) => known[it]?.managerKey === key) ?? name;
  return { code, message: `${gone} Remove it, or restore it.`, next: action("restore", id) };
}

export function searchNotes({ bisect }: ProfileChoices): Note[] {
  if (!bisect?.trial) return [];
  const loaded = `${bisect.trial.length} of your ${counted(bisect.order.length, "mod")}`;
  const message = `A search for a faulty mod is under way, so the game loads ${loaded}. After playing, say whether the fault showed.`;
  return [{ code: "bisect", message, next: action("answerBisect") }];
}

export function interruptionNotes({ pending }: Library): Note[] {
  if (!pending) return [];
  const remedy = "The next launch or change finishes it, or you can recover now.";
  return [
    {
      code: "library-interrupted",
      message: `${pending.doing} was interrupted, and no file is lost. ${remedy}`,
      next: action("recover"),
    },
  ];
}

/** A mod that its manager, or our library, has turned on and whose files are all gone. */
export function missingModQuestion({ name, key, manager, missing }: InstalledMod): Question {
  const message = manager
    ? `${name} is turned on in its manager, but its files are gone. Install it again, or remove it there.`
    : `${name} is in your library, but its files are gone. Restore it, or remove it.`;
  return {
    kind: "missingFiles",
    key: `missing:${sha256Hex(key ?? name).slice(0, 12)}`,
    resource: "",
    mods: [],
    message,
    options: [{ id: "continue", label: "Go on without it" }],
    default: "continue",
    details: [{ label: "Missing files", count: missing.length, items: missing }],
    decided: true,
  };
}
