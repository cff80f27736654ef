import { historyAdaptersOf } from "@modmend/rule/internal";
import { playerRules } from "@modmend/toolkit";

export const BUNDLED_ADAPTERS = historyAdaptersOf(playerRules);

/** What fits in the bundle. Whatever is left out is still observed and imported locally. */
const BUNDLED = [
  /\.(?:vdata|vsndevts)_c$/,
  // A translation is matched against the English history.
  /_english\.txt$/,
  // The layouts and sheets that published interface mods replace.
  /\/(?:base_hud|citadel_hud|hud|unit_status|ability_hud|citadel_base|citadel_hero_stats|citadel_ui_modified)[^/]*\.vxml_c$/,
  /\/(?:citadel_db_page_(?:learn|news|profile|training)|citadel_popup_global_leaderboard|popup_settings|profile_card)\.vxml_c$/,
  /^panorama\/styles\/(?:citadel_hud_top_bar|hud|hud_health|unit_status)\.vcss_c$/,
];

export function isBundled(resource: string): boolean {
  return BUNDLED.some((pattern) => pattern.test(resource));
}
