import type { Variant } from "@modmend/download";
import { withDownload } from "@modmend/download/node";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { findMod, readInventory } from "@modmend/overlay/node/internal";
import type { AddReport } from "@modmend/plan";
import { libraryReport, syncAndReport, withLockedInventory } from "./change.js";
import type { DownloadInput } from "./inspect.js";
import { findVariants, selectionNotes, summarise } from "./inspect.js";
import { libraryModOf, listedMods } from "./listing.js";
import { register } from "./register.js";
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
export function addDownload(install: Install, options: AddOptions): Promise<AddReport> {
  const { input, extractor, signal, onProgress } = options;
  return withDownload(input, { extractor, signal, onProgress }, async (opened) => {
    const chosen = options.variants?.length
      ? findVariants(opened, options.variants)
      : options.yes
        ? firstOfEach(opened.variants)
        : opened.variants;
    const download = await summarise(opened, chosen);
    if (download.needsChoice && !options.variants?.length && !options.yes) {
      return { ...libraryReport(await readInventory(install), "choiceRequired", []), download };
    }
    return withLockedInventory(install, async (inventory) => {
      const replaced =
        options.replace === undefined ? undefined : libraryModOf(findMod(listedMods(inventory), options.replace));
      const staged = new Map<string, Staged>();
      for (const variant of chosen) {
        const copy = await stageVariant(inventory.install, variant);
        if (!staged.has(copy.content)) staged.set(copy.content, copy);
      }
      const picked = chosen.filter(
        ({ label, alternatives }) => alternatives.length > 0 && !download.name.includes(label),
      );
      const named =
        picked.length > 0 ? `${download.name} (${picked.map(({ label }) => label).join(", ")})` : download.name;
      // The name of the mod that is replaced may tell of another variant.
      const given = options.name?.trim() || (replaced && picked.length > 0 ? named : undefined);
      const added = await register(inventory, [...staged.values()], {
        given,
        named,
        input,
        replaced,
        discards: options.discardReplaced,
      });
      const notes = [...added.notes, ...selectionNotes(opened, chosen)];
      return {
        ...(await syncAndReport(added.inventory, added.outcome, added.affected, notes, added.affected)),
        download,
      };
    });
  });
}

function firstOfEach(variants: readonly Variant[]): Variant[] {
  const taken: Variant[] = [];
  for (const variant of variants) {
    if (!taken.some(({ label }) => variant.alternatives.includes(label))) taken.push(variant);
  }
  return taken;
}
