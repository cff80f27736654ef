import { sha256Hex } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import { findConsoleLog, parseLogClues, readLogTail } from "@modmend/game";
import { type CrashDump, findCrashDumps, readDumpComment, stampFile, unknownFatalLines } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { Runs } from "@modmend/overlay/node/internal";

/** What the game left of a crash. */
export interface CrashEvidence {
  /** In milliseconds since 1970. */
  time: number;
  dump?: CrashDump | undefined;
  exitCode?: number | undefined;
  /** The dump's comment. */
  comment: string;
  /** The last lines of that run's log. */
  log: string;
}

type Read = NonNullable<Runs["read"]>;

/** A crash that is older says little about today's mods. */
export const NEWS_MS = 7 * 24 * 3600_000;
/** A fatal message ends the run, so one further up in a log belongs to an earlier run. */
const LAST_LINES = 200;
const END_BYTES = 256;
// A signal for a bad instruction or address, an abort, or one of Windows' exceptions other than Ctrl+C.
const isCrashCode = (code = 0) =>
  [132, 134, 135, 136, 139].includes(code) || (code >= 0xc000_0000 && code !== 0xc000_013a);

/** Reads the dumps and log lines that are new since `before`. An exit code by itself seldom shows a crash. */
export async function readEvidence(
  install: Install,
  before: Read | undefined,
  exitCode?: number,
): Promise<{ crash: CrashEvidence | undefined; read: Read }> {
  const isNews = (time: number) => Date.now() - time < NEWS_MS;
  const keyOf = ({ name, modified }: CrashDump) => `${name} ${modified}`;
  const dumps = findCrashDumps(install);
  const dump = dumps.find((it) => !before?.dumps.includes(keyOf(it)) && isNews(it.modified));
  const log = await readNewLines(install, before?.log).catch(() => undefined);
  const read = { dumps: dumps.map(keyOf), ...(log && { log: log.mark }) };
  const tail = log?.tail && isNews(log.tail.modified) ? log.tail : undefined;
  const lines = (tail?.text ?? "")
    .split(/\r\n?|\n/)
    .slice(-LAST_LINES)
    .join("\n");
  const isFatal = parseLogClues(lines).some(({ fatal }) => fatal) || unknownFatalLines(lines).length > 0;
  if (!dump && !isFatal && !isCrashCode(exitCode)) return { crash: undefined, read };
  const time = dump?.modified ?? (isFatal ? tail?.modified : undefined) ?? Date.now();
  return { crash: { time, dump, exitCode, comment: dump ? await readDump(dump.file) : "", log: lines }, read };
}

/** A dump's comment. One that is damaged, or still being written, has none. */
export async function readDump(file: string): Promise<string> {
  try {
    return await readDumpComment(fileSource(file));
  } catch (error) {
    if (error instanceof Error && "code" in error) return "";
    throw error;
  }
}

// The game may add to its log or begin it anew, so the bytes before the old end tell which it did.
async function readNewLines(install: Install, before: Read["log"]) {
  const file = findConsoleLog(install);
  if (file === undefined) return undefined;
  const stamp = stampFile(file);
  if (stamp === before?.stamp) return { mark: before };
  const source = fileSource(file);
  const endAt = async (size: number) => {
    const start = Math.max(0, size - END_BYTES);
    return sha256Hex(await source.read(start, size - start));
  };
  const isLonger = before && source.size > before.size && (await endAt(before.size)) === before.end;
  const tail = await readLogTail(file, { from: isLonger ? before.size : 0 });
  return { tail, mark: { stamp, size: source.size, end: await endAt(source.size) } };
}
