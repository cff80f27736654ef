import { constants, setPriority } from "node:os";
import { startedBySteamOnScreen } from "@modmend/desktop/display";
import { launch, type PrepareOptions } from "@modmend/toolkit/launch";
import { EXIT } from "../exit-codes.js";
import { announce } from "../terminal/announce.js";
import type { Terminal } from "../terminal/terminal.js";

/** Brings the overlay up to date, then runs `words`, or without any asks Steam to start the game. */
export async function runLaunch(options: PrepareOptions, words: readonly string[], terminal: Terminal): Promise<void> {
  const inWindow = words.length > 0 && !terminal.json && startedBySteamOnScreen(process.env);
  let told = 0;
  const result = await launch({
    ...options,
    command: words,
    divertOutput: terminal.json,
    remind: terminal.interactive && !inWindow,
    ask: inWindow ? askInWindow(options.state) : terminal.interactive ? askInTerminal(terminal) : undefined,
    offer: inWindow ? offerInWindow : terminal.interactive ? offerInTerminal(terminal) : undefined,
    onStarted: yieldToGame,
    onPrepared: (preparation) => {
      terminal.clearProgress();
      told = preparation.notes.length;
      announce(preparation, (message) => terminal.tell(message));
    },
  });
  if (result.started) for (const note of result.notes.slice(told)) terminal.tellNote(note);
  if (terminal.json) terminal.printJson(result);
  else if (!result.started) terminal.tell("The launch was cancelled.");
  else if (result.exitCode === null) terminal.print("Asked Steam to start Deadlock.");
  terminal.exitCode = result.started ? (result.exitCode ?? EXIT.ran) : EXIT.reviewRequired;
}

/** Not earlier, since the game would inherit the priority. */
function yieldToGame(): void {
  try {
    setPriority(constants.priority.PRIORITY_LOW);
  } catch {
    // A sandbox may forbid it.
  }
}

function askInTerminal(terminal: Terminal): PrepareOptions["ask"] {
  return async (review) => {
    terminal.clearProgress();
    return (await import("../terminal/ask-review.js")).askPlayer(review, terminal);
  };
}

/** Even where Steam gives a console, as on Windows: a prompt there would hold the game up for ever. */
function askInWindow(state: string | undefined): PrepareOptions["ask"] {
  return async (review, { game }) => {
    const [{ reviewInWindow }, { appFiles }] = await loadWindow();
    return reviewInWindow(review, { files: appFiles(), game, state });
  };
}

function offerInTerminal(terminal: Terminal): PrepareOptions["offer"] {
  return async (mods) => {
    terminal.clearProgress();
    return (await import("./mods-prompts.js")).offerFixes(mods);
  };
}

const offerInWindow: PrepareOptions["offer"] = async (mods) => {
  const [desktop, { appFiles }] = await loadWindow();
  return desktop.offerInWindow(mods, { files: appFiles() });
};

const loadWindow = () => Promise.all([import("@modmend/desktop"), import("./app-files.js")]);
