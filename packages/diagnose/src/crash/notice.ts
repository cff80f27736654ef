import type { Install } from "@modmend/overlay/launch/internal";
import { lookReads, rememberLook } from "@modmend/overlay/launch/internal";
import type { Inventory, LockedInventory, Runs } from "@modmend/overlay/node/internal";
import { asMounted, assertGameClosed, openRuns, readInventory, withLock } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import type { Crash } from "@modmend/plan/internal";
import { timeAgo } from "../explain/explain-log.js";
import { diagnoseCrash } from "./diagnose-crash.js";
import { NEWS_MS, readEvidence } from "./evidence.js";
import { changeOf, loadoutOf } from "./loadout.js";

/** Before the game starts: the crash that no launch has told of yet, if there is one. */
export async function lookBeforeStart(install: Install): Promise<Crash | undefined> {
  let inventory: Promise<Inventory> | undefined;
  const loaded = () => (inventory ??= readInventory(install));
  const before = lookReads(install);
  const runs = await withNews(install, openRuns(install).value, loaded);
  const untold = runs.crash && !runs.crash.told ? standing(runs.crash, await loaded()) : undefined;
  await save(install, { read: runs.read, crash: runs.crash && { ...runs.crash, told: true } }, 0);
  rememberLook(install, before, { endedNormally: false });
  return untold;
}

/** After the game has exited: the crash that ended it, if one did. A normal end is recorded with the mods that it had. */
export async function lookAfterExit(install: Install, exitCode: number): Promise<Crash | undefined> {
  const before = lookReads(install);
  const inventory = await readInventory(install);
  const { read, crash, found } = await withNews(install, openRuns(install).value, async () => inventory, exitCode);
  if (found) {
    await save(install, { read, crash });
    return found;
  }
  const endedNormally = exitCode === 0 && !inventory.gameinfo.trial;
  const normal = endedNormally && { normal: loadoutOf(inventory), crash: crash && { ...crash, over: true } };
  await save(install, { read, ...normal });
  rememberLook(install, before, { endedNormally });
  return undefined;
}

/** Takes the last crash off the player's hands, for a search that is about to find its cause. The lock must be held. */
export async function takeOverCrash(inventory: LockedInventory): Promise<Crash | undefined> {
  const stored = openRuns(inventory.install);
  const { read, crash } = await withNews(inventory.install, stored.value, async () => inventory);
  stored.save({ ...stored.value, read, crash: crash && { ...crash, over: true } });
  return crash && standing(crash, inventory);
}

/** The last crash however old, and the same while it still needs the player. */
export async function lastCrash(inventory: Inventory): Promise<{ last: Crash | undefined; open: Crash | undefined }> {
  const { install } = inventory;
  const { read, crash, found } = await withNews(install, openRuns(install).value, async () => inventory);
  if (found) await keepIfFinished(install, { read, crash });
  return { last: crash?.found, open: crash && standing(crash, inventory) };
}

/**
 * Unless it is kept, a crash is judged again after the player has turned its mod off, and another is blamed. While the
 * game runs, its dump may be half written.
 */
async function keepIfFinished(install: Install, news: Partial<Runs>): Promise<void> {
  try {
    assertGameClosed(install);
    await save(install, news, 0);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
  }
}

export function crashNote({ time, summary, nextStep, next }: Crash): Note {
  const when = timeAgo(Math.max(0, (Date.now() - Date.parse(time)) / 1000));
  const message = `The game crashed ${when}. ${summary} ${nextStep ?? ""}`.trim();
  return { code: "crash", message, ...(next && { next }) };
}

async function withNews(install: Install, runs: Runs, inventory: () => Promise<Inventory>, exitCode?: number) {
  const { crash: evidence, read } = await readEvidence(install, runs.read, exitCode);
  if (!evidence) return { read, crash: runs.crash };
  const loaded = asMounted(await inventory());
  const found = await diagnoseCrash(loaded, evidence, runs.normal);
  // A search brings its crash about on purpose, and the one that it began with stays on record.
  if (found.next?.action === "answerBisect") return { read, found, crash: runs.crash };
  return { read, found, crash: { found, loadout: loadoutOf(loaded), over: false, told: false } };
}

/** A crash is dealt with once the game has ended normally, or the mod that it named is off, replaced or repaired. */
function standing({ found, loadout, over }: NonNullable<Runs["crash"]>, inventory: Inventory): Crash | undefined {
  if (over || Date.now() - Date.parse(found.time) > NEWS_MS) return undefined;
  if (found.verdict !== "named") return found;
  const named = loadoutOf(inventory).mods.filter(({ id }) => found.suspects.some((it) => it.id === id));
  return named.some((mod) => !changeOf(mod, loadout)) ? found : undefined;
}

function save(install: Install, changed: Partial<Runs>, patienceMs?: number): Promise<void> {
  return withLock(
    install,
    async () => {
      const stored = openRuns(install);
      stored.save({ ...stored.value, ...changed });
    },
    patienceMs,
  );
}
