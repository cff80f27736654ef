import type { NextStep } from "@modmend/plan";
import type { Progress } from "@modmend/toolkit";
import { useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import type { Tone } from "../parts/tone.js";
import { messageOf } from "../wording.js";
import { type CallOptions, codeOf, nextOf } from "./call.js";
import { LIBRARY } from "./use-library.js";

/** How the last thing went. */
export interface Toast {
  tone: Tone;
  message: string;
  /** What the player can do about it. */
  next?: NextStep | undefined;
  /** In place of that step's usual label. */
  label?: string;
  /** Whether the next change of the install makes it untrue. */
  passing?: boolean;
}

export const STOPPED: Toast = { tone: "neutral", message: "Stopped before it was done." };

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

  async function perform(label: string, work: (task: CallOptions) => Promise<Toast | undefined>): Promise<void> {
    const controller = new AbortController();
    const cancel = () => controller.abort();
    setToast(undefined);
    setActivity({ label, cancel });
    await client.cancelQueries({ queryKey: LIBRARY });
    const onProgress = (progress: Progress) => setActivity({ label, progress, cancel });
    const outcome = await work({ stop: controller.signal, onProgress }).catch(failureToast);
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

function failureToast(error: unknown): Toast {
  const code = codeOf(error);
  if (code === "cancelled") return STOPPED;
  return { tone: "bad", message: messageOf(error), next: nextOf(error), passing: code === "steam-updating" };
}

export type Work = ReturnType<typeof useWork>;
