import * as z from "zod";
import { baselineSchema, editSchema } from "./baseline.js";
import { blockedSchema, findingSchema, repairSchema, skipSchema } from "./finding.js";
import { reviewItemSchema } from "./review.js";

/** Validates a {@link Checked}. */
export const checkedSchema = z.object({
  rule: z.string(),
  mod: z.string(),
  resources: z.number().describe("How many of the mod's files the rule judged."),
  covers: z.boolean().describe("False for rules about packaging, which say nothing of whether a mod works."),
});
/** A rule that ran on a mod. */
export type Checked = z.infer<typeof checkedSchema>;

/** Validates a {@link Plan}. */
export const planSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested").describe("Repairs are proved on files. Nothing here ran in the game."),
  build: z.string().nullable(),
  fingerprint: z.string().describe("Changes when anything that the plan rests on does, apart from review answers."),
  mods: z.array(z.object({ id: z.string(), name: z.string(), fixed: z.boolean() })),
  repairs: z.array(repairSchema),
  blocked: z.array(blockedSchema),
  protections: z
    .array(z.object({ mod: z.string(), resources: z.array(z.string()), message: z.string() }))
    .optional()
    .describe("The game's own files, put over a mod's that would make the game exit. They are no repairs."),
  findings: z.array(findingSchema),
  skipped: z.array(skipSchema),
  checked: z.array(checkedSchema),
  shadowed: z
    .array(z.object({ mod: z.string(), resource: z.string(), by: z.string() }))
    .describe("Files of fixed mods that were not judged, because an earlier mod supplies the path."),
  baselines: z.array(baselineSchema),
  edits: z.array(editSchema),
  review: z.array(reviewItemSchema),
  gameFaults: z
    .array(z.object({ resource: z.string(), newerFormat: z.boolean(), message: z.string() }))
    .describe("Game files that could not be read. No mod is to blame for them."),
  outputs: z.array(
    z.object({ path: z.string(), size: z.number(), sha256: z.string(), editList: z.string().optional() }),
  ),
  reads: z.record(z.string(), z.string()).describe("Everything that was looked up, with a stamp of the answer."),
});
/** What the rules found in a set of mods, and what they would write. It is plain data. */
export type Plan = z.infer<typeof planSchema>;

/** Validates a {@link Receipt}. */
export const receiptSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested"),
  overlay: z.object({ size: z.number(), sha256: z.string() }),
  profile: z.string(),
  archives: z
    .array(z.object({ mod: z.string(), file: z.string(), content: z.string(), fixed: z.boolean() }))
    .describe("The enabled archives, in load order."),
  rules: z.record(z.string(), z.number()).describe("The revision of each rule."),
  inputs: z.string().describe("A digest of the archives, choices, answers and rules that the plan was made from."),
  plan: planSchema,
});
/** The record beside an overlay: what it was made from, and what it holds. */
export type Receipt = z.infer<typeof receiptSchema>;
