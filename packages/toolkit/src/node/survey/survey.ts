import { sha256Hex } from "@modmend/binary";
import {
  type Gameinfo,
  type ModArchive,
  type ModScan,
  readGameinfo,
  readGameVersion,
  type InstalledMod as ScannedMod,
  scanMods,
  stampGameFiles,
} from "@modmend/game";
import type { Note } from "@modmend/plan";
import type { Question } from "@modmend/rule";
import { ModmendError } from "../../modmend-error.js";
import type { Place } from "../place.js";
import {
  CHOICES,
  type Choices,
  openChoices,
  type ProfileChoices,
  profileChoices,
  withProfileChoices,
} from "../state/choices.js";
import type { Stored } from "../state/stored-file.js";
import { type ArchiveFacts, readArchiveFacts } from "./archive-facts.js";
import type { InstalledMod } from "./installed-mod.js";
import { assignIds, effectiveChoice } from "./recognise.js";
import { installNotes, MANAGER_NAMES, missingModQuestion, partlyMissing, whyNotLoaded } from "./wording.js";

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
  readonly hasNewIds: boolean;
  readonly questions: readonly Question[];
  readonly notes: readonly Note[];
}

export async function surveyInstall(
  place: Place,
  { notes = [], tolerateState = false }: { notes?: Note[]; tolerateState?: boolean },
): Promise<Survey> {
  const { install, machine } = place;
  const { store, problem } = tolerateState
    ? openChoicesIfReadable(place)
    : { store: openChoices(place), problem: undefined };
  const gameinfo = readGameinfo(install);
  const gameStamp = stampGameFiles(install);
  const scan = scanMods(install, { machine });
  const facts = await readArchiveFacts(place, scan.archives);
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
      return { ...mod, id, choice: effectiveChoice(own[id], scan.mods[index]?.choice) };
    }),
    choices,
    store,
    hasNewIds: !problem && JSON.stringify(choices) !== JSON.stringify(store.value),
    questions: scan.missingMods.filter(({ enabled }) => enabled).map(missingModQuestion),
    notes: [...notes, ...(problem ? [problem] : []), ...installNotes(gameinfo, scan)],
  };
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

function openChoicesIfReadable(place: Place): { store: Stored<Choices>; problem: Note | undefined } {
  try {
    return { store: openChoices(place), problem: undefined };
  } catch (error) {
    if (!(error instanceof ModmendError)) throw error;
    const save = () => {
      throw error;
    };
    return { store: { value: CHOICES.empty(), save }, problem: { code: error.code, message: error.message } };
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
