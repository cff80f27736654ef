import { sha256Hex } from "@modmend/binary";

/** One look of a unit, such as its team's, and the retired material that gave it. */
export interface RecipeRole {
  /** Names the generated material. */
  readonly name: string;
  /** The compiled path of the retired material, which a mod replaces. */
  readonly source: string;
  /** The field of a unit's row that names the material group for this role. */
  readonly groupField: string;
}

/** One of today's materials that took over from the retired ones. */
export interface RecipeTarget {
  /** Names the folder of its generated materials. */
  readonly name: string;
  /** Its compiled path. */
  readonly material: string;
  /** The rows of the unit table whose models draw it. */
  readonly units: readonly string[];
  /** The field of those rows that names the model. */
  readonly modelField: string;
  /** Whether other parts share the material, so that only the recipe's mesh groups may take the new ones. */
  readonly isolate: boolean;
  /** Game textures to put in the generated materials: compiled paths by slot. */
  readonly textures?: Readonly<Record<string, string>>;
}

/** A reviewed correspondence between retired materials and today's, as plain data. */
export interface MaterialRecipe {
  /** The id of its rule. */
  readonly id: string;
  /** Raise it whenever the recipe's results change. */
  readonly revision: number;
  /** One sentence on what it does. */
  readonly summary: string;
  /** What the player is told once it is applied. */
  readonly message: string;
  /** The compiled path of the table that names the units' models and material groups. */
  readonly unitTable: string;
  /** The model that drew the retired materials, and the field that named it. While it is in use, mods need no help. */
  readonly retired: { readonly modelField: string; readonly model: string };
  /** A mod must supply all of these, in one archive. */
  readonly roles: readonly RecipeRole[];
  /** Each gets one generated material for each role. */
  readonly targets: readonly RecipeTarget[];
  /** The shader that both sides must use. */
  readonly shader: string;
  /** The features that both sides must have. */
  readonly features: Readonly<Record<string, number>>;
  /** The parameters that are carried over. Nothing else of the author's material is. */
  readonly carried: readonly { readonly table: "floats" | "vectors"; readonly name: string }[];
  /** Parameters that the author must not have animated, as only a static value is carried. */
  readonly mustBeStatic: readonly string[];
  /** Today's expressions that would override the carried values, and are removed. */
  readonly removedExpressions: readonly string[];
  /** The mesh groups to isolate, and the others with their prefix that are known. Any further one was never reviewed. */
  readonly meshGroups: {
    readonly prefix: string;
    readonly isolated: readonly string[];
    readonly leftAlone: readonly string[];
  };
}

/** The name of a model's first material group, and of the unchanged material that isolated meshes draw. */
export const DEFAULT = "default";

/** The folder for one mod's generated materials. Equal authored files give the same one, whatever the mod is called. */
export function outputFolder(recipe: MaterialRecipe, authored: readonly { path: string; sha256: string }[]): string {
  const hash = sha256Hex([recipe.id, ...authored.flatMap(({ path, sha256 }) => [path, sha256])].join("\n"));
  return `modmend/materials/${hash.slice(0, 32)}`;
}

export function generatedPath(folder: string, target: RecipeTarget, role: string): string {
  return `${folder}/${target.name}/${role}.vmat_c`;
}

export function generatedPaths({ targets, roles }: MaterialRecipe, folder: string): string[] {
  return targets.flatMap((target) => {
    const names = [...roles.map(({ name }) => name), ...(target.isolate ? [DEFAULT] : [])];
    return names.map((name) => generatedPath(folder, target, name));
  });
}
