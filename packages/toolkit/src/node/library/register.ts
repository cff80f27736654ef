import { posix, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { ModArchive } from "@modmend/game";
import type { Note } from "@modmend/plan";
import { ModmendError } from "../../modmend-error.js";
import type { Survey } from "../survey/survey.js";
import { moveFiles } from "./change.js";
import type { HeldArchive, Holding } from "./holdings.js";
import { isInSlot, mountHolding } from "./mounts.js";
import { moveParts, partsOf, recordsAfter, replacedFolder } from "./moves.js";
import { samePath } from "./paths.js";
import { shelfOf, whyImmovable } from "./shelf.js";
import { Slots } from "./slots.js";
import { placeStaged, type Staged } from "./stage.js";
import { type LibraryArchive, type LibraryMod, type Move, sameRecord } from "./stored.js";
import { allIntact, checkArchive } from "./verify.js";

interface Registration {
  /** A name that goes before any that the library has for it. */
  given: string | undefined;
  named: string;
  input: string;
  replaced: Holding | undefined;
}

/** Makes one library mod of staged archives, and puts them into slots. */
export async function register(survey: Survey, staged: Staged[], { given, named, input, replaced }: Registration) {
  const twin = assertNoOverlap(survey, staged, replaced);
  const superseded = [replaced, twin].flatMap((holding) => holding ?? []);
  const earlier = superseded[0]?.record;
  const held = superseded.flatMap(({ archives }) => archives);
  const outgoing = held.flatMap(({ recorded, state, file }) =>
    state === "ours" && file && !staged.some(({ content }) => content === recorded.content) ? file : [],
  );
  const slots = new Slots(survey);
  const vacated = outgoing.map((file) => (isInSlot(survey, file) ? file.path : slots.take(file.path)));
  const takeSlot = (from: string | undefined) => vacated.shift() ?? slots.take(from);
  const placed = [];
  for (const copy of staged) placed.push(await place(survey, copy, held, takeSlot));

  const record: LibraryMod = {
    ...earlier,
    key: earlier?.key ?? newKey(survey, staged),
    name: given || earlier?.name || named,
    profile: earlier?.profile ?? survey.profile,
    source: resolve(input),
    archives: placed.map(({ archive }) => archive),
  };
  const steps = [...outgoing.map((file) => setAside(file, "was the version before")), ...placed];
  const others = recordsAfter(survey, []).filter((other) => !superseded.some((it) => sameRecord(other, it.record)));
  const moves = steps.flatMap((it) => it.moves);
  const moved = await moveFiles(survey, { doing: `Adding ${record.name}`, moves, mods: [...others, record] });
  const paths = record.archives.map(({ path }) => path);
  const after = await mountHolding(moved, paths);
  const isAdopted = outgoing.length === 0 && placed.every(({ wasThere }) => wasThere);
  return {
    survey: after,
    outcome: isAdopted ? ("adopted" as const) : replaced ? ("replaced" as const) : ("added" as const),
    affected: after.mods.filter(({ archives }) =>
      archives.some(({ label }) => paths.some((it) => samePath(it, label))),
    ),
    notes: steps.flatMap(({ notes }) => notes),
  };
}

/** Gives the library's mod of exactly these archives, if it has one besides the one that is replaced. */
function assertNoOverlap(survey: Survey, staged: readonly Staged[], replaced: Holding | undefined) {
  const contents = new Set(staged.map(({ content }) => content));
  const isShared = ({ content }: { content: string }) => contents.has(content);
  for (const mod of shelfOf(survey).filter(({ archives }) => archives.some(isShared))) {
    const reason = whyImmovable(survey, mod);
    if (reason) throw new ModmendError("managed-elsewhere", `That is installed already. ${reason}`);
  }
  const sharing = survey.holdings.filter((it) => it !== replaced && it.record.archives.some(isShared));
  const partial = sharing
    .map(({ record }) => record)
    .find(({ archives }) => archives.length !== contents.size || !archives.every(isShared));
  if (!partial) return sharing[0];
  const shared = partial.archives.filter(isShared).map(({ variant }) => variant);
  const message = `${partial.name} already has part of this (${shared.join(", ")}), and a file can belong to only one mod. Nothing was added. Replace or remove ${partial.name}, or leave that part out.`;
  throw new ModmendError("partial-overlap", message);
}

// A mod that was replaced keeps the key of its first version, which may be the one that is being added.
function newKey({ library, profile }: Survey, staged: readonly Staged[]): string {
  const isTaken = (key: string) => library.value.mods.some((it) => it.key === key && it.profile === profile);
  const contents = staged.map(({ content }) => content).sort();
  let key = contents.join();
  do key = sha256Hex(key).slice(0, 16);
  while (isTaken(key));
  return key;
}

async function place(
  survey: Survey,
  copy: Staged,
  earlier: readonly HeldArchive[],
  takeSlot: (from: string | undefined) => string,
) {
  const { variant, content, parts } = copy;
  const held = earlier.find((it) => it.recorded.content === content);
  const twin = held?.state === "ours" ? held.file : installedTwin(survey, content);
  const staysPut = twin && isInSlot(survey, twin);
  const path = staysPut ? twin.path : takeSlot(twin?.path ?? held?.recorded.path);
  const archive: LibraryArchive = { variant, content, path, parts };
  if (twin && allIntact(await checkArchive({ recorded: archive, state: "ours", file: twin }, survey.place.options))) {
    const adopted = held?.state !== "ours" || held.recorded.adopted;
    const moves = staysPut ? [] : [moveParts(partsOf(twin), path)];
    return { archive: { ...archive, ...(adopted && { adopted }) }, moves, notes: [], wasThere: true };
  }
  const { moves = [], notes = [] } = twin ? setAside(twin, "differed from the download") : {};
  return { archive, moves: [...moves, placeStaged(copy, path)], notes, wasThere: false };
}

function setAside(file: ModArchive, why: string): { moves: Move[]; notes: Note[] } {
  const kept = `${replacedFolder()}/${posix.basename(file.path)}`;
  return {
    moves: [moveParts(partsOf(file), kept)],
    notes: [{ code: "file-replaced", message: `${file.path} ${why}, and is kept as ${kept}.` }],
  };
}

function installedTwin({ mods, scan }: Survey, content: string): ModArchive | undefined {
  const label = mods.flatMap(({ archives }) => archives).find((it) => it.content === content)?.label;
  return scan.archives.find(({ path }) => path === label);
}
