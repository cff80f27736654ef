import { jsonSchemas } from "@modmend/plan";
import type { Generated } from "./generated-files.js";
import { ruleReference } from "./rule-reference.js";

const AT_TOP = ["plan", "receipt", "check", "fix", "status", "validate", "validate-config"];

/** The pages under docs/ that are made from the code. */
export function reference(): Generated {
  const schemas = Object.entries(jsonSchemas()).map(([name, schema]) => [
    `docs/schemas/${AT_TOP.includes(name) ? "" : "commands/"}${name}.json`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
  return { files: { "docs/rules.md": ruleReference(), ...Object.fromEntries(schemas) }, ownedFolder: "docs/schemas" };
}
