import { type Resource, referenceName, resourceId } from "@modmend/resource";
import { enabledFeatures, type Material, readMaterial, repeatedParameters } from "@modmend/resource/material";
import { defineFact } from "@modmend/rule";

/** What a material asks of its shader, without any of its values. */
export interface MaterialInterface {
  /** In lower case. */
  readonly shader: string;
  /** The features that are on. */
  readonly features: Readonly<Record<string, number>>;
  /** The names of its texture slots. */
  readonly slots: readonly string[];
  /** The names that one of its tables holds more than once. */
  readonly repeated: readonly string[];
}

/** A texture that a material needs. */
export interface TextureUse {
  /** The reference, in normal form and without `_c`. */
  readonly texture: string;
  /** The slots that hold it. None when only the list of references names it. */
  readonly slots: readonly string[];
}

/** Summarises a material for {@link judgeMaterialInterface}. */
export function interfaceOf(material: Material): MaterialInterface {
  return {
    shader: material.shader.toLowerCase(),
    features: enabledFeatures(material),
    slots: [...new Set(material.parameters.textures.map(({ name }) => name))],
    repeated: repeatedParameters(material),
  };
}

/** Materials from before KV3 still load, but only their references can be read. */
export function readMaterialUnlessLegacy(resource: Resource): Material | undefined {
  return resource.has("NTRO") ? undefined : readMaterial(resource);
}

/** Lists the textures that a compiled material needs, each once. */
export function texturesOf(resource: Resource): TextureUse[] {
  const slotsByTexture = new Map(resource.references().map(({ name }) => [referenceName(name), new Set<string>()]));
  for (const { name, value } of readMaterialUnlessLegacy(resource)?.parameters.textures ?? []) {
    const texture = referenceName(value);
    slotsByTexture.set(texture, (slotsByTexture.get(texture) ?? new Set<string>()).add(name));
  }
  // Neither an empty reference nor one with a `#` names a file.
  const uses = [...slotsByTexture].filter(([texture]) => texture !== "" && !texture.includes("#"));
  return uses.map(([texture, slots]) => ({ texture, slots: [...slots] }));
}

/** Stands for a texture's long name in baseline files. It only has to differ from the rest of one material's. */
export function shortId(texture: string): number {
  return Number(BigInt.asUintN(32, resourceId(texture)));
}

export const materialSummary = defineFact({
  id: "material/summary-1",
  appliesTo: (path) => path.endsWith(".vmat_c"),
  async extract(file) {
    const resource = await file.resource();
    const material = readMaterialUnlessLegacy(resource);
    return {
      interface: material ? interfaceOf(material) : null,
      textures: texturesOf(resource).map(({ texture }) => shortId(texture)),
    };
  },
});
