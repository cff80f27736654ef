import { type CatalogReport, catalogGame } from "../../catalog/catalog.js";
import { findPlace, type InstallOptions } from "../place.js";
import { gameFilesOf } from "../validate/open-game.js";

/** Settings of {@link catalog}. */
export interface CatalogOptions extends InstallOptions {
  /** Words that must all occur in a hero's id and name, or in a path. */
  query?: string | undefined;
}

/** Lists the installed game's heroes with their models, skeletons, graphs, materials and textures. Mods take no part. */
export async function catalog(options: CatalogOptions = {}): Promise<CatalogReport> {
  return catalogGame(await gameFilesOf(findPlace(options).install), options);
}
