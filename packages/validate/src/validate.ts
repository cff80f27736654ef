import type { GameFiles } from "@modmend/binary/internal";
import type { DownloadOptions, DownloadSource } from "@modmend/download";
import { openDownload } from "@modmend/download";
import { nameOf } from "@modmend/download/internal";
import type { ValidateReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { installedGame } from "@modmend/rule/internal";
import { openBaselineFile } from "./baseline-file.js";
import { describeUnlessCancelled, type JudgingOptions, type KnownGame, Validator } from "./validator.js";

/** Settings of `validate`. With neither `game` nor `baseline`, whatever needs a game is skipped. */
export interface ValidateOptions extends DownloadOptions, JudgingOptions {
  /** Today's unmodded game. */
  game?: GameFiles | undefined;
  /** The bytes of a baseline file, in place of a game. */
  baseline?: Uint8Array | undefined;
  /** A build number, or the bytes of an older baseline file. Only the verdicts that differ from those of then are listed. */
  since?: string | Uint8Array | undefined;
  /** Judges a folder's sources as `build` would compile them, and not as files that were published uncompiled. */
  compile?: boolean | undefined;
}

/**
 * Runs some rules on each variant in a VPK, a zip, a folder or one loose file. It reads nothing else and stores nothing, so equal
 * arguments give an equal report anywhere. An input that cannot be opened gets an `unusable` verdict; only bad options
 * and a cancellation reject.
 */
export async function validateWith(
  rules: readonly Rule[],
  source: DownloadSource,
  options: Omit<ValidateOptions, "rules"> = {},
): Promise<ValidateReport> {
  const { since } = options;
  const earlier = typeof since === "object" ? openBaselineFile(since) : since;
  const validator = await Validator.create(rules, knownGame(options), options, { since: earlier });
  const input = nameOf(source, options);
  const verdicts = await openDownload(source, options).then(
    (download) => validator.judge(download, input, options),
    (error) => [validator.refuse(input, describeUnlessCancelled(error, options))],
  );
  return validator.report(verdicts);
}

export function assertOneGame({ game, baseline }: { game?: unknown; baseline?: unknown }): void {
  if (game === undefined || baseline === undefined) return;
  throw new ModmendError("usage", "A baseline file stands in for the game. Give one or the other.");
}

function knownGame({ game, baseline }: ValidateOptions): KnownGame {
  assertOneGame({ game, baseline });
  if (game) return { evidence: "game", host: installedGame(game.files, game.build), files: game };
  return baseline ? { evidence: "baseline", host: openBaselineFile(baseline) } : { evidence: "none" };
}
