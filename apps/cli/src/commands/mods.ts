import type { LibraryReport } from "@modmend/plan";
import { type Command, Option } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { addInstallCommand } from "./mods-add.js";
import { renderChange, renderList, renderProfiles, renderRemove, renderRestore, renderVerify } from "./mods-render.js";

const MODS = ["<mods...>", "ids, names or VPK paths"] as const;
const MOD = ["<mod>", "an id, a name or a VPK path"] as const;

const loadExtractor = async () => (await import("../extractor/index.js")).extractor;
const loadPrompts = () => import("./mods-prompts.js");

export function addModsCommands(program: Command, terminal: Terminal): void {
  const mods = program.command("mods").description("add, arrange and remove mods, for players with no mod manager");
  for (const add of [addListing, addInstallCommand, addArranging, addUpkeep, addProfiles]) add(mods, terminal);
}

function addListing(mods: Command, terminal: Terminal): void {
  mods
    .command("list")
    .description("list the mods in load order, and who owns each")
    .action(async (_, command: Command) => {
      terminal.result(await (await loadToolkit()).listMods(installOptions(command, terminal)), renderList);
    });
}

function addArranging(mods: Command, terminal: Terminal): void {
  const tasks = [
    ["enable", "enableMod", "turn mods on, in the slots that they had if those are free"],
    ["disable", "disableMod", "turn mods off, keeping their files and choices"],
    ["order", "orderMods", "put mods first in the load order, as given; the earlier one wins"],
  ] as const;
  for (const [name, task, description] of tasks) {
    mods
      .command(name)
      .description(description)
      .argument(...MODS)
      .action(async (queries: string[], _, command: Command) => {
        const report: LibraryReport = await (await loadToolkit())[task]({
          ...installOptions(command, terminal),
          mods: queries,
        });
        terminal.result(report, renderChange(name));
      });
  }
  mods
    .command("rename")
    .description("name any mod, in modmend's records only")
    .argument(...MOD)
    .argument("<name>", "what to call it")
    .action(async (mod: string, name: string, _, command: Command) => {
      const report = await (await loadToolkit()).renameMod({ ...installOptions(command, terminal), mod, name });
      terminal.result(report, renderChange("rename"));
    });
  mods
    .command("mount")
    .description("mount the mod folders again, after a game update has reset gameinfo.gi")
    .action(async (_, command: Command) => {
      terminal.result(await (await loadToolkit()).mountMods(installOptions(command, terminal)), renderChange("mount"));
    });
}

function addUpkeep(mods: Command, terminal: Terminal): void {
  mods
    .command("verify")
    .description("compare added mods with their recorded sizes and SHA-256s")
    .argument("[mods...]", "ids, names or VPK paths (default: all that were added here)")
    .option("--strict", "exit 4 when a file has changed or is missing")
    .action(async (queries: string[], { strict }: { strict?: boolean }, command: Command) => {
      const { verifyMods } = await loadToolkit();
      const report = await verifyMods({ ...installOptions(command, terminal), mods: queries });
      terminal.result(report, renderVerify);
      if (strict && !report.intact) terminal.exitCode = EXIT.strictWarnings;
    });

  mods
    .command("restore")
    .description("put back a mod's changed or missing files from its download, or a mod that was set aside")
    .argument(...MOD)
    .argument("[input]", "the download, if it has moved since the mod was added")
    .option("-y, --yes", "accepted for scripts; restoring never asks")
    .action(async (mod: string, input: string | undefined, _, command: Command) => {
      const options = { ...installOptions(command, terminal), mod, input, extractor: await loadExtractor() };
      terminal.result(await (await loadToolkit()).restoreMod(options), renderRestore);
    });

  mods
    .command("remove")
    .description("remove a mod after a review; one that was copied in by hand is set aside, not deleted")
    .argument(...MOD)
    .option("-y, --yes", "approve the review")
    .option("--fingerprint <F>", "do nothing if the files changed since the review that gave F")
    .action(async (mod: string, flags: { yes?: boolean; fingerprint?: string }, command: Command) => {
      const { removeMod } = await loadToolkit();
      const options = { ...installOptions(command, terminal), mod };
      let report = await removeMod({ ...options, ...flags });
      if (report.outcome === "reviewRequired" && terminal.interactive) {
        terminal.clearProgress();
        const yes = await (await loadPrompts()).askRemoval(report, terminal);
        if (yes) report = await removeMod({ ...options, yes, fingerprint: report.fingerprint });
      }
      terminal.result(report, renderRemove);
      if (report.outcome === "reviewRequired") terminal.exitCode = EXIT.reviewRequired;
    });
}

interface ProfileFlags {
  create?: boolean;
  rename?: string;
  delete?: boolean;
}

function addProfiles(mods: Command, terminal: Terminal): void {
  mods
    .command("profile")
    .description("list the profiles, or mount one in place of the others")
    .argument("[name]", "the profile to use")
    .option("--create", "make an empty profile of that name if there is none")
    .addOption(new Option("--rename <name>", "give that profile another name").conflicts("create"))
    .addOption(new Option("--delete", "delete that profile, and set its mods aside").conflicts(["create", "rename"]))
    .action(async (profile: string | undefined, flags: ProfileFlags, command: Command) => {
      const { deleteProfile, listProfiles, renameProfile, useProfile } = await loadToolkit();
      const options = installOptions(command, terminal);
      if (profile === undefined) {
        const [task] = Object.keys(flags);
        if (task) command.error(`Name the profile to ${task}.`);
        terminal.result(await listProfiles(options), renderProfiles);
      } else if (flags.rename !== undefined) {
        terminal.result(await renameProfile({ ...options, profile, name: flags.rename }), renderProfiles);
      } else if (flags.delete) {
        terminal.result(await deleteProfile({ ...options, profile }), renderChange("deleteProfile"));
      } else terminal.result(await useProfile({ ...options, profile, create: flags.create }), renderChange("profile"));
    });
}
