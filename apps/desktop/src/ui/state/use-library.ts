import type { CheckReport, LibraryListing, Note, StatusReport } from "@modmend/plan";
import type { Progress } from "@modmend/toolkit";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { call } from "./call.js";

/** The install as it was at one stamp. */
export interface Library {
  stamp: string;
  check: CheckReport;
  status: StatusReport;
  listing: LibraryListing;
}

export const LIBRARY = ["library"];
const WATCH_INTERVAL_MS = 2_000;

/** Checks the mods, and again whenever a patch or another program changes something. */
export function useLibrary({ paused }: { paused: boolean }) {
  const client = useQueryClient();
  const [progress, onProgress] = useState<Progress>();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: LIBRARY,
    queryFn: async ({ signal }): Promise<Library> => {
      onProgress(undefined);
      const { stamp } = await call("changeStamp", {}, { signal });
      const check = await call("check", {}, { signal, onProgress });
      const status = await call("status", {}, { signal });
      return withPausedRepairs({ stamp, check, status, listing: await call("listMods", {}, { signal }) });
    },
  });

  const resting = !paused && !isFetching;
  const known = data?.stamp;
  const failed = error !== null;
  useEffect(() => {
    if (!resting) return;
    const watch = new AbortController();
    // A check that failed, as it can in the middle of a patch, is tried again at the next change.
    void nextChange(failed ? undefined : known, watch.signal).then(() => {
      if (!watch.signal.aborted) void client.invalidateQueries({ queryKey: LIBRARY });
    });
    return () => watch.abort();
  }, [resting, known, failed, client]);

  return { data, error, isFetching, progress, retry: () => void refetch() };
}

async function nextChange(known: string | undefined, signal: AbortSignal): Promise<void> {
  const look = () =>
    call("changeStamp", {}, { signal }).then(
      ({ stamp }) => stamp,
      () => "unreadable",
    );
  const first = known ?? (await look());
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_INTERVAL_MS));
    if (!document.hidden && (await look()) !== first) return;
  }
}

/** These have a card of their own. */
const IN_BANNERS = ["crash", "bisect", "steam-updating", "mods-not-mounted", "no-mods"];

export function hasNote({ check, status }: Library, code: string): boolean {
  return [...status.notes, ...check.notes].some((note) => note.code === code);
}

/** Whether the game would start without the mods, or with repairs for the build before. */
export function needsCatchUp({ check, status }: Library): boolean {
  const isBehind = status.mount !== "first" && status.fixedMods.length > 0 && status.next?.action === "fix";
  return check.mods.some(({ awaitsMount }) => awaitsMount) || (status.patch !== undefined && isBehind);
}

/** Whether mods are left out on purpose for a while: in a search, or for one game. */
export function isPaused(library: Library): boolean {
  return hasNote(library, "bisect") || hasNote(library, "no-mods");
}

/** A repair that is left out with its mod comes back by itself, so it is not shown as something to fix. */
function withPausedRepairs(library: Library): Library {
  if (!isPaused(library)) return library;
  const { check } = library;
  const paused = { status: "fixed", label: "Repair paused", summary: "Its repair comes back with your mods." } as const;
  const mods = check.mods.map((mod) =>
    mod.enabled && mod.choice === "fixed" && (mod.status === "fixable" || mod.status === "partlyFixable")
      ? { ...mod, ...paused, nextStep: undefined, next: undefined }
      : mod,
  );
  return { ...library, check: { ...check, mods } };
}

/** What else is worth knowing about the install, each thing once. Those with a button come first. */
export function notesOf({ check, status }: Library): Note[] {
  const notes = new Map([...status.notes, ...check.notes].map((note) => [note.message, note]));
  const isOldNews = ({ code }: Note) => status.patch !== undefined && /^(mods|library)-mounted$/.test(code);
  return [...notes.values()]
    .filter((note) => !IN_BANNERS.includes(note.code) && !isOldNews(note))
    .sort((a, b) => Number(b.next !== undefined) - Number(a.next !== undefined));
}
