import type { Decision } from "@modmend/overlay";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { FixReport, LaunchResult } from "@modmend/plan";

/** A player's response to a review before a launch: answers, `cancel`, or `undefined` when nobody responded. */
export type ReviewResponse = Decision | "cancel" | undefined;

/** Settings of `prepareLaunch`. */
export interface PrepareOptions extends InstallOptions {
  /** Shows the open questions. It is called at most once, with every other repair mounted and no lock held. */
  ask?: ((review: FixReport, install: { game: string }) => Promise<ReviewResponse>) | undefined;
  /** With automatic fixing off, offers at every launch to fix the mods that it would have taken. Default: leave them. */
  offer?: ((mods: { id: string; name: string }[]) => Promise<"fix" | "skip" | "cancel">) | undefined;
  /** Loads no mod, this once. */
  noMods?: boolean | undefined;
  /** Also asks what an earlier launch left open, although nothing has changed since. */
  remind?: boolean | undefined;
}

/** What was done before the game could start. */
export type Preparation = Pick<LaunchResult, "outcome" | "unanswered" | "notes" | "patch">;
