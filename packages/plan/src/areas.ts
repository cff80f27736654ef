import { capitalised } from "./words.js";

/** The first that fits counts. */
const INTERFACE: readonly (readonly [RegExp, string])[] = [
  [/top_bar|team_status/, "the top bar"],
  [/shop|quickbuy|hero_builds|build_/, "the shop"],
  [/minimap|objectives_map|map_ping/, "the minimap"],
  [/health|unit_status|shields/, "the health bars"],
  [/element_gun|crosshair|weapon_clip/, "the crosshair"],
  [/tooltip/, "the tooltips"],
  [/stats?_|_stats|modified_/, "the stats panels"],
  [/abilit|castbar/, "the ability icons"],
  [/modifier|status_effect/, "the status icons"],
  [/mod_icon|active_mods|mods_purchased|images\/(?:items|upgrades)\//, "the item icons"],
  [/data_feed|kill_hype/, "the kill feed"],
  [/damage|event_indicator/, "the damage numbers"],
  [/chat/, "the chat"],
  [/post_game|match_details|match_end|scoreboard/, "the scoreboard"],
  [/hero_testing/, "the sandbox menu"],
  [/settings|escape_menu|paused/, "the settings menus"],
  [/db_|dashboard|popup|profile|leaderboard|party|friend|loading|splash/, "the main menu"],
  [/hud/, "the HUD"],
];

const OTHERS: readonly (readonly [RegExp, string])[] = [
  [/^scripts\/heroes\./, "heroes"],
  [/^scripts\/abilities\./, "abilities and items"],
  [/^scripts\/npc_units\./, "troopers and objectives"],
  [/^scripts\/modifiers\./, "buffs and debuffs"],
  [/^scripts\/misc\./, "pickups and props"],
  [/^scripts\/generic_data\./, "general settings"],
  [/^scripts\/ping_/, "pings"],
  [/\.vdata(?:_c)?$/, "game settings"],
  [/^sound\w*\/(?:vo\/|.*_vo)/, "voice lines"],
  [/^sound\w*\/music/, "music"],
  [/^sound/, "sounds"],
  [/\.vpcf(?:_c)?$/, "effects"],
  [/\.v(?:nm\w+|anim|agrp|anmgrph)(?:_c)?$/, "animations"],
  [/\.v(?:mdl|mesh)(?:_c)?$/, "models"],
  [/\.v(?:mat|tex)(?:_c)?$/, "textures"],
];

/** Steam's names for languages, where they are not the English ones. */
const LANGUAGES = new Map([
  ["schinese", "Chinese"],
  ["tchinese", "Chinese"],
  ["koreana", "Korean"],
  ["brazilian", "Portuguese"],
  ["latam", "Spanish"],
]);

/** The part of the game that a file belongs to, as a player calls it: `the top bar`, `Turkish text`. */
export function areaOf(path: string): string {
  const language = /^resource\/.*_([a-z]+)\.txt$/.exec(path)?.[1];
  if (language) return `${LANGUAGES.get(language) ?? capitalised(language)} text`;
  const [areas, rest] = path.startsWith("panorama/") ? [INTERFACE, "the interface"] : [OTHERS, "other files"];
  return areas.find(([pattern]) => pattern.test(path))?.[1] ?? rest;
}

/** The parts of the game that some files belong to, each once. Those with the most files come first. */
export function areasOf(entries: readonly { resource: string; displayName?: string | undefined }[]): string[] {
  const counts = new Map<string, number>();
  for (const { resource, displayName } of entries) {
    // A list would otherwise read "heroes and abilities and items".
    for (const area of displayName === undefined ? areaOf(resource).split(" and ") : [displayName]) {
      counts.set(area, (counts.get(area) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([area]) => area);
}
