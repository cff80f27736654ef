import { once } from "node:events";
import { decodeText } from "@modmend/binary";

const MAX_BYTES = 2 ** 20;
/** A program that starts us may leave standard input open and never write to it. */
const PATIENCE_MS = 500;

/** The last mebibyte of standard input. Unless it is `expected`, `undefined` when nothing is being piped in. */
export async function readPipedText({ expected }: { expected: boolean }): Promise<string | undefined> {
  const { stdin } = process;
  if (!expected && (stdin.isTTY || !(await hasInput(stdin)))) return undefined;
  let bytes = Buffer.alloc(0);
  for await (const chunk of stdin) {
    bytes = Buffer.concat([bytes, chunk]);
    // The first two bytes tell the encoding, and UTF-16 has to stay aligned.
    const excess = (bytes.length - MAX_BYTES) & ~1;
    if (excess > 2) bytes = Buffer.concat([bytes.subarray(0, 2), bytes.subarray(excess)]);
  }
  const { text } = decodeText(bytes);
  return expected || text.trim() !== "" ? text : undefined;
}

async function hasInput(stdin: NodeJS.ReadStream): Promise<boolean> {
  try {
    await once(stdin, "readable", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return true;
  } catch {
    stdin.destroy();
    return false;
  }
}
