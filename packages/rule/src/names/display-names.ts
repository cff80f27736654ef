import { ifReadable } from "@modmend/binary/internal";
import { kv1Block, parseKv1 } from "@modmend/kv1";
import type { GameView } from "../context.js";
import type { Evidence } from "../evidence.js";
import { defineFact } from "../fact.js";

const textFile = (group: string) => `resource/localization/${group}/${group}_english.txt`;

/** Newest first: hero and item names were in `citadel_gc` until build 5747. */
const FILES = {
  hero: ["citadel_gc_hero_names", "citadel_gc"],
  item: ["citadel_gc_mod_names", "citadel_gc"],
  ability: ["citadel_heroes"],
  stat: ["citadel_attributes"],
} as const;

/** A file's texts by lower-case key, without the `:n` that marks a name. */
export const displayNamesFact = /* @__PURE__ */ defineFact<readonly (readonly [string, string])[]>({
  id: "display-names-1",
  // Only a player's questions name a stat, so a baseline file does without those names.
  appliesTo: (path) => [...FILES.hero, ...FILES.item, ...FILES.ability].some((group) => textFile(group) === path),
  async extract(file) {
    const tokens = kv1Block(parseKv1(await file.bytes(), { file: file.label }), "lang", "Tokens")?.entries ?? [];
    return tokens.flatMap((it) =>
      it.kind === "pair" ? [[it.key.toLowerCase().replace(/:n$/, ""), it.value] as const] : [],
    );
  },
});

/**
 * What the game's English text calls a row of the hero or ability table: `Lady Geist` for `hero_ghost`. A name is never
 * worth a failed check, so it is `undefined` when the text is absent, unknown or damaged.
 */
export async function displayName(
  game: Pick<GameView, "fact">,
  kind: keyof typeof FILES,
  row: string,
): Promise<string | undefined> {
  const wanted = row.toLowerCase();
  for (const group of FILES[kind]) {
    const names = await unlessDamaged(game.fact(displayNamesFact, textFile(group)));
    const name = names?.find(([key]) => key === wanted)?.[1];
    if (name) return name;
  }
  return undefined;
}

export async function unlessDamaged<T>(reading: Promise<Evidence<T>>): Promise<T | undefined> {
  return ifReadable(async () => {
    const evidence = await reading;
    return evidence.state === "present" ? evidence.value : undefined;
  });
}
