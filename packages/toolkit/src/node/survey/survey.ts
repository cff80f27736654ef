import { sha256Hex } from "@modmend/binary";
import {
  type Gameinfo,
  type ModArchive,
  type ModScan,
  readGameinfo,
  readGameVersion,
  type InstalledMod as ScannedMod,
  stampGameFiles,
} from "@modmend/game";
import type { Note } from "@modmend/plan";
import type { Question } from "@modmend/rule";
import { ModmendError } from "../../modmend-error.js";
import { findHoldings, groupLibraryMods, type Holding } from "../library/holdings.js";
import { LIBRARY, type Library, openLibrary } from "../library/stored.js";
import { type Place, scanPlace } from "../place.js";
import {
  CHOICES,
  type Choices,
  openChoices,
  type ProfileChoices,
  profileChoices,
  withProfileChoices,
} from "../state/choices.js";
import type { Stored, StoredFormat } from "../state/stored-file.js";
import { type ArchiveFacts, readArchiveFacts } from "./archive-facts.js";
import type { InstalledMod } from "./installed-mod.js";
import { assignIds, effectiveChoice } from "./recognise.js";
import {
  installNotes,
  interruptionNotes,
  MANAGER_NAMES,
  missingModQuestion,
  partlyMissing,
  whyNotLoaded,
} from "./wording.js";

/** An install at one moment: its mounts, its mods and the player's choices. Changing a choice gives a new survey. */
export interface Survey {
  readonly place: Place;
  readonly build: string | null;
  readonly gameStamp: string;
  readonly gameinfo: Gameinfo;
  readonly scan: ModScan;
  readonly profile: string;
  /** The enabled ones in load order, then the rest. */
  readonly mods: readonly InstalledMod[];
  readonly choices: Choices;
  readonly store: Stored<Choices>;
  readonly library: Stored<Library>;
  /** The library's mods in the profiles that are in play, with their files. */
  readonly holdings: readonly Holding[];
  readonly hasNewIds: boolean;
  readonly questions: readonly Question[];
  readonly notes: readonly Note[];
  /** Those of the notes that tell what this run did, which surveying again would not find. */
  readonly events: readonly Note[];
}

export async function surveyInstall(
  place: Place,
  { notes = [], tolerateState = false }: { notes?: Note[]; tolerateState?: boolean },
): Promise<Survey> {
  const { install } = place;
  const problems: Note[] = [];
  const store = openOrNote(() => openChoices(place), CHOICES, tolerateState && problems);
  const library = openOrNote(() => openLibrary(place), LIBRARY, tolerateState && problems);
  const gameinfo = readGameinfo(install);
  const gameStamp = stampGameFiles(install);
  const onDisk = scanPlace(place, { names: true });
  const facts = await readArchiveFacts(place, onDisk.archives);
  const holdings = findHoldings(library.value, onDisk, facts);
  const scan = groupLibraryMods(onDisk, holdings);
  const described = scan.mods.map((mod) => describeMod(mod, facts));
  const traits = described.map(({ name, managerKey, archives }) => ({
    name,
    managerKey,
    contents: archives.map((it) => it.content).sort(),
  }));
  const { ids, known } = assignIds(traits, store.value.mods);
  const own = profileChoices(store.value, scan.profile).choices;
  const choices = { ...store.value, game: install.root, mods: known };
  return {
    place,
    build: readGameVersion(install)?.build ?? null,
    gameStamp,
    gameinfo,
    scan,
    profile: scan.profile,
    mods: described.map((mod, index) => {
      const id = ids[index] ?? "";
      return {
        ...mod,
        id,
        name: known[id]?.name ?? mod.name,
        choice: effectiveChoice(own[id], scan.mods[index]?.choice),
      };
    }),
    choices,
    store,
    library,
    holdings,
    hasNewIds: problems.length === 0 && JSON.stringify(choices) !== JSON.stringify(store.value),
    questions: scan.missingMods.filter(({ enabled }) => enabled).map(missingModQuestion),
    events: notes,
    notes: [...notes, ...problems, ...interruptionNotes(library.value), ...installNotes(gameinfo, scan)],
  };
}

/** The same install after its mods or mounts were changed. */
export function surveyAgain({ place, events }: Survey, notes: readonly Note[] = []): Promise<Survey> {
  return surveyInstall(place, { notes: [...events, ...notes] });
}

function describeMod(mod: ScannedMod, facts: Map<ModArchive, ArchiveFacts>): Omit<InstalledMod, "id" | "choice"> {
  const read = mod.archives.flatMap((archive) => {
    const known = facts.get(archive);
    return known ? [{ ...archive, ...known }] : [];
  });
  // A variant that is switched off does not make the rest unusable.
  const inPlay = read.filter(({ enabled }) => enabled || !mod.enabled);
  const [first] = read;
  return {
    name: (mod.named ? undefined : first?.title) ?? mod.name,
    manager: mod.manager && MANAGER_NAMES[mod.manager],
    managerKey: mod.key,
    archives: read.map(({ file, chunks, path, position, content, opens }) => ({
      file,
      chunks,
      label: path,
      position,
      content,
      opens,
    })),
    content: sha256Hex(
      read
        .map(({ content }) => content)
        .sort()
        .join(),
    ),
    enabled: mod.enabled,
    notLoaded: mod.enabled || !first ? undefined : whyNotLoaded(first),
    error: inPlay.find(({ error }) => error !== undefined)?.error ?? partlyMissing(mod),
  };
}

/** Given a list of problems, a file that cannot be opened is noted there and stands in as empty, never to be saved. */
function openOrNote<T>(open: () => Stored<T>, format: StoredFormat<T>, problems: Note[] | false): Stored<T> {
  try {
    return open();
  } catch (error) {
    if (!problems || !(error instanceof ModmendError)) throw error;
    problems.push({ code: error.code, message: error.message });
    const save = () => {
      throw error;
    };
    return { value: format.empty(), save };
  }
}

export function withChoice(
  survey: Survey,
  mods: readonly InstalledMod[],
  chosen: ProfileChoices["choices"][string],
): Survey {
  const choices = Object.fromEntries(mods.map(({ id }) => [id, chosen]));
  return {
    ...survey,
    mods: survey.mods.map((mod) => (Object.hasOwn(choices, mod.id) ? { ...mod, choice: chosen.choice } : mod)),
    choices: withProfileChoices(survey.choices, survey.profile, { choices }),
  };
}

export function withAnswers(survey: Survey, answers: ProfileChoices["answers"]): Survey {
  return { ...survey, choices: withProfileChoices(survey.choices, survey.profile, { answers }) };
}

/** Call it under the install's lock. It fails if another program has changed the file since the survey. */
export function saveChoices({ store, choices }: Survey): void {
  store.save(choices);
}
