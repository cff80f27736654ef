import * as z from "zod";
import { planSchema, receiptSchema } from "./plan.js";
import { checkReportSchema, fixReportSchema, statusReportSchema } from "./reports.js";
import { validateConfigSchema, validateReportSchema } from "./validation.js";

/** The JSON Schema of each document, by name. Later releases may add fields, so unknown ones are allowed. */
export function jsonSchemas(): Record<string, object> {
  const documents = {
    plan: planSchema,
    receipt: receiptSchema,
    check: checkReportSchema,
    fix: fixReportSchema,
    status: statusReportSchema,
    validate: validateReportSchema,
    "validate-config": validateConfigSchema,
  };
  return Object.fromEntries(
    Object.entries(documents).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input" })]),
  );
}
