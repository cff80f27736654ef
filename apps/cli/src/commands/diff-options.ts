import type { DiffFileOptions } from "@modmend/authoring/node/internal";
import type { AuthorQuestion } from "@modmend/plan/internal";
import type { Command } from "commander";
import { chooseOption } from "../choose-option.js";
import { installOptions } from "../install-options.js";
import { paragraphs } from "../render/notes.js";
import { renderQuestion } from "../render/questions.js";
import type { Style, Terminal } from "../terminal/terminal.js";

export type InputFlags = Pick<DiffFileOptions, "variant"> & { as?: string };
export type AuthorFlags = InputFlags & Pick<DiffFileOptions, "base" | "choose" | "yes">;

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** INPUT, and the options that say which part of it is meant. */
export function withInput(command: Command): Command {
  return command
    .argument("<input>", "a VPK, zip, 7z, rar, a folder laid out like a VPK, or one compiled file")
    .option("--variant <label>", "which variant, when the download has several")
    .option("--as <path>", "the game path of an input that is one loose file");
}

/** The options that `diff` and `export` share. */
export function withAuthorChoices(command: Command): Command {
  return withInput(command)
    .option(
      "--base <build|file>",
      "the build that the mod was made from, or a stock file; files can be repeated",
      collect,
    )
    .addOption(chooseOption())
    .option("-y, --yes", "take the default answer about each uncertain baseline");
}

export async function inputOptions(input: string, command: Command, terminal: Terminal) {
  const { extractor } = await import("../extractor/index.js");
  return { ...installOptions(command, terminal), input, extractor, gamePath: command.opts<InputFlags>().as };
}

export function renderQuestions(review: readonly AuthorQuestion[], style: Style): string {
  return paragraphs(
    ...review.map((it, index) => renderQuestion(it.explicit ? { ...it, default: "" } : it, index, style)),
  );
}
