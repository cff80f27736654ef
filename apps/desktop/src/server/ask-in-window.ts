import type { Environment } from "@modmend/game";
import type { FixReport } from "@modmend/plan";
import type { ReviewResponse } from "@modmend/toolkit/launch/internal";
import type { LaunchSubject } from "../api/app-info.js";
import { LaunchPrompt } from "./launch-prompt.js";
import { type AppOptions, serve } from "./start-app.js";

/** Settings of {@link reviewInWindow} and {@link offerInWindow}. */
export interface WindowReviewOptions extends Pick<AppOptions, "files" | "game" | "state" | "lingerMs"> {
  /** How long to wait for a sign of somebody. Default: 20,000. */
  patienceMs?: number | undefined;
  /** The environment that the browser is found in and started with. Default: this process's. */
  env?: Environment | undefined;
}

/**
 * Shows a launch's open questions in a window, as the `ask` of a launch. Closing the window cancels. With no response
 * in time, or no browser, it gives `undefined`, and the launch goes ahead without answers.
 */
export function reviewInWindow({ fingerprint }: FixReport, options: WindowReviewOptions): Promise<ReviewResponse> {
  return ask({ kind: "review", fingerprint }, options);
}

/** Asks "Fix and launch, or launch anyway?" in the same way, as the `offer` of a launch. No response fixes nothing. */
export async function offerInWindow(
  mods: { id: string; name: string }[],
  options: WindowReviewOptions,
): Promise<"fix" | "skip" | "cancel"> {
  const response = await ask({ kind: "offer", mods }, options);
  if (response === "cancel") return response;
  return response ? "fix" : "skip";
}

async function ask(subject: LaunchSubject, options: WindowReviewOptions): Promise<ReviewResponse> {
  const prompt = new LaunchPrompt(subject, options.patienceMs ?? 20_000);
  const { app, presence } = await serve({ lingerMs: 1_000, ...options }, prompt);
  try {
    if (!(await app.open(options.env))) return undefined;
    const response = await Promise.race([prompt.response, app.closed.then(() => undefined)]);
    return response ?? (presence.closed && !prompt.postponed ? "cancel" : undefined);
  } finally {
    prompt.settle(undefined);
    await app.close();
  }
}
