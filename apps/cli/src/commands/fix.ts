import type { FixOptions } from "@modmend/overlay/node/internal";
import type { FixReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { chooseOption } from "../choose-option.js";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import { heldBack, renderFix } from "../render/fix.js";
import { bullets, paragraphs, renderNotes } from "../render/notes.js";
import { offerOnline } from "../terminal/offer-online.js";
import { shellWord } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";

type Flags = Pick<FixOptions, "all" | "yes" | "choose" | "fingerprint"> & { details?: boolean };

export function addFixCommands(program: Command, terminal: Terminal): void {
  const show = (report: FixReport, mods: string[], { all, details }: Flags, isReview = false) => {
    const named = [...mods.map((mod) => shellWord(mod, "MOD")), ...(all || mods.length === 0 ? ["--all"] : [])];
    terminal.result(report, (it, style) =>
      renderFix(it, style, { selection: named.join(" "), named: mods.length, isReview, details }),
    );
    if (report.outcome === "reviewRequired") terminal.exitCode = EXIT.reviewRequired;
  };

  program
    .command("fix")
    .description("repair mods in an overlay, and mount it above them")
    .argument("[mods...]", "ids, names or VPK paths")
    .option("--all", "every enabled mod that has a repair, unless it is set to original files")
    .option("-y, --yes", "approve the review with its default choices")
    .addOption(chooseOption())
    .option("--fingerprint <F>", "do nothing if the mods or the game changed since the review that gave F")
    .action(async (mods: string[], flags: Flags, command: Command) => {
      if (mods.length === 0 && !flags.all) command.error("Name the mods to fix, or add --all.");
      const { fix } = await loadToolkit();
      const install = installOptions(command, terminal);
      await offerOnline(install, terminal);
      let report = await fix({ ...install, ...flags, mods });
      // An answer can raise further questions, as when kept values conflict with another mod's.
      while (report.outcome === "reviewRequired" && terminal.interactive) {
        terminal.clearProgress();
        const response = await (await import("../terminal/ask-review.js")).askPlayer(report, terminal);
        if (response === "cancel") return terminal.stopReview();
        report = await fix({ ...install, ...response, fingerprint: report.fingerprint });
      }
      show(report, mods, flags);
    });

  program
    .command("review")
    .description("show what fix would ask, decide and do, without changing anything")
    .argument("[mods...]", "preview these as fixed too")
    .option("--all", "preview fix --all")
    .option("--details", "also show the files and values behind each question")
    .addOption(chooseOption())
    .action(async (mods: string[], flags: Flags, command: Command) => {
      const report = await (await loadToolkit()).review({ ...installOptions(command, terminal), ...flags, mods });
      show(report, mods, flags, true);
    });

  program
    .command("original")
    .description("use a mod's original files, and keep automatic fixing away from it")
    .argument("<mods...>", "ids, names or VPK paths")
    .action(async (mods: string[], _, command: Command) => {
      const report = await (await loadToolkit()).useOriginalFiles({ ...installOptions(command, terminal), mods });
      terminal.result(report, renderOriginal);
    });
}

function renderOriginal(report: FixReport, style: Style): string {
  const { outputs, notes } = report;
  const held = heldBack(report);
  const overlay =
    outputs.length > 0
      ? `The overlay holds ${counted(outputs.length, "file")} for other mods.`
      : "No overlay is mounted.";
  return paragraphs(
    `Set to original files. ${overlay}`,
    held.length > 0 && `Repairs of other mods that are held back:\n${bullets(held, style)}`,
    renderNotes(notes, style),
  );
}
