import type { ReviewResponse } from "@modmend/toolkit/launch/internal";
import type { AppInfo, LaunchSubject } from "../api/app-info.js";
import type { InputOf } from "../api/requests.js";

/** A launch that waits for an answer, but only for a while unless somebody turns out to be there. */
export class LaunchPrompt {
  /** `undefined` when nobody responded in time. */
  readonly response: Promise<ReviewResponse>;
  /** Whether the player chose to play now and answer later. */
  postponed = false;
  readonly #subject: LaunchSubject;
  readonly #timer: NodeJS.Timeout;
  #deadline: number | null;
  #resolve: (response: ReviewResponse) => void = () => {};

  constructor(subject: LaunchSubject, patienceMs: number) {
    this.response = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#subject = subject;
    this.#deadline = Date.now() + patienceMs;
    this.#timer = setTimeout(() => this.settle(undefined), patienceMs);
  }

  state(): AppInfo["launch"] {
    return { ...this.#subject, waitsMs: this.#deadline && Math.max(0, this.#deadline - Date.now()) };
  }

  receive({ action, choose }: InputOf<"answerLaunch">): void {
    clearTimeout(this.#timer);
    this.#deadline = null;
    if (action === "approve") this.settle({ choose, yes: true });
    if (action === "cancel") this.settle("cancel");
    this.postponed = action === "later";
    if (this.postponed) this.settle(undefined);
  }

  settle(response: ReviewResponse): void {
    clearTimeout(this.#timer);
    this.#resolve(response);
  }
}
