/** Why a look-up had to stop. The message is a clause in a player's words. */
export class LookUpError extends Error {
  override readonly name = "LookUpError";
  /** After a rate limit, the time in milliseconds before which nothing more may be asked. */
  readonly retryAt: number | undefined;

  constructor(reason: string, { retryAt, cause }: { retryAt?: number; cause?: unknown } = {}) {
    super(reason, { cause });
    this.retryAt = retryAt;
  }
}
