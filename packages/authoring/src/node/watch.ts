import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DOWNLOAD_LIMITS } from "@modmend/download";
import { isBesideSource, walkFolder } from "@modmend/download/node/internal";
import type { BuildReport, Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import type { BuildOptions } from "./build.js";

/** Settings of `watch`. It ends when `signal` is aborted. */
export interface WatchOptions extends BuildOptions {
  /** Called after each build. */
  onBuild(report: BuildReport): void;
  /** Called when a build could not run. Watching goes on. */
  onError(error: Note): void;
}

// File events miss editors that save by renaming, and folders on WSL and network drives.
const POLL_MS = 250;
const RETRY_MS = 5_000;
/** These pass by themselves, so the build is tried again. */
const PASSING = ["game-running", "game-updating", "locked"];

/** Builds now, and again whenever the folder has changed and come to rest. */
export async function watchFolder(options: WatchOptions, build: () => Promise<BuildReport>): Promise<void> {
  const { source, signal, onBuild, onError } = options;
  const pause = (ms: number) => setTimeout(ms, undefined, { signal }).catch(() => {});
  statSync(source);
  let [built, seen]: (string | undefined)[] = [undefined, stampOf(options)];
  let waitingFor: string | undefined;
  for (; !signal?.aborted; await pause(waitingFor ? RETRY_MS : POLL_MS)) {
    const [before, now] = [seen, stampOf(options)];
    seen = now;
    if (now !== before || (now === built && !waitingFor)) continue;
    built = now;
    try {
      onBuild(await build());
      waitingFor = undefined;
    } catch (error) {
      const note = describeError(error);
      if (!signal?.aborted && note.code !== waitingFor) onError(note);
      waitingFor = PASSING.find((code) => code === note.code);
    }
  }
}

function stampOf({ source, out }: BuildOptions): string {
  const written = out === undefined ? [] : [resolve(out), `${resolve(out).replace(/\.vpk$/i, "")}.receipt.json`];
  try {
    const files = walkFolder(source, DOWNLOAD_LIMITS, isBesideSource).filter(
      (path) => !written.includes(resolve(source, path)),
    );
    const stamp = (path: string) => {
      const { size, mtimeMs, ctimeMs } = statSync(join(source, path));
      return [path, size, mtimeMs, ctimeMs].join();
    };
    return files.map(stamp).join("\n");
  } catch (error) {
    // The build says what is wrong, if it lasts.
    return describeError(error).message;
  }
}
