import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { removeQuietly, temporaryFolder } from "@modmend/binary/node/internal";
import { writeSampleInstall } from "@modmend/fixtures/demo";
import type { DemoReport } from "@modmend/plan/internal";
import { ModmendError } from "@modmend/toolkit";
import { check, fix } from "@modmend/toolkit/node";
import { renderModTable } from "./render/check.js";
import { renderFix } from "./render/fix.js";
import { paragraphs, renderNext } from "./render/notes.js";
import { shellWord } from "./terminal/plain-text.js";
import type { Style } from "./terminal/terminal.js";

/** Puts a generated game and mods through the same functions that `check` and `fix` call. */
export async function runDemo({ keep, state }: { keep?: string; state?: string }): Promise<DemoReport> {
  if (keep !== undefined && existsSync(keep) && readdirSync(keep).length > 0) {
    throw new ModmendError("in-the-way", `${keep} is not empty. Give --keep a new or empty folder.`);
  }
  const folder = keep === undefined ? temporaryFolder() : resolve(keep);
  try {
    const { options } = await writeSampleInstall(folder, check, keep && state && resolve(state));
    return {
      schemaVersion: 1,
      kept: keep === undefined ? null : { game: options.game, state: options.state },
      before: await check(options),
      fix: await fix({ ...options, all: true, yes: true }),
      after: await check(options),
    };
  } finally {
    if (keep === undefined) removeQuietly(folder);
  }
}

export function renderDemo({ kept, before, fix, after }: DemoReport, style: Style): string {
  const { bold } = style.colors;
  const step = kept
    ? `Try the other commands on it with --game ${shellWord(kept.game, "DIR")} --state ${shellWord(kept.state, "DIR/state")}`
    : 'Run "modmend check" to see your own mods, or "modmend demo --keep DIR" to keep this game and experiment.';
  return paragraphs(
    `A made-up game has just been patched to build ${before.build}. Its ${before.mods.length} mods were made before that.`,
    `${bold("Before: modmend check")}\n${renderModTable(before.mods, style)}`,
    `${bold("modmend fix --all --yes")}\n${renderFix(fix, style)}`,
    `${bold("After: modmend check")}\n${renderModTable(after.mods, style)}`,
    renderNext(step, style),
  );
}
