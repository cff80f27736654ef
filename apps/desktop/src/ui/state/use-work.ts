import type { Progress, TaskOptions } from "@modmend/toolkit";
import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { Tone } from "../parts/tone.js";
import { messageOf } from "../wording.js";
import { codeOf } from "./call.js";
import { LIBRARY } from "./use-library.js";

/** How the last thing went. */
export interface Toast {
  tone: Tone;
  message: string;
}

/** The change that is being made. */
export interface Activity {
  label: string;
  progress?: Progress;
  cancel(): void;
}

/** Runs the player's changes one after another, and checks the library again after each. */
export function useWork() {
  const client = useQueryClient();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [activity, setActivity] = useState<Activity>();
  const [toast, setToast] = useState<Toast>();

  async function perform(label: string, work: (task: TaskOptions) => Promise<Toast | undefined>): Promise<void> {
    const controller = new AbortController();
    const cancel = () => controller.abort();
    setToast(undefined);
    setActivity({ label, cancel });
    await client.cancelQueries({ queryKey: LIBRARY });
    const onProgress = (progress: Progress) => setActivity({ label, progress, cancel });
    const outcome = await work({ signal: controller.signal, onProgress }).catch(
      (error: unknown): Toast => ({
        tone: codeOf(error) === "cancelled" ? "neutral" : "bad",
        message: messageOf(error),
      }),
    );
    await client.invalidateQueries({ queryKey: LIBRARY });
    setActivity(undefined);
    setToast(outcome);
  }

  const run: typeof perform = (label, work) => {
    const done = queue.current.then(() => perform(label, work));
    queue.current = done;
    return done;
  };
  return { activity, toast, setToast, run };
}

export type Work = ReturnType<typeof useWork>;
