import { readGameVersion } from "@modmend/game";
import { archivesLeftIn, libraryPlaces, otherBuildOf, readEdition } from "@modmend/game/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { openRuns, readArchiveFacts, vacatedInstalls } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { action, counted } from "@modmend/plan/internal";

// The day on which Valve renamed the key, and the first build that is known to be later.
const LANGUAGE_KEY_RETIRED = { date: Date.parse("Sep 29 2026"), build: 6819 };
const RESTORE =
  "Verify the game's files in Steam, which puts back today's file. The next launch mounts your mods again.";

/** What an update or a move of the game has left wrong, and a launch cannot put right. */
export async function afterPatchNotes(inventory: Inventory): Promise<Note[]> {
  return [...gameinfoNotes(inventory), ...(await leftBehindNotes(inventory))];
}

function gameinfoNotes({ install, gameinfo, build }: Inventory): Note[] {
  const edition = readEdition(install);
  const other = otherBuildOf(edition, Number(build));
  const isReplaced = !gameinfo.isStock && openRuns(install).value.launch?.replacedEditions.includes(edition.core);
  const date = Date.parse(readGameVersion(install)?.date ?? "");
  const isRetired = date >= LANGUAGE_KEY_RETIRED.date || Number(build) >= LANGUAGE_KEY_RETIRED.build;
  const notes: Note[] = [];
  if (other !== undefined || isReplaced) {
    const from = other === undefined ? "an earlier build" : `build ${other}`;
    const message = `gameinfo.gi is from ${from}, and the game is at ${build}. That can keep it from starting or from finding a match. ${RESTORE}`;
    notes.push({ code: "gameinfo-other-build", message });
  }
  if (isRetired && gameinfo.language?.key.toLowerCase() === "game_language") {
    const message = `gameinfo.gi has the retired key Game_Language, which is now Game_UILanguage, so translated files may not load. ${RESTORE}`;
    notes.push({ code: "gameinfo-retired-key", message });
  }
  return notes;
}

async function leftBehindNotes({ install, mods }: Inventory): Promise<Note[]> {
  const places = new Set([...vacatedInstalls(install).map(({ game }) => game), ...libraryPlaces(install.machine)]);
  const installed = new Set(mods.flatMap(({ archives }) => archives.map(({ content }) => content)));
  const notes: Note[] = [];
  for (const place of places) {
    const archives = archivesLeftIn(place).map((archive) => ({ ...archive, path: archive.file }));
    const left = [...(await readArchiveFacts(install, archives)).values()].filter(
      ({ content, opens }) => opens && !installed.has(content),
    );
    if (left.length === 0) continue;
    for (const { content } of left) installed.add(content);
    const message = `${counted(left.length, "mod was", "mods were")} left in ${place}, where the game used to be. Steam moves only its own files. Delete that folder if you no longer want them, or add them from it.`;
    notes.push({ code: "mods-left-behind", message, next: action("add") });
  }
  return notes;
}
