import { join } from "node:path";
import { ModmendError } from "@modmend/toolkit";
import { launch, unchangedCheck } from "@modmend/toolkit/launch";
import * as toolkit from "@modmend/toolkit/node";
import type { InputOf, TaskName } from "../api/requests.js";
import type { Workplace } from "./messages.js";

/** What a task gets besides its request. */
export interface TaskContext {
  install: toolkit.InstallOptions;
  extractor: toolkit.Extractor | undefined;
  workplace: Workplace;
}

type Handlers = { [Name in TaskName]: (input: InputOf<Name>, context: TaskContext) => Promise<unknown> };

/** Each route's call. The game, the state and the machine come last, so that no request can set them. */
export const HANDLERS = {
  addMod: ({ drop, file, ...input }, it) => toolkit.addMod({ ...input, ...download({ drop, file }, it) }),
  addShortcut: (input, it) => toolkit.addShortcut({ ...input, ...withLauncher(it) }),
  bisect: (input, it) => toolkit.bisect({ ...input, ...it.install }),
  catchUp: (_, it) => toolkit.catchUp(it.install),
  changeStamp: async (_, it) => ({ stamp: await toolkit.changeStamp(it.install) }),
  check: async (_, it) => unchangedCheck(it.install) ?? toolkit.check(it.install),
  createProfile: (input, it) => toolkit.createProfile({ ...input, ...it.install }),
  deleteProfile: (input, it) => toolkit.deleteProfile({ ...input, ...it.install }),
  describeMods: (_, it) => toolkit.describeMods(it.install),
  disableMod: (input, it) => toolkit.disableMod({ ...input, ...it.install }),
  enableMod: (input, it) => toolkit.enableMod({ ...input, ...it.install }),
  explain: (input, it) => toolkit.explain({ ...input, ...it.install }),
  findGames: (input, it) => toolkit.findGames({ ...(!it.workplace.demo && input), ...it.install }),
  firstRun: (input, it) => toolkit.firstRun({ ...input, ...it.install }),
  fix: (input, it) => toolkit.fix({ ...input, ...it.install }),
  inspectDownload: (file, it) => toolkit.inspectDownload(download(file, it)),
  launch: launchOrStop,
  listMedia: (input, it) => toolkit.listMedia({ ...input, ...it.install }),
  listMods: (_, it) => toolkit.listMods(it.install),
  listProfiles: (_, it) => toolkit.listProfiles(it.install),
  modDetails: (input, it) => toolkit.modDetails({ ...input, ...it.install }),
  mountMods: (_, it) => toolkit.mountMods(it.install),
  orderMods: (input, it) => toolkit.orderMods({ ...input, ...it.install }),
  previewEdits: (input, it) => toolkit.previewEdits({ ...input, ...it.install }),
  previewFiles: (input, it) => toolkit.previewFiles({ ...input, ...it.install }),
  previewSkin: (input, it) => toolkit.previewSkin({ ...input, ...it.install }),
  recover: (_, it) => toolkit.recover(it.install),
  removeMod: (input, it) => toolkit.removeMod({ ...input, ...it.install }),
  renameMod: (input, it) => toolkit.renameMod({ ...input, ...it.install }),
  renameProfile: (input, it) => toolkit.renameProfile({ ...input, ...it.install }),
  report: (_, it) => toolkit.report(it.install),
  restoreMod: ({ mod, from }, it) =>
    toolkit.restoreMod({ mod, ...(from ? download(from, it) : { ...it.install, extractor: it.extractor }) }),
  settings: (input, it) => toolkit.settings({ ...input, ...it.install }),
  setup: (_, it) => toolkit.setup(withLauncher(it)),
  status: (_, it) => toolkit.status(it.install),
  useOriginalFiles: (input, it) => toolkit.useOriginalFiles({ ...input, ...it.install }),
  useProfile: (input, it) => toolkit.useProfile({ ...input, ...it.install }),
  validateFiles: async ({ drop, files, withGame }, { install, extractor, workplace }) => {
    const game = withGame ? (await toolkit.firstRun(install)).game : undefined;
    const paths = files.map((file) => join(workplace.uploads, drop, file));
    return toolkit.validateFiles(paths, { game, extractor, signal: install.signal, onProgress: install.onProgress });
  },
  verifyMods: (input, it) => toolkit.verifyMods({ ...input, ...it.install }),
} satisfies Handlers;

/** A launch that has questions, or an offer that the request does not answer, stops for the window to show them. */
async function launchOrStop({ offer: reply, noMods }: InputOf<"launch">, { install }: TaskContext) {
  const offered: string[] = [];
  const offer = async (mods: { id: string }[]) => {
    if (!reply) offered.push(...mods.map(({ id }) => id));
    return reply ?? "cancel";
  };
  return { ...(await launch({ ...install, noMods, remind: true, offer, ask: async () => "cancel" })), offered };
}

function download({ drop, file }: InputOf<"inspectDownload">, { install, extractor, workplace }: TaskContext) {
  return { ...install, extractor, input: join(workplace.uploads, drop, file) };
}

function withLauncher({ install, workplace: { launcher } }: TaskContext) {
  if (!launcher)
    throw new ModmendError("no-launcher", "This copy of the app was started without a program for Steam to run.");
  return { ...install, launcher };
}
