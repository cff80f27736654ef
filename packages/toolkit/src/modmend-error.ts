/** Why a task could not be done. The message is for the person who asked: what, why, and what to do. */
export class ModmendError extends Error {
  override readonly name = "ModmendError";
  /** A stable name for the kind of fault, such as `unknown-mod` or `game-running`. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
