import { type Kv3Input, kv3 } from "@modmend/kv3";
import { referenceName } from "../compiled-path.js";
import type { Resource } from "../resource.js";
import { type ParameterTable, type ParameterValues, rowsOf, TABLE_KEYS } from "./material.js";

/** Sets the path that a material records as its own. */
export function withMaterialName(resource: Resource, path: string): Resource {
  return withMember(resource, "m_materialName", referenceName(path));
}

/** Sets a parameter where it stands, or adds it to the end of its table. A texture also joins the references. */
export function withParameter<T extends ParameterTable>(
  resource: Resource,
  table: T,
  name: string,
  value: ParameterValues[T],
): Resource {
  const keys = TABLE_KEYS[table];
  const rows = rowsOf(resource.kv3("DATA").object(), table);
  const stored = toStored(table, value);
  const edited = rows.map((row) => (row.string("m_name") === name ? row.with(keys.value, stored) : row));
  const isNew = rows.every((row) => row.string("m_name") !== name);
  const material = withMember(
    resource,
    keys.list,
    isNew ? [...rows, kv3.object({ m_name: name, [keys.value]: stored })] : edited,
  );
  return typeof value === "string" ? material.withReferences([value]) : material;
}

/** Removes a parameter from one table, if it is there. References stay as they are. */
export function withoutParameter(resource: Resource, table: ParameterTable, name: string): Resource {
  const rows = rowsOf(resource.kv3("DATA").object(), table);
  const kept = rows.filter((row) => row.string("m_name") !== name);
  return kept.length === rows.length ? resource : withMember(resource, TABLE_KEYS[table].list, kept);
}

function toStored(table: ParameterTable, value: ParameterValues[ParameterTable]): Kv3Input {
  if (typeof value === "string") return kv3.string(referenceName(value), "resource");
  if (typeof value === "number") return table === "floats" ? kv3.float(value) : value;
  return value instanceof Uint8Array ? value : value.map((component) => kv3.float(component));
}

function withMember(resource: Resource, key: string, value: Kv3Input): Resource {
  return resource.withBlock("DATA", resource.kv3("DATA").setIn([key], value));
}
