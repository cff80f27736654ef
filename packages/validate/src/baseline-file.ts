import { FormatError } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import { type EnvelopeFormat, hasSignature, headerSize, readEnvelope, writeEnvelope } from "@modmend/history/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import { step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { GameHost, GameSummary } from "@modmend/rule/internal";
import { installedGame, summarisedGame, summariseGame } from "@modmend/rule/internal";
import * as z from "zod";

const AGAIN = "Export it again from an installed game";
const FORMAT: EnvelopeFormat = {
  signature: "MMBASE\r\n",
  fields: ["version", "size", "checksum"],
  version: 1,
  maxSize: 512 * 2 ** 20,
  foreign: (file) =>
    new FormatError("not-a-baseline", {
      file,
      reason: `it is not a baseline file, or was changed as if it were text. ${AGAIN}`,
    }),
  newer: (file) =>
    new FormatError("unsupported-version", { file, reason: "it was made by a newer modmend. Update modmend" }),
  damaged: (file) => new FormatError("damaged-baseline", { file, reason: `it is damaged or cut off. ${AGAIN}` }),
};
export const HEADER_BYTES = /* @__PURE__ */ headerSize(FORMAT);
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
  let host = installedGame(game.files, game.build);
  const total = game.files.paths().length;
  let done = 0;
  const stamp = async (path: string) => {
    if (done % FILES_PER_STEP === 0)
      await step(options, { stage: "reading", message: "Reading the game", done, total });
    done++;
    // A host keeps its latest files with all that was parsed from them, and no file is asked for again.
    host = installedGame(game.files, game.build);
    return game.files.stamp(path);
  };
  const paths = { has: (path: string) => game.files.has(path), paths: () => game.files.paths(), stamp };
  const facts = rules.flatMap((rule) => rule.facts ?? []);
  return encodeBaselineFile(
    await summariseGame({ ...host, paths, fact: (fact, path) => host.fact(fact, path) }, facts),
  );
}

export function encodeBaselineFile({ build, stamps, facts }: GameSummary): Uint8Array {
  const content = { build: build ?? null, paths: Object.keys(stamps), stamps: Object.values(stamps), facts };
  return writeEnvelope(FORMAT, content, { effort: "small" });
}

export function isBaselineFile(head: Uint8Array): boolean {
  return hasSignature(FORMAT, head);
}

/** Opens a baseline file as a game without content. Throws a `FormatError` for any other file. */
export function openBaselineFile(bytes: Uint8Array, file = "the baseline file"): GameHost {
  const { data: body } = bodySchema().safeParse(readEnvelope(FORMAT, bytes, file).content);
  if (!body) throw FORMAT.damaged(file, "its parts are not the expected ones");
  const stamps = Object.fromEntries(body.paths.map((path, index) => [path, body.stamps[index] ?? ""]));
  return summarisedGame({ build: body.build ?? undefined, stamps, facts: body.facts });
}
