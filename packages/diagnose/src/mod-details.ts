import { authorReport } from "@modmend/health/internal";
import { makePlan } from "@modmend/overlay";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { checkReport, findMod, isRepaired, Planner } from "@modmend/overlay/node/internal";
import type { Edit, ModReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { mediaOf } from "./media/list-media.js";
import { redacted } from "./support/redact.js";

/** Settings of `modDetails`. */
export interface ModDetailsOptions extends InstallOptions {
  /** An id, a name or a VPK's path. */
  mod: string;
  /** The game path of one file to return as the mod ships it and as it is after repair. */
  file?: string | undefined;
}

/** Everything that is known of one installed mod. */
export interface ModDetails {
  mod: ModReport;
  /** The author's edits to tables, text, layouts and styles, with today's values and the results. */
  edits: Edit[];
  /** The game paths of its models, the largest first. */
  models: string[];
  /** Plain text to send to its author. It holds no path of this computer. */
  authorReport: string;
  /** The file that was asked for. `after` is absent when nothing repairs it, and `game` when the game has none. */
  file?: { before: Uint8Array; after?: Uint8Array; game?: Uint8Array };
}

/** One mod's status with its edits. It is planned among the other mods when it is fixed, and otherwise alone. */
export async function detailsOf(inventory: Inventory, options: ModDetailsOptions): Promise<ModDetails> {
  const { planner, installed, mod } = await checkOne(inventory, options.mod);
  const { text } = redacted({ text: authorReport(mod, inventory.build) }, inventory.install);
  if (installed.error !== undefined) return { mod, edits: [], models: [], authorReport: text };

  const input = await (isRepaired(installed) ? planner.combinedInput(inventory) : planner.aloneInput(installed));
  const { plan, files } = await makePlan(planner.rules, input);
  const own = input.archives.filter((archive) => archive.mod.id === mod.id).map((archive) => archive.files);
  const edits = plan.edits.filter((edit) => edit.mod === mod.id);
  const details = { mod, edits, models: (await mediaOf(installed)).models, authorReport: text };
  const path = options.file;
  if (path === undefined) return details;

  const before = await own.find((it) => it.has(path))?.read(path);
  if (!before) throw new ModmendError("no-such-file", `${mod.name} has no file ${path}.`);
  // A relocated model's repair is at another path.
  const repairs = plan.repairs.filter((repair) => repair.mod === mod.id && repair.resource === path);
  const repaired = files.has(path) ? path : (repairs[0]?.outputs[0] ?? path);
  const after = files.get(repaired);
  const game = input.game?.paths.has(repaired) ? await input.game.file(repaired)?.bytes() : undefined;
  return { ...details, file: { before, ...(after && { after }), ...(game && { game }) } };
}

export async function checkOne(inventory: Inventory, query: string) {
  const planner = await Planner.open(inventory);
  const installed = findMod(inventory.mods, query);
  const [mod] = (await checkReport(inventory, planner, [installed.id])).mods;
  if (!mod) throw new Error("the check left out the mod that was asked for");
  return { planner, installed, mod };
}
