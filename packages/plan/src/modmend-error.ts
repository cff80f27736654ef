import type { NextStep } from "./next-step.js";

/** Why a task could not be done. The message is for the person who asked: what, why, and what to do. */
export class ModmendError extends Error {
  override readonly name = "ModmendError";
  /** A stable name for the kind of fault, such as `unknown-mod` or `game-running`. */
  readonly code: string;
  /** The step that the message ends with, as data. */
  readonly next: NextStep | undefined;

  constructor(code: string, message: string, options?: ErrorOptions & { next?: NextStep | undefined }) {
    super(message, options);
    this.code = code;
    this.next = options?.next;
  }
}
