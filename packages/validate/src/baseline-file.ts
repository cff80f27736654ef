import { concatBytes, crc32, encodeUtf8, equalBytes, FormatError } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import { step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { type GameHost, type GameSummary, installedGame, summarisedGame, summariseGame } from "@modmend/rule/engine";
import { decode, encode } from "@msgpack/msgpack";
import { deflateSync, inflateSync } from "fflate";
import * as z from "zod";

// The signature, then three 32-bit little-endian fields: the version, and the body's inflated size and stored CRC-32.
const SIGNATURE = "MMBASE\r\n";
export const HEADER_BYTES = 20;
const VERSION = 1;
const MAX_BODY_BYTES = 512 * 2 ** 20;
const MAX_FACT_DEPTH = 2048;
const FILES_PER_STEP = 500;

const bodySchema = () =>
  z.object({
    build: z.string().nullable(),
    paths: z.array(z.string()),
    stamps: z.array(z.string()),
    facts: z.record(z.string(), z.record(z.string(), z.unknown())),
  });

/** Settings of `createBaseline`. */
export interface BaselineOptions extends TaskOptions {
  /** The rules whose summaries it holds. Default: `authorRules`. */
  rules?: readonly Rule[] | undefined;
}

/** Makes a baseline file: the game's paths and the small summaries that rules ask for, with none of its files. */
export async function createBaselineFile(
  rules: readonly Rule[],
  game: GameFiles,
  options: TaskOptions,
): Promise<Uint8Array> {
  const host = installedGame(game.files, game.build);
  const total = game.files.paths().length;
  let done = 0;
  const stamp = async (path: string) => {
    if (done % FILES_PER_STEP === 0)
      await step(options, { stage: "reading", message: "Reading the game", done, total });
    done++;
    return game.files.stamp(path);
  };
  const paths = { has: (path: string) => game.files.has(path), paths: () => game.files.paths(), stamp };
  const facts = rules.flatMap((rule) => rule.facts ?? []);
  return encodeBaselineFile(await summariseGame({ ...host, paths }, facts));
}

export function encodeBaselineFile({ build, stamps, facts }: GameSummary): Uint8Array {
  const content = { build: build ?? null, paths: Object.keys(stamps), stamps: Object.values(stamps), facts };
  const body = encode(content, { ignoreUndefined: true, maxDepth: MAX_FACT_DEPTH });
  const packed = deflateSync(body);
  const fields = new DataView(new ArrayBuffer(HEADER_BYTES - SIGNATURE.length));
  for (const [index, value] of [VERSION, body.length, crc32(packed)].entries())
    fields.setUint32(4 * index, value, true);
  return concatBytes([encodeUtf8(SIGNATURE), new Uint8Array(fields.buffer), packed]);
}

export function isBaselineFile(head: Uint8Array): boolean {
  return head.length >= HEADER_BYTES && equalBytes(head.subarray(0, SIGNATURE.length), encodeUtf8(SIGNATURE));
}

/** Opens a baseline file as a game without content. Throws a `FormatError` for any other file. */
export function openBaselineFile(bytes: Uint8Array, file = "the baseline file"): GameHost {
  const fault = (code: string, reason: string) => new FormatError(code, { file, reason });
  const again = "Export it again from an installed game";
  if (!isBaselineFile(bytes)) {
    throw fault("not-a-baseline", `it is not a baseline file, or was changed as if it were text. ${again}`);
  }
  const fields = new DataView(bytes.buffer, bytes.byteOffset + SIGNATURE.length);
  const field = (index: number) => fields.getUint32(4 * index, true);
  if (field(0) > VERSION) throw fault("unsupported-version", "it was made by a newer modmend. Update modmend");
  if (field(1) > MAX_BODY_BYTES) throw fault("limit-exceeded", `it unpacks to more than ${MAX_BODY_BYTES} bytes`);
  const packed = bytes.subarray(HEADER_BYTES);
  const body = crc32(packed) === field(2) ? readBody(packed, field(1)) : undefined;
  if (!body) throw fault("damaged-baseline", `it is damaged or cut off. ${again}`);
  const stamps = Object.fromEntries(body.paths.map((path, index) => [path, body.stamps[index] ?? ""]));
  return summarisedGame({ build: body.build ?? undefined, stamps, facts: body.facts });
}

function readBody(packed: Uint8Array, size: number) {
  try {
    return bodySchema().parse(decode(inflateSync(packed, { out: new Uint8Array(size) })));
  } catch {
    return undefined;
  }
}
