import type { RigFileOptions } from "@modmend/authoring/node/internal";
import type { RigReport } from "@modmend/plan";
import type { ModelDiagnosis } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNotes } from "../render/notes.js";
import { table, wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { type InputFlags, inputOptions, withInput } from "./diff-options.js";

type Flags = InputFlags & Pick<RigFileOptions, "model" | "against" | "glb">;
type Measured = Exclude<ModelDiagnosis, { verdict: "invalid" }>;

const VERDICTS = {
  pass: { label: "Pass", color: "green", exitCode: EXIT.ran },
  defect: { label: "Defect", color: "red", exitCode: EXIT.errorsFound },
  notMeasurable: { label: "Not measurable", color: "yellow", exitCode: EXIT.couldNotRun },
  invalid: { label: "Invalid", color: "red", exitCode: EXIT.couldNotRun },
} as const;
const LISTED_FINDINGS = 20;

export function addRigCommand(program: Command, terminal: Terminal): void {
  withInput(program.command("rig"))
    .description("diagnose a model's weights, bind pose, deformation and geometry")
    .option("--against <model>", "a .vmdl_c file, a game path or a hero (default: the hero that it replaces)")
    .option("--model <path>", "which model of the mod (default: those that replace a hero, or else all)")
    .option("--glb <file>", "write the skinned model for Blender")
    .addHelpText("after", "\nExits 0 for a pass, 1 for a defect, and 2 when a model is invalid or not measurable.")
    .action(async (input: string, flags: Flags, command: Command) => {
      const report = await (await loadToolkit()).rig({ ...(await inputOptions(input, command, terminal)), ...flags });
      terminal.result(report, renderRig);
      terminal.exitCode = VERDICTS[report.verdict].exitCode;
    });
}

function renderRig({ models, glb, notes }: RigReport, style: Style): string {
  return paragraphs(
    ...models.map((model) => renderModel(model, style)),
    renderNotes(notes, style),
    glb !== null && `Wrote ${plain(glb)}.`,
    "This is a filter before an in-game test, and no substitute for one.",
  );
}

function renderModel(model: ModelDiagnosis, style: Style): string {
  const { label, color } = VERDICTS[model.verdict];
  const say = (text: string) => wrap(plain(text), style.width, "  ");
  const head = [`${style.colors[color](`${label}:`)} ${style.colors.bold(plain(model.path))}`];
  if (model.reason) head.push(say(model.reason));
  if (model.verdict === "invalid") return head.join("\n");
  const findings = model.findings.map(({ severity, rule, code, message, nearest, remedy }) =>
    plain(`${severity} [${rule}: ${code}] ${message}${nearest ? ` Nearest: ${nearest.join(", ")}.` : ""} ${remedy}`),
  );
  const skipped = [...new Set(model.skipped.map(({ needs }) => needs))].map((needs) => {
    const rules = model.skipped.filter((it) => it.needs === needs).map(({ rule }) => rule);
    return say(`Checked only in part, for want of ${needs}: ${rules.join(", ")}.`);
  });
  return paragraphs(
    [...head, say(describeReference(model)), say(describePoses(model)), ...skipped].join("\n"),
    renderCounts(model, style),
    bullets(findings, style, LISTED_FINDINGS),
  );
}

function describeReference({ reference }: Measured): string {
  if (!reference) return "Compared with no other model. Add --against MODEL, or --game for the hero that it replaces.";
  const moved = reference.foundBy === "relocation" ? ", to which the game has moved it" : "";
  return `Compared with ${reference.model}${reference.hero ? ` (${reference.hero})` : ""}${moved}.`;
}

function describePoses({ poses: { source, scored, rejected } }: Measured): string {
  const dropped = rejected.length > 0 ? `; ${rejected.length} more distorted the control, and did not count` : "";
  return `Posed in ${source === "clips" ? `${counted(scored.length, "frame")} of clips` : counted(scored.length, "built pose")}${dropped}.`;
}

function renderCounts({ counts, referenceCounts }: Measured, { width }: Style): string {
  const row = (title: string, it: Measured["counts"]) => [
    `  ${title}`,
    ...[it.vertices, it.triangles, it.bones, it.lods, it.closedShells, it.openShells].map(String),
  ];
  const heading = ["", "Vertices", "Triangles", "Bones", "LODs", "Closed shells", "Open (not scored)"];
  return table(
    [heading, row("This model", counts), ...(referenceCounts ? [row("Reference", referenceCounts)] : [])],
    width,
  );
}
