import * as z from "zod";
import { findingSchema } from "../finding.js";
import { build, notes, runtime, schemaVersion, strings } from "./fields.js";

const rigReferenceSchema = z.object({
  model: z.string().describe("Its game path, or the file that was given."),
  foundBy: z
    .enum(["path", "relocation", "against"])
    .describe("path: the game's model at the same path. relocation: today's model of the hero that once used it."),
  hero: z.string().nullable().describe("The id of the hero that plays as it."),
});
/** The model that another is judged against. */
export type RigReference = z.infer<typeof rigReferenceSchema>;

const number = z.number();
const counts = z
  .object({
    vertices: number,
    triangles: number,
    bones: number,
    lods: number,
    closedShells: number,
    openShells: number,
  })
  .describe("Geometry is counted at LOD 0, in the meshes that are shown by default.");
const measures = z.object({ bindError: number, offset: number, stretch: number, silhouette: number });
const about = z.object({ path: z.string(), reference: rigReferenceSchema.nullable() });

const modelDiagnosisSchema = z.union([
  about.extend({
    verdict: z.enum(["pass", "defect", "notMeasurable"]),
    reason: z.string().optional().describe("Why the model could not be posed."),
    findings: z.array(findingSchema.omit({ mod: true, resource: true })),
    skipped: z.array(z.object({ rule: z.string(), needs: z.string() })),
    counts,
    referenceCounts: counts.optional(),
    poses: z.object({
      source: z.enum(["clips", "testPoses"]),
      scored: strings,
      rejected: strings.describe("The poses that even the control did not survive."),
    }),
    bones: z.array(
      measures.extend({
        name: z.string(),
        index: number,
        share: number.describe("Its share of the surface, by weight."),
        limits: measures,
        score: number.describe("The measure that is nearest to its limit, over that limit. Above 1 is a finding."),
      }),
    ),
  }),
  about.extend({ verdict: z.literal("invalid"), reason: z.string() }),
]);
/** One model's diagnosis, or why it could not be read. */
export type ModelDiagnosis = z.infer<typeof modelDiagnosisSchema>;

export const rigReportSchema = z.object({
  schemaVersion,
  runtime,
  verdict: z.enum(["pass", "defect", "notMeasurable", "invalid"]).describe("The worst of the models'."),
  name: z.string().describe("The variant's label."),
  build,
  models: z.array(modelDiagnosisSchema),
  glb: z.string().nullable().describe("The file that was written."),
  notes,
});
/** The result of `rig`. It is a filter before a test in the game. */
export type RigReport = z.infer<typeof rigReportSchema>;
