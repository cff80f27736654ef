import { FormatError } from "@modmend/binary";
import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";

/** What each of a material's parameter tables holds. */
export interface ParameterValues {
  /** Whole numbers. Those named `F_…` are the shader's features. */
  ints: number;
  /** Single numbers. */
  floats: number;
  /** Four numbers each. */
  vectors: readonly number[];
  /** Texture references without `_c`, by slot. */
  textures: string;
  /** Compiled expressions. One overrides a static parameter of the same name. */
  expressions: Uint8Array;
  /** Compiled expressions that choose a texture. */
  textureExpressions: Uint8Array;
}

/** The name of one parameter table. */
export type ParameterTable = keyof ParameterValues;

/** One row of a parameter table. */
export interface MaterialParameter<T> {
  readonly name: string;
  readonly value: T;
}

/** A `.vmat_c` as plain data. Tables are lists in file order, because a faulty one can repeat a name. */
export interface Material {
  /** The path at compile time, which need not be the file's. */
  readonly name: string;
  /** Such as `pbr.vfx`. */
  readonly shader: string;
  /** Its parameters, by table. */
  readonly parameters: { readonly [T in ParameterTable]: readonly MaterialParameter<ParameterValues[T]>[] };
}

export const TABLE_KEYS = {
  ints: { list: "m_intParams", value: "m_nValue" },
  floats: { list: "m_floatParams", value: "m_flValue" },
  vectors: { list: "m_vectorParams", value: "m_value" },
  textures: { list: "m_textureParams", value: "m_pValue" },
  expressions: { list: "m_dynamicParams", value: "m_value" },
  textureExpressions: { list: "m_dynamicTextureParams", value: "m_value" },
} as const satisfies Record<ParameterTable, object>;

/** Reads a compiled material. Throws a `FormatError`, with the code `legacy-layout` for one from before KV3. */
export function readMaterial(resource: Resource): Material {
  if (resource.has("NTRO")) {
    const reason = "it is a material in the layout from before KV3. Recompile it";
    throw new FormatError("legacy-layout", { file: resource.file, reason });
  }
  const data = resource.kv3("DATA").object();
  const table = <T>(name: ParameterTable, read: (row: Kv3Object, key: string) => T) =>
    rowsOf(data, name).map((row) => ({ name: row.string("m_name"), value: read(row, TABLE_KEYS[name].value) }));
  return {
    name: data.string("m_materialName", ""),
    shader: data.string("m_shaderName"),
    parameters: {
      ints: table("ints", (row, key) => row.number(key)),
      floats: table("floats", (row, key) => row.number(key)),
      vectors: table("vectors", (row, key) => row.array(key).numbers()),
      textures: table("textures", (row, key) => row.string(key, "")),
      expressions: table("expressions", (row, key) => row.blob(key)),
      textureExpressions: table("textureExpressions", (row, key) => row.blob(key)),
    },
  };
}

/** The shader features that are on, with their values. An absent feature is 0, and so is not listed either way. */
export function enabledFeatures({ parameters }: Material): Record<string, number> {
  const enabled = parameters.ints.filter(({ name, value }) => name.startsWith("F_") && value !== 0);
  return Object.fromEntries(enabled.map(({ name, value }) => [name, value]));
}

/** The names that occur more than once within one table. Which of the values the game takes is unknown. */
export function repeatedParameters({ parameters }: Material): string[] {
  const repeated = new Set<string>();
  for (const table of Object.values(parameters)) {
    const seen = new Set<string>();
    for (const { name } of table) (seen.has(name) ? repeated : seen).add(name);
  }
  return [...repeated];
}

export function rowsOf(data: Kv3Object, table: ParameterTable): readonly Kv3Object[] {
  return data.optionalArray(TABLE_KEYS[table].list)?.objects() ?? [];
}
