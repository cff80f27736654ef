import { FormatError, sha256Hex } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { compiledPath } from "@modmend/resource";
import { readMaterial, sameTexture } from "@modmend/resource/material";
import { readModel } from "@modmend/resource/model";
import type { Context, Fact, ModContext } from "@modmend/rule";
import { known } from "@modmend/rule";
import type { ContentFile, Provider } from "@modmend/rule/internal";
import { texturesOf } from "../material-summary.js";
import type { AuthoredMaterial, Claim, RecipeEvidence, StockFile, UnitFields } from "./evidence.js";
import { drawnMaterials } from "./models.js";
import { generatedPaths, type MaterialRecipe, outputFolder } from "./recipe.js";
import { modelPaths, usesRetiredModel } from "./units.js";

export interface RecipeFacts {
  readonly units: Fact<UnitFields>;
  readonly sourceHash: Fact<string>;
}

export async function gatherRecipe(
  recipe: MaterialRecipe,
  facts: RecipeFacts,
  context: ModContext,
): Promise<RecipeEvidence | undefined> {
  const winners = recipe.roles.flatMap(({ source }) => context.providers(source)[0] ?? []);
  const own = winners.filter(({ mod }) => mod.id === context.mod.id);
  if (await areStockCopies(own, facts, context)) return undefined;
  const units = known(await context.game.fact(facts.units, recipe.unitTable)) ?? {};
  if (usesRetiredModel(recipe, units)) return undefined;

  const authored = await Promise.all(winners.map(readAuthored));
  const models = modelPaths(recipe, units);
  const outputs = [...models, ...generatedPaths(recipe, outputFolder(recipe, authored))];
  // An exported copy of the mod holds the repair already.
  if (outputs.every((path) => context.providers(path).some(({ mod }) => mod.id === context.mod.id))) return undefined;

  const stock = await gatherStock(recipe, models, context);
  const drawn = models
    .flatMap((path) => stock.get(path)?.resource ?? [])
    .flatMap((resource) => drawnMaterials(readModel(resource)).map(compiledPath));
  const unresolved = new Set(drawn.filter((path) => !known(context.exists(path))));
  return { authored, units, stock, unresolved, claims: new Map(outputs.flatMap((path) => claimOn(path, context))) };
}

/** Also true for an empty list, as when other mods hide all of this mod's files. */
async function areStockCopies(files: readonly Provider[], facts: RecipeFacts, { game }: Context): Promise<boolean> {
  for (const file of files) {
    if (known(await game.fact(facts.sourceHash, file.path)) !== sha256Hex(await file.bytes())) return false;
  }
  return true;
}

async function readAuthored(file: Provider): Promise<AuthoredMaterial> {
  const material = readMaterial(await file.resource());
  return { path: file.path, archive: file.archive.label, sha256: sha256Hex(await file.bytes()), material };
}

async function gatherStock({ unitTable, targets }: MaterialRecipe, models: readonly string[], context: Context) {
  const stock = new Map<string, StockFile>();
  const add = async (path: string, { edited }: { edited: boolean }) => {
    if (stock.has(path) || !known(context.game.has(path))) return;
    const file = context.game.file(path);
    const own = file.state === "present" ? file.value : undefined;
    const changedBy = own && (await whoChanges(own, context));
    stock.set(path, { changedBy, resource: edited ? await own?.resource() : undefined });
  };
  await add(unitTable, { edited: false });
  for (const path of [...models, ...targets.map(({ material }) => material)]) await add(path, { edited: true });
  for (const { material, textures = {} } of targets) {
    const resource = stock.get(material)?.resource;
    const named = resource ? texturesOf(resource).map(({ texture }) => compiledPath(texture)) : [];
    for (const path of [...named, ...Object.values(textures)]) await add(path, { edited: false });
  }
  return stock;
}

async function whoChanges(own: ContentFile, context: Context): Promise<string | undefined> {
  const effective = known(context.effective(own.path));
  if (!effective || effective.source === "game" || (await isSameContent(own, effective))) return undefined;
  return context.providers(own.path)[0]?.mod.name ?? "another repair";
}

async function isSameContent(own: ContentFile, other: ContentFile): Promise<boolean> {
  try {
    if (equalBytes(await own.bytes(), await other.bytes())) return true;
    return own.path.endsWith(".vtex_c") && sameTexture(await own.resource(), await other.resource());
  } catch (error) {
    // A mod's damaged copy counts as a change to the file. A damaged game file does not.
    if (error instanceof FormatError && error.file !== own.label) return false;
    throw error;
  }
}

function claimOn(path: string, context: Context): [string, Claim][] {
  const protector = context.protectedBy(path);
  if (protector) return [[path, { kind: "protected", by: protector.name }]];
  const [provider] = context.providers(path);
  if (provider) return [[path, { kind: "provided", by: provider.mod.name }]];
  const effective = context.effective(path);
  return effective.state === "present" && effective.value.source === "repair" ? [[path, { kind: "repaired" }]] : [];
}
