import { jsonSchemas } from "@modmend/plan";
import type { Generated } from "./generated-files.js";
import { ruleReference } from "./rule-reference.js";

/** The pages under docs/ that are made from the code. */
export function reference(): Generated {
  const schemas = Object.entries(jsonSchemas()).map(([name, schema]) => [
    `docs/schemas/${name}.json`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
  return { files: { "docs/rules.md": ruleReference(), ...Object.fromEntries(schemas) }, ownedFolder: "docs/schemas" };
}
