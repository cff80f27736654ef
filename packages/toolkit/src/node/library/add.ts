import { posix, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { ModArchive } from "@modmend/game";
import type { Note } from "@modmend/plan";
import type { Variant } from "../../download/types.js";
import { ModmendError } from "../../modmend-error.js";
import { withDownload } from "../download/with-download.js";
import type { InstallOptions } from "../place.js";
import { surveying } from "../session.js";
import type { Survey } from "../survey/survey.js";
import { conclude, inLibrary, moveFiles, report } from "./change.js";
import { findVariants, selectionNotes, summarise } from "./inspect.js";
import { mountHolding, unmountedFolders } from "./mounts.js";
import { moveParts, partsOf, recordsAfter, replacedFolder } from "./moves.js";
import { samePath } from "./paths.js";
import { shelfOf, whyImmovable } from "./shelf.js";
import { Slots } from "./slots.js";
import { placeStaged, type Staged, stageVariant } from "./stage.js";
import type { LibraryArchive, LibraryMod, Move } from "./stored.js";
import type { DownloadInput, DownloadSummary, LibraryReport } from "./types.js";
import { allIntact, checkArchive } from "./verify.js";

/** Settings of {@link addMod}. */
export interface AddOptions extends InstallOptions, DownloadInput {
  /** The labels of the variants to install, the winning one first. Default: all, unless some are alternatives. */
  variants?: readonly string[] | undefined;
  /** Without `variants`, takes the first of any that are alternatives, and every other one, in place of asking. */
  yes?: boolean | undefined;
  /** Default: the mod's own title, or else the download's name. */
  name?: string | undefined;
}

/** The result of {@link addMod}. `adopted`: its files were there already. `choiceRequired`: nothing was changed. */
export interface AddReport extends LibraryReport<"added" | "adopted" | "choiceRequired"> {
  download: DownloadSummary;
}

/**
 * Installs a download into slots that load, mounts their folder, and records each file's size and SHA-256. A mod that
 * is installed already is taken over and not copied again. One that shares only some VPKs with another is refused.
 */
export function addMod(options: AddOptions): Promise<AddReport> {
  const { input, extractor, signal, onProgress } = options;
  return withDownload(input, { extractor, signal, onProgress }, async (opened) => {
    const chosen = options.variants?.length
      ? findVariants(opened, options.variants)
      : options.yes
        ? firstOfEach(opened.variants)
        : opened.variants;
    const download = await summarise(opened, chosen);
    if (download.needsChoice && !options.variants?.length && !options.yes) {
      return { ...report(await surveying(options), "choiceRequired", []), download };
    }
    return inLibrary(options, async (survey) => {
      const staged = new Map<string, Staged>();
      for (const variant of chosen) {
        const copy = await stageVariant(survey.place, variant);
        if (!staged.has(copy.content)) staged.set(copy.content, copy);
      }
      const picked = chosen.filter(
        ({ label, alternatives }) => alternatives.length > 0 && !download.name.includes(label),
      );
      const named =
        picked.length > 0 ? `${download.name} (${picked.map(({ label }) => label).join(", ")})` : download.name;
      const added = await register(survey, [...staged.values()], { given: options.name?.trim(), named, input });
      const notes = [...added.notes, ...selectionNotes(opened, chosen)];
      return { ...(await conclude(added.survey, added.outcome, added.affected, notes)), download };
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

async function register(
  survey: Survey,
  staged: Staged[],
  naming: { given: string | undefined; named: string; input: string },
) {
  const earlier = assertNoOverlap(survey, staged);
  const slots = new Slots(survey);
  const placed = [];
  for (const copy of staged) placed.push(await place(survey, copy, earlier, slots));
  const record: LibraryMod = {
    ...earlier,
    key:
      earlier?.key ??
      sha256Hex(
        staged
          .map(({ content }) => content)
          .sort()
          .join(),
      ).slice(0, 16),
    name: naming.given || earlier?.name || naming.named,
    profile: earlier?.profile ?? survey.profile,
    source: resolve(naming.input),
    archives: placed.map(({ archive }) => archive),
  };
  const moves = placed.flatMap((it) => it.moves);
  const others = recordsAfter(survey, []).filter(
    ({ key, profile }) => key !== record.key || profile !== record.profile,
  );
  const moved = await moveFiles(survey, { doing: `Adding ${record.name}`, moves, mods: [...others, record] });
  const paths = record.archives.map(({ path }) => path);
  const after = await mountHolding(moved, paths);
  return {
    survey: after,
    outcome: placed.every(({ wasThere }) => wasThere) ? ("adopted" as const) : ("added" as const),
    affected: after.mods.filter(({ archives }) =>
      archives.some(({ label }) => paths.some((it) => samePath(it, label))),
    ),
    notes: placed.flatMap(({ notes }) => notes),
  };
}

/** Gives the library's record of exactly these archives, if it has one. */
function assertNoOverlap(survey: Survey, staged: readonly Staged[]): LibraryMod | undefined {
  const contents = new Set(staged.map(({ content }) => content));
  const isShared = ({ content }: { content: string }) => contents.has(content);
  for (const mod of shelfOf(survey).filter(({ archives }) => archives.some(isShared))) {
    const reason = whyImmovable(survey, mod);
    if (reason) throw new ModmendError("managed-elsewhere", `That is installed already. ${reason}`);
  }
  const sharing = survey.holdings.map(({ record }) => record).filter(({ archives }) => archives.some(isShared));
  const partial = sharing.find(({ archives }) => archives.length !== contents.size || !archives.every(isShared));
  if (!partial) return sharing[0];
  const shared = partial.archives.filter(isShared).map(({ variant }) => variant);
  const message = `${partial.name} already has part of this (${shared.join(", ")}), and a file can belong to only one mod. Nothing was added. Remove ${partial.name} first, or leave that part out.`;
  throw new ModmendError("partial-overlap", message);
}

async function place(survey: Survey, copy: Staged, earlier: LibraryMod | undefined, slots: Slots) {
  const { variant, content, parts } = copy;
  const held = survey.holdings
    .find(({ record }) => record === earlier)
    ?.archives.find((it) => it.recorded.content === content);
  const twin = held?.state === "ours" ? held.file : installedTwin(survey, content);
  const isInSlot = twin && (twin.enabled || unmountedFolders(survey, [twin]).length > 0);
  const path = isInSlot ? twin.path : slots.take(twin?.path ?? held?.recorded.path);
  const archive: LibraryArchive = { variant, content, path, parts };
  const moves: Move[] = [];
  const notes: Note[] = [];
  if (twin && allIntact(await checkArchive({ recorded: archive, state: "ours", file: twin }, survey.place.options))) {
    const adopted = held?.state !== "ours" || held.recorded.adopted;
    if (!isInSlot) moves.push(moveParts(partsOf(twin), path));
    return { archive: { ...archive, ...(adopted && { adopted }) }, moves, notes, wasThere: true };
  }
  if (twin) {
    const kept = `${replacedFolder()}/${posix.basename(twin.path)}`;
    moves.push(moveParts(partsOf(twin), kept));
    notes.push({ code: "file-replaced", message: `${twin.path} differed from the download, and is kept as ${kept}.` });
  }
  return { archive, moves: [...moves, placeStaged(copy, path)], notes, wasThere: false };
}

function installedTwin({ mods, scan }: Survey, content: string): ModArchive | undefined {
  const label = mods.flatMap(({ archives }) => archives).find((it) => it.content === content)?.label;
  return scan.archives.find(({ path }) => path === label);
}
