import { existsSync, readFileSync } from "node:fs";
import type { ModVerdict, ValidateReport } from "@modmend/plan";
import { type Command, InvalidArgumentError, Option } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Format } from "./validate-formats.js";
import { FORMATS } from "./validate-formats.js";

interface Flags {
  baseline?: string;
  strict?: boolean;
  config?: string;
  format?: Format;
  out?: string;
  shard?: { index: number; count: number };
  jobs?: number;
  as?: string;
  since?: string;
  together?: boolean;
  compile: boolean;
}

export function addValidateCommand(program: Command, terminal: Terminal): void {
  program
    .command("validate")
    .description("find a mod's mistakes without installing it; uses a game only when --game is given")
    .argument("<inputs...>", "VPK, zip, 7z or rar files, folders, or single compiled files")
    .option("--baseline <file>", 'a file from "history export", in place of a game')
    .option("--since <build|file>", "list only the verdicts that changed since that build, or that older baseline file")
    .option("--together", "take a folder for one unpacked download (default: each mod in it is judged by itself)")
    .option("--no-compile", "judge a folder's sources as if they were published uncompiled")
    .option("--strict", "exit 4 when there are warnings")
    .option("--config <file>", "a JSON file that ignores or regrades codes")
    .addOption(new Option("--format <format>", "the form of the report (default: text)").choices(FORMATS))
    .option("--out <file>", "write the report here, in the format that its extension names, and print text")
    .option("--shard <I/N>", "judge only part I of N of the inputs, counted from 1", parseShard)
    .option("--jobs <count>", "how many inputs to judge at once (default: one for each core)", parseJobs)
    .option("--as <path>", "the game path of a single compiled file (default: worked out)")
    .addHelpText("after", "\nExit codes: 0 no errors, 1 errors, 2 an input is unusable, 4 warnings under --strict.")
    .action(async (inputs: string[], flags: Flags, command: Command) => {
      const report = await run(inputs, flags, command, terminal);
      terminal.exitCode = {
        passed: EXIT.ran,
        warnings: flags.strict ? EXIT.strictWarnings : EXIT.ran,
        failed: EXIT.errorsFound,
        unusable: EXIT.couldNotRun,
      }[report.outcome];
    });
}

async function run(inputs: string[], flags: Flags, command: Command, terminal: Terminal): Promise<ValidateReport> {
  const [{ validateFiles }, { parseValidateConfig }, { extractor }, { reportOutput }] = await Promise.all([
    loadToolkit(),
    import("@modmend/toolkit"),
    import("../extractor/index.js"),
    import("./validate-output.js"),
  ]);
  const { baseline, config, shard, jobs, since, together, compile } = flags;
  const { game, online, onProgress } = installOptions(command, terminal);
  const output = reportOutput(terminal, flags);
  const report = await validateFiles(inputs, {
    game,
    online,
    baseline,
    shard,
    jobs,
    since,
    together,
    compile,
    extractor,
    onProgress,
    gamePath: flags.as,
    config: config === undefined ? undefined : parseValidateConfig(readFileSync(config), { file: config }),
    // Node cannot start a thread from TypeScript, so only a build has one.
    worker: [new URL("validate-worker.js", import.meta.url)].find(existsSync),
    onVerdict: (verdict: ModVerdict) => output.verdict(verdict),
  });
  output.finish(report);
  return report;
}

function parseShard(text: string): Flags["shard"] {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
}

function parseJobs(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999.");
}
