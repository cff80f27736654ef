import { FormatError } from "@modmend/binary";
import { groupBy, ifReadable } from "@modmend/binary/internal";
import { listed } from "@modmend/plan/internal";
import { compiledPath, referenceName } from "@modmend/resource";
import { readSoundEvents, type SoundEvent } from "@modmend/resource/sound";
import { type Context, defineFact, defineRule, known, type ResourceContext, report, type Verdict } from "@modmend/rule";
import {
  type ContentFile,
  fewFindings,
  findMentions,
  gameMentions,
  mentionsFact,
  nearestPaths,
  soundNamers,
} from "@modmend/rule/internal";

/** Suggestions cost a pass over the game's paths each. */
const MOST_SUGGESTIONS = 10;

/** A name in a sound event that leads nowhere, and that the game's own events do not use either. */
export interface MissingName {
  readonly event: string;
  readonly kind: "sound" | "base";
  /** A sound's game path, or an event's name. */
  readonly name: string;
  /** True when the game has dropped both the event and its sound, so that nothing is likely to start it. */
  readonly isRetired?: boolean;
  /** Existing sounds that it may have meant. */
  readonly nearest?: readonly string[];
}

/** The events of a file and the bases that they name, in lower case. */
const eventNamesFact = /* @__PURE__ */ defineFact<readonly string[]>({
  id: "event-names-1",
  appliesTo: (path) => path.endsWith(".vsndevts_c"),
  async extract(file) {
    const events = await eventsOf(file);
    const names = events.flatMap(({ name, bases }) => (file.source === "game" ? [name, ...bases] : name));
    return [...new Set(names.map((name) => name.toLowerCase()))];
  },
});

/** Reports events that name a sound or a base event which neither the game nor an enabled mod has. */
export const soundReferences = /* @__PURE__ */ defineRule({
  id: "sound/references",
  revision: 1,
  phase: "reports",
  summary: "Reports sound events that name a sound or a base event which nothing provides.",
  symptom: "sound",
  repairs: false,
  extensions: ["vsndevts_c"],
  facts: [mentionsFact, eventNamesFact],
  codes: {
    "missing-sound": {
      player: "It plays sounds that are neither in it nor in the game, so there is silence in their place.",
      message: "Event {place} plays {names}, which neither the game nor an enabled mod has, so nothing is heard there.",
      remedy: "Pack {found}_c with the mod, or name a sound that exists.",
    },
    "missing-base": {
      message: "Event {place} is based on {names}, which neither the game nor an enabled mod defines.",
      remedy: "Define that event, or base this one on an event of today's game.",
    },
    "more-missing": {
      message: "More of its events name sounds or bases that nothing provides.",
      remedy: "Correct the ones that are listed, and check again.",
    },
  },
  gather,
  judge: judgeSoundReferences,
});

/** The pure judgement of {@link soundReferences}. */
export function judgeSoundReferences(missing: readonly MissingName[]): Verdict {
  // An event can list dozens of takes, and they go missing together.
  const findings = [...groupBy(missing, ({ event, kind }) => `${kind} ${event}`).values()].map((group) => {
    const [{ event, kind, nearest }] = group;
    const names = group.map(({ name }) => (kind === "sound" ? referenceName(name) : name));
    return report(`missing-${kind}`, {
      place: event,
      found: names[0],
      names: listed(names, { most: 3 }),
      nearest,
      harmless: group.every(({ isRetired }) => isRetired),
    });
  });
  return { findings: fewFindings(findings, "more-missing") };
}

async function gather(context: ResourceContext): Promise<MissingName[] | undefined> {
  try {
    const events = await eventsOf(context.file);
    return [...(await missingSounds(context, events)), ...(await missingBases(context, events))];
  } catch (error) {
    // `archive/uncompiled` answers for text under the compiled name.
    if (error instanceof FormatError && error.code === "uncompiled" && error.file === context.file.label)
      return undefined;
    throw error;
  }
}

async function eventsOf(file: ContentFile): Promise<SoundEvent[]> {
  return readSoundEvents(await file.resource());
}

async function missingSounds(context: ResourceContext, events: readonly SoundEvent[]): Promise<MissingName[]> {
  const inGamesCopy = new Set((await gameMentions(context, context.path)).map(({ path }) => path));
  const absent = events.flatMap(({ name: event, sounds }) =>
    [...new Set(sounds.map(({ name }) => compiledPath(name)))]
      .filter((path) => !inGamesCopy.has(path) && !known(context.exists(path)))
      .map((name) => ({ event, kind: "sound" as const, name })),
  );
  if (absent.length === 0) return [];
  const namedByGame = await findMentions(
    context,
    absent.map(({ name }) => name),
    soundNamers(context),
    { read: gameMentions },
  );
  const gameEvents = new Set(known(await context.game.fact(eventNamesFact, context.path)));
  const missing: MissingName[] = [];
  for (const it of absent.filter(({ name }) => !namedByGame.has(name))) {
    const isRetired = !gameEvents.has(it.event.toLowerCase()) && (await context.history.namings(it.name)).length > 0;
    const nearest = missing.length < MOST_SUGGESTIONS ? nearestPaths(context, it.name).map(referenceName) : [];
    missing.push({ ...it, isRetired, nearest });
  }
  return missing;
}

async function missingBases(context: ResourceContext, events: readonly SoundEvent[]): Promise<MissingName[]> {
  const unresolved = new Set(events.flatMap(({ bases }) => bases.map((base) => base.toLowerCase())));
  for (const { name } of events) unresolved.delete(name.toLowerCase());
  // In the order of the alphabet, the folder of base events comes early, and the voice lines late.
  const files = soundNamers(context).filter(eventNamesFact.appliesTo).sort();
  for (const file of [context.path, ...files]) {
    if (unresolved.size === 0) break;
    for (const name of await context.shared(namesIn, file)) unresolved.delete(name);
  }
  return events.flatMap(({ name: event, bases }) =>
    bases.filter((name) => unresolved.has(name.toLowerCase())).map((name) => ({ event, kind: "base" as const, name })),
  );
}

/** The events that the game or any mod defines in a file. A base that the game names and lacks is no mod's fault. */
async function namesIn(context: Context, path: string): Promise<string[]> {
  const ofMods = context
    .providers(path)
    .map(async (file) => (await ifReadable(() => eventNamesFact.extract(file))) ?? []);
  return [...(await Promise.all(ofMods)).flat(), ...(known(await context.game.fact(eventNamesFact, path)) ?? [])];
}
