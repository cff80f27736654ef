import type { Download, Variant } from "@modmend/download";
import { withDownload } from "@modmend/download/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { LockedInventory } from "@modmend/overlay/node/internal";
import { findMod, readInventory } from "@modmend/overlay/node/internal";
import type { AddReport, Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import { libraryReport, syncOrNote, withLockedInventory } from "./change.js";
import type { DownloadInput } from "./inspect.js";
import { findVariants, selectionNotes, summarise } from "./inspect.js";
import { libraryModOf, listedMods } from "./listing.js";
import { prepare, register } from "./register.js";
import { Slots } from "./slots.js";
import { type Staged, stageVariant } from "./stage.js";

/** Settings of `addMod`. */
export interface AddOptions extends InstallOptions, DownloadInput {
  /** The labels of the variants to install, the winning one first. Default: all, unless some are alternatives. */
  variants?: readonly string[] | undefined;
  /** Without `variants`, takes the first of any that are alternatives, and every other one, in place of asking. */
  yes?: boolean | undefined;
  /** Default: the name of the mod that it replaces, else its own title, else the download's name. */
  name?: string | undefined;
  /** A library mod of which this is another version. It keeps its id, choice and slots, and its files are set aside. */
  replace?: string | undefined;
  /** Deletes the unchanged files that `replace` would set aside, for a version that can be made again. */
  discardReplaced?: boolean | undefined;
}

/**
 * Installs a download into slots that load, mounts their folder, and records each file's size and SHA-256. A mod that
 * is installed already is taken over and not copied again. One that shares only some VPKs with another is refused.
 */
export async function addDownload(install: Install, options: AddOptions): Promise<AddReport> {
  const [report] = await addBatch(install, options, []);
  return report as AddReport;
}

/** Settings of `addMods`. */
export interface AddManyOptions
  extends Omit<AddOptions, "input" | "variants" | "name" | "replace" | "discardReplaced"> {
  /** The downloads, each of which becomes one mod. */
  inputs: readonly string[];
  /** Hears of each download that cannot be added. Without it, the first is thrown. */
  onFailure?: ((failure: Note) => void) | undefined;
}

/**
 * Installs downloads in their order, up to the first that needs a choice. Each that fails is given to `onFailure`, and
 * the rest go on. A failure that repeats itself is the install's, and ends the list.
 */
export async function* addDownloads(
  install: Install,
  { inputs, onFailure, ...options }: AddManyOptions,
): AsyncGenerator<AddReport[]> {
  let last: string | undefined;
  for (let done = 0; done < inputs.length; ) {
    const [input = "", ...following] = inputs.slice(done);
    const reports = await addBatch(install, { ...options, input }, following).catch((error) => {
      const note = describeError(error);
      if (!onFailure || note.code === "cancelled" || note.message === last) throw error;
      last = note.message;
      onFailure(note);
    });
    if (reports) yield reports;
    if (reports?.[0]?.outcome === "choiceRequired") return;
    done += reports?.length ?? 1;
  }
}

/** Adds a download, and in the same change as many of the `following` as can simply go along. */
function addBatch(install: Install, options: AddOptions, following: readonly string[]): Promise<AddReport[]> {
  return withChosen(options, async (first) => {
    if (first.needsChoice) {
      return [{ ...libraryReport(await readInventory(install), "choiceRequired", []), download: first.download }];
    }
    return withLockedInventory(install, async (found) => {
      const slots = new Slots(found);
      const batch = [await stage(found, slots, first, options)];
      const contents = new Set(batch[0]?.record.archives.map(({ content }) => content));
      for (const input of following) {
        const own = { ...options, input };
        // One that fails here is the first of the next batch, which reports it.
        const next = await withChosen(own, async (it) => !it.needsChoice && stage(found, slots, it, own)).catch(
          () => false as const,
        );
        if (!next || next.record.archives.some(({ content }) => contents.has(content))) break;
        for (const { content } of next.record.archives) contents.add(content);
        batch.push(next);
      }
      const { inventory, added } = await register(found, batch);
      const { notes: synced, overlapsOf } = await syncOrNote(inventory, { withOverlaps: true });
      const { notes: general, ...library } = libraryReport(inventory, "added", []);
      return added.map(({ outcome, affected, notes, download }, index) => ({
        ...library,
        outcome,
        affected: affected.map(({ id, name }) => ({ id, name })),
        notes: [
          ...notes,
          ...affected.flatMap(overlapsOf),
          ...(index === added.length - 1 ? [...synced, ...general] : []),
        ],
        download,
      }));
    });
  });
}

interface Chosen {
  opened: Download;
  chosen: readonly Variant[];
  download: AddReport["download"];
  needsChoice: boolean;
}

function withChosen<T>(options: AddOptions, use: (chosen: Chosen) => Promise<T>): Promise<T> {
  const { input, extractor, signal, onProgress, variants, yes } = options;
  return withDownload(input, { extractor, signal, onProgress }, async (opened) => {
    const chosen = variants?.length
      ? findVariants(opened, variants)
      : yes
        ? firstOfEach(opened.variants)
        : opened.variants;
    const download = await summarise(opened, chosen);
    return use({ opened, chosen, download, needsChoice: download.needsChoice && !variants?.length && !yes });
  });
}

async function stage(
  inventory: LockedInventory,
  slots: Slots,
  { opened, chosen, download }: Chosen,
  options: AddOptions,
) {
  const replaced =
    options.replace === undefined ? undefined : libraryModOf(findMod(listedMods(inventory), options.replace));
  const staged = new Map<string, Staged>();
  for (const variant of chosen) {
    const copy = await stageVariant(inventory.install, variant);
    if (!staged.has(copy.content)) staged.set(copy.content, copy);
  }
  const picked = chosen.filter(({ label, alternatives }) => alternatives.length > 0 && !download.name.includes(label));
  const named = picked.length > 0 ? `${download.name} (${picked.map(({ label }) => label).join(", ")})` : download.name;
  // The name of the mod that is replaced may tell of another variant.
  const given = options.name?.trim() || (replaced && picked.length > 0 ? named : undefined);
  const registration = { given, named, input: options.input, replaced, discards: options.discardReplaced };
  const prepared = await prepare(inventory, slots, [...staged.values()], registration);
  return { ...prepared, notes: [...prepared.notes, ...selectionNotes(opened, chosen)], download };
}

function firstOfEach(variants: readonly Variant[]): Variant[] {
  const taken: Variant[] = [];
  for (const variant of variants) {
    if (!taken.some(({ label }) => variant.alternatives.includes(label))) taken.push(variant);
  }
  return taken;
}
