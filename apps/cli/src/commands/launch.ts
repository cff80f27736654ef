import { startedBySteamOnScreen } from "@modmend/desktop/display";
import { launch, type Preparation, type PrepareOptions } from "@modmend/toolkit/launch";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions } from "../install-options.js";
import { counted } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";

export function addLaunchCommand(program: Command, terminal: Terminal): void {
  program
    .command("launch")
    .description("bring the overlay up to date, then start the game through Steam, or run a command")
    .usage("[options] [-- command...]")
    .argument("[command...]", "after --, the program to run and its arguments, such as Steam's %command%")
    .action(async (words: string[], _, command: Command) => {
      const options = installOptions(command, terminal);
      const inWindow = words.length > 0 && !terminal.json && startedBySteamOnScreen(process.env);
      const result = await launch({
        ...options,
        command: words,
        divertOutput: terminal.json,
        remind: terminal.interactive && !inWindow,
        ask: inWindow ? askInWindow(options.state) : terminal.interactive ? askInTerminal : undefined,
        offer:
          terminal.interactive && !inWindow
            ? async (mods) => (await import("./mods-prompts.js")).offerFixes(mods)
            : undefined,
        onPrepared: (preparation) => announce(preparation, terminal),
      });
      if (terminal.json) terminal.printJson(result);
      else if (!result.started) terminal.tell("The launch was cancelled.");
      else if (result.exitCode === null) terminal.print("Asked Steam to start Deadlock.");
      terminal.exitCode = result.started ? (result.exitCode ?? EXIT.ran) : EXIT.reviewRequired;
    });
}

const askInTerminal: PrepareOptions["ask"] = async (review) =>
  (await import("../terminal/ask-review.js")).askReview(review);

/** Even where Steam gives a console, as on Windows: a prompt there would hold the game up for ever. */
function askInWindow(state: string | undefined): PrepareOptions["ask"] {
  return async (review, { game }) => {
    const [{ reviewInWindow }, { appFiles }] = await Promise.all([
      import("@modmend/desktop"),
      import("./app-files.js"),
    ]);
    return reviewInWindow(review, { files: appFiles(), game, state });
  };
}

function announce({ notes, unanswered }: Preparation, terminal: Terminal): void {
  terminal.clearProgress();
  for (const { message } of notes) terminal.tell(`modmend: ${message}`);
  if (unanswered === 0) return;
  terminal.tell(
    `modmend: ${counted(unanswered, "question is", "questions are")} kept for later. Run "modmend review".`,
  );
}
