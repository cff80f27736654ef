import { folderOf, groupBy } from "@modmend/binary/internal";
import { walkKv3 } from "@modmend/kv3";
import { possessive } from "@modmend/plan/internal";
import { type Context, defineFact, type Fact } from "@modmend/rule";
import {
  ABILITIES,
  displayName,
  gameFactIfReadable,
  HEROES,
  type Mentions,
  mentionsOfModSounds,
} from "@modmend/rule/internal";
import { heroesFact, heroFolderOf, namesOf } from "./hero-folders.js";
import { mentionsInTables } from "./left-behind.js";

/** What more rows than this use belongs to none of them. */
const MOST_ROWS = 3;
const AREAS: readonly (readonly [RegExp, string])[] = [
  [/^sounds\/vo\//, "voice lines"],
  [/^sounds\/music\//, "music"],
  [/^sounds\/hit_indicators\//, "hit markers"],
  [/^sounds\/ui\/|^panorama\//, "the interface"],
  [/^sounds\/mods\/|^particles\/upgrades\//, "items"],
  [/^sounds\/ambient\//, "the city"],
  [/^(?:sounds|particles)\/npc|^models\/npc/, "troopers and objectives"],
  [/^sounds\/player\//, "every hero"],
];

/** Pairs of a name, in lower case, and a row that uses it. */
type Uses = readonly (readonly [name: string, row: string])[];

/** The sound events that each ability or hero names, and the abilities that each hero has. */
export const rowUsesFact = /* @__PURE__ */ defineFact<Uses>({
  id: "row-uses-1",
  appliesTo: (path) => path === ABILITIES || path === HEROES,
  async extract(file) {
    const uses: [string, string][] = [];
    walkKv3((await file.resource()).kv3("DATA"), {
      only: [{ text: (text) => /^[\w.]+\.\w+$/.test(text) }, { key: (key) => key.startsWith("ESlot_") }],
      enter(cursor) {
        if (typeof cursor.value === "string") uses.push([cursor.value.toLowerCase(), String(cursor.path()[0])]);
      },
    });
    return uses;
  },
});

/** What a mod's sounds, textures or particle systems belong to, in a player's words. The most frequent come first. */
export async function describeUse(context: Context, mod: string, paths: readonly string[]): Promise<string[]> {
  const sounds = paths.some((path) => path.endsWith(".vsnd_c"));
  const places = await (sounds ? context.shared(mentionsOfModSounds, mod) : placesInTables(context, paths));
  const labels: string[] = [];
  for (const path of paths) {
    const owners = (places.get(path) ?? []).map(({ owner }) => owner);
    const isVoice = path.startsWith("sounds/vo/");
    const rows = isVoice ? [] : sounds ? await rowsUsing(context, owners) : [...new Set(owners)];
    const named = rows.length > MOST_ROWS ? [] : await Promise.all(rows.map((row) => context.shared(describeRow, row)));
    const label = named.find(Boolean) ?? (await context.shared(describeFolder, folderOf(path)));
    if (label) labels.push(label);
  }
  const ranked = [...groupBy(labels, String)].sort(([, a], [, b]) => b.length - a.length).map(([label]) => label);
  // "Haze's Sleep Dagger and Haze" would say nothing more.
  return ranked.map((label) =>
    ranked.some((it) => it.startsWith(`${possessive(label)} `)) ? `more of ${possessive(label)}` : label,
  );
}

/** A material's textures are in no table. */
function placesInTables(context: Context, paths: readonly string[]): Promise<Mentions> {
  return mentionsInTables(
    context,
    paths.filter((path) => /^panorama\/|\.vpcf_c$/.test(path)),
  );
}

async function rowsUsing(context: Context, names: readonly string[]): Promise<string[]> {
  const users = await context.shared(usersByName);
  return [...new Set(names.flatMap((name) => users.get(name.toLowerCase()) ?? []).map(([, row]) => row))];
}

async function usersByName(context: Context) {
  const uses = [
    ...(await optionalFact(context, rowUsesFact, ABILITIES)),
    ...(await optionalFact(context, rowUsesFact, HEROES)),
  ];
  return groupBy(uses, ([name]) => name);
}

/** These only word a result, so a game that lacks them is judged all the same. */
async function optionalFact<T>(
  context: Pick<Context, "game">,
  fact: Fact<readonly T[]>,
  path: string,
): Promise<readonly T[]> {
  return (await gameFactIfReadable(context, fact, path)) ?? [];
}

async function describeRow(context: Context, row: string): Promise<string | undefined> {
  const name = row.startsWith("citadel_weapon_") ? "weapon" : await nameOfRow(context, row);
  const heroes = (await rowsUsing(context, [row])).filter((user) => user.startsWith("hero_"));
  // Unfinished heroes borrow the abilities of finished ones, which come before them in the table.
  const hero = heroes.length <= MOST_ROWS && heroes[0] ? await displayName(context.game, "hero", heroes[0]) : undefined;
  if (name && hero) return `${possessive(hero)} ${name}`;
  return name === "weapon" ? undefined : name;
}

async function nameOfRow({ game }: Context, row: string): Promise<string | undefined> {
  if (row.startsWith("hero_")) return displayName(game, "hero", row);
  return (await displayName(game, "ability", row)) ?? displayName(game, "item", row);
}

async function describeFolder(context: Context, folder: string): Promise<string | undefined> {
  const hero = await heroOfFolder(context, folder);
  if (hero) return folder.startsWith("sounds/vo/") ? `${possessive(hero)} voice` : hero;
  return areaOfFolder(folder);
}

export function areaOfFolder(folder: string): string | undefined {
  return AREAS.find(([pattern]) => pattern.test(folder))?.[1];
}

export async function heroOfFolder(context: Pick<Context, "game">, folder: string): Promise<string | undefined> {
  const heroes = await optionalFact(context, heroesFact, HEROES);
  const artFolder = heroFolderOf(folder);
  const owner = artFolder && heroes.find(({ model }) => model.startsWith(artFolder));
  if (owner) return displayName(context.game, "hero", owner.row);
  const word = folder.split("/")[2] ?? "";
  for (const hero of word === "" ? [] : heroes) {
    const name = await displayName(context.game, "hero", hero.row);
    if (name && [...namesOf(hero), name.toLowerCase().replace(/\W/g, "")].includes(word)) return name;
  }
  return undefined;
}
