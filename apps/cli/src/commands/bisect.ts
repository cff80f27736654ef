import type { BisectReport } from "@modmend/plan";
import type { BisectOptions } from "@modmend/toolkit/node";
import { Argument, type Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNext, renderNotes } from "../render/notes.js";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";

const STEPS = `
Steps:
  start   mount the first mods to try, the most suspect first
  bad     the fault showed in the last launch
  good    it did not
  status  say where the search stands
  stop    end it, and mount every mod as it was`;
const LISTED_MODS = 10;

export function addBisectCommand(program: Command, terminal: Terminal): void {
  program
    .command("bisect")
    .description("find the mod behind a crash or another fault, in a few launches")
    .addArgument(new Argument("[step]").choices(["start", "good", "bad", "status", "stop"]).default("status"))
    .addHelpText("after", STEPS)
    .action(async (step: BisectOptions["step"], _, command: Command) => {
      terminal.result(await (await loadToolkit()).bisect({ ...installOptions(command, terminal), step }), renderBisect);
    });
}

function renderBisect({ summary, trial, notes, nextStep }: BisectReport, style: Style): string {
  const names = trial.map(({ name }) => plain(name));
  return paragraphs(
    renderNotes(notes, style),
    style.colors.bold(wrap(plain(summary), style.width)),
    bullets(names, style, LISTED_MODS),
    renderNext(nextStep, style),
  );
}
