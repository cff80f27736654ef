import { statSync } from "node:fs";
import { findConsoleLog, parseLogClues } from "@modmend/game";
import { findCrashDumps } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { asMounted, findMod, matchMods, readInventory } from "@modmend/overlay/node/internal";
import type { ExplainReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { explainLogFile, explainText } from "./explain-log.js";
import { explainMod } from "./explain-mod.js";
import { explainPath } from "./explain-path.js";

const WORDS_OF_AN_ERROR = 5;
const SAME_RUN_MS = 10_000;

/** Settings of `explain`. Give at most one of them. With none, it reads the game's last crash dump or its `console.log`. */
export interface ExplainOptions extends InstallOptions {
  /** Whatever a person typed: it is taken as one of the others, by its look. */
  query?: string | undefined;
  /** A mod's id or name, or the path of one of its VPKs. */
  mod?: string | undefined;
  /** A game path. A source's name, such as `hud.xml`'s, stands for the compiled file. */
  path?: string | undefined;
  /** A pasted error, or part of a log. */
  text?: string | undefined;
  /** The path of a log or a crash dump. */
  log?: string | undefined;
}

type Question = Pick<ExplainOptions, "mod" | "path" | "text" | "log">;

/** Says why a mod has no effect, who provides a path, or which mod an error points to. It changes nothing. */
export async function explainOn(install: Install, options: ExplainOptions): Promise<ExplainReport> {
  const { query, mod, path, text, log } = options;
  if ([query, mod, path, text, log].filter((it) => it !== undefined).length > 1) {
    throw new ModmendError("usage", "Give one thing to explain: a mod, a game path, an error or a log.");
  }
  const inventory = await readInventory(install);
  const explanation = await answer(inventory, query === undefined ? options : interpret(inventory, query));
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    build: inventory.build,
    ...explanation,
    notes: [...inventory.notes],
  };
}

function answer(inventory: Inventory, { mod, path, text, log }: Question) {
  if (mod !== undefined) return explainMod(inventory, findMod(inventory.mods, mod));
  if (path !== undefined) return explainPath(inventory, path);
  if (text !== undefined) return explainText(asMounted(inventory), text);
  const file = log ?? lastEvidence(inventory.install);
  if (file !== undefined) return explainLogFile(asMounted(inventory), file);
  const message =
    "The game has written no console.log and no crash dump. Add -condebug to its launch options in Steam and play until the fault shows, or give a mod, a game path or the error's text.";
  throw new ModmendError("no-log", message);
}

/** A fatal message can be missing from the log, which is not flushed, so the dump of the same run goes first. */
function lastEvidence(install: Install): string | undefined {
  const log = findConsoleLog(install);
  const [dump] = findCrashDumps(install);
  return dump && (log === undefined || dump.modified > statSync(log).mtimeMs - SAME_RUN_MS) ? dump.file : log;
}

function interpret(inventory: Inventory, typed: string): Question {
  const query = typed.trim();
  if (/[\r\n]/.test(query) || parseLogClues(query).length > 0) return { text: query };
  if (matchMods(inventory.mods, query).length > 0 || /\.vpk$/i.test(query)) return { mod: query };
  if (
    /(?:\.log|\.mdmp|(?:console|log)[^\\/]*\.txt)$/i.test(query) &&
    statSync(query, { throwIfNoEntry: false })?.isFile()
  ) {
    return { log: query };
  }
  if (query.split(/\s+/).length >= WORDS_OF_AN_ERROR) return { text: query };
  return /[\\/]|\.[a-z]\w+$/i.test(query) ? { path: query } : { mod: query };
}
