import { setImmediate as yieldToSignals } from "node:timers/promises";
import { onExit } from "signal-exit";
import { type AtomicWriteOptions, stage } from "./write-atomically.js";

const BYTES_BETWEEN_YIELDS = 8 * 2 ** 20;

/** `writeAtomically` for a write that takes time: the content comes in pieces, and Ctrl+C leaves no staged file. */
export async function streamAtomically(
  path: string,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: AtomicWriteOptions = {},
): Promise<void> {
  let file: ReturnType<typeof stage> | undefined;
  const stopWatching = onExit(() => file?.discard());
  try {
    file = stage(path, options);
    let sinceYield = 0;
    for await (const piece of pieces) {
      file.append(piece);
      sinceYield += piece.length;
      if (sinceYield < BYTES_BETWEEN_YIELDS) continue;
      sinceYield = 0;
      await yieldToSignals();
    }
    await yieldToSignals();
    file.publish();
  } finally {
    file?.discard();
    // A signal that came during the flush would be lost with its listener.
    await yieldToSignals();
    stopWatching();
  }
}
