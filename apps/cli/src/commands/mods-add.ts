import type { AddOptions } from "@modmend/library/internal";
import type { AddReport, Note } from "@modmend/plan";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { collect } from "./diff-options.js";
import { renderAdd } from "./mods-render.js";

interface Flags {
  variant?: string[];
  name?: string;
  replace?: string;
  yes?: boolean;
}

/** Adds `add` to the `mods` group. */
export function addInstallCommand(mods: Command, terminal: Terminal): void {
  mods
    .command("add")
    .description("install downloads into slots that load, and mount them")
    .argument("<inputs...>", "VPK, zip, 7z or rar files, or folders laid out like a VPK; each becomes one mod")
    .option("--variant <label>", "a variant to install; repeat it for several", collect)
    .option("--name <name>", "what to call the mod (default: its own title, or the download's name)")
    .option("--replace <mod>", "put it in place of this mod, which keeps its choice and its place in the order")
    .option("-y, --yes", "do not ask: of variants that are alternatives, take the first")
    .action(async (inputs: string[], { variant, name, replace, yes }: Flags, command: Command) => {
      if (inputs.length > 1 && (variant || name || replace)) {
        command.error("--variant, --name and --replace are for one download at a time.");
      }
      const { extractor } = await import("../extractor/index.js");
      const options = { ...installOptions(command, terminal), extractor, variants: variant, name, replace, yes };
      const reports: AddReport[] = [];
      const failures: Note[] = [];
      const rest = () => inputs.slice(reports.length + failures.length);
      const onFailure = (note: Note) => {
        failures.push(note);
        terminal.tellNote(note);
      };
      const { addMod, addMods } = await loadToolkit();
      // A question ends one run of downloads, and the next begins after its answer.
      while (rest().length > 0 && reports.at(-1)?.outcome !== "choiceRequired") {
        const run =
          inputs.length > 1
            ? addMods({ ...options, inputs: rest(), onFailure })
            : [await addMod({ ...options, input: inputs[0] ?? "" })];
        for await (const result of run) {
          const report = await afterAsking(result, { ...options, input: rest()[0] ?? "" }, terminal);
          reports.push(report);
          if (!terminal.json) terminal.print(renderAdd(report, terminal));
        }
      }
      const [error] = failures;
      if (error) terminal.exitCode = EXIT.couldNotRun;
      else if (reports.at(-1)?.outcome === "choiceRequired") terminal.exitCode = EXIT.reviewRequired;
      const added = { ...reports.at(-1), affected: reports.flatMap((it) => it.affected) };
      if (terminal.json) terminal.printJson(error ? { schemaVersion: 1, error } : added);
    });
}

async function afterAsking(report: AddReport, options: AddOptions, terminal: Terminal): Promise<AddReport> {
  if (report.outcome !== "choiceRequired" || !terminal.interactive) return report;
  terminal.clearProgress();
  const variants = await (await import("./mods-prompts.js")).askVariants(report.download);
  return variants ? (await loadToolkit()).addMod({ ...options, variants }) : report;
}
