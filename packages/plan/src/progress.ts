/** How far a long task has come. */
export interface Progress {
  /** What is being done. */
  stage: "reading" | "history" | "checking" | "planning" | "writing" | "verifying";
  /** The same in a player's words, such as "Checking Clockwork Knight". */
  message: string;
  /** How many steps of this stage are finished. */
  done: number;
  /** How many steps this stage has. */
  total: number;
}

/** What every long task accepts. */
export interface TaskOptions {
  /** Called before each step. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Stops the task at its next step. A write that has begun is finished first. */
  signal?: AbortSignal | undefined;
}

/** Reports a step, and lets timers and messages through so that a cancellation can arrive. */
export async function step({ onProgress, signal }: TaskOptions, progress: Progress): Promise<void> {
  onProgress?.(progress);
  if (!signal) return;
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}
