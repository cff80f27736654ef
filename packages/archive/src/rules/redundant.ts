import { counted, formatSize } from "@modmend/plan/internal";
import { defineModRule, type Report, report, type Verdict } from "@modmend/rule";
import { symptomOf } from "../file-kinds.js";
import { gatherRedundancy, type RedundancyEvidence, type WholeFile } from "../gather-redundancy.js";
import { aboutFiles, firstFew } from "../wording.js";

/** Tells an author what a mod ships and need not, and what will go stale. None of it changes a status. */
export const redundant = /* @__PURE__ */ defineModRule({
  id: "archive/redundant",
  revision: 1,
  phase: "reports",
  summary: "Reports clutter, copies of the game's files, and whole tables and layouts that will go stale.",
  symptom: "appearance",
  repairs: false,
  covers: false,
  extensions: [],
  codes: {
    clutter: {
      message: "{size} is wasted on {files} that the game never reads: {paths}.",
      remedy: "Leave them out when you pack the mod.",
      impact: "none",
    },
    "game-copy": {
      message:
        "This is a copy of the game's file ({size}). It does nothing now, and will undo the game's next change to it.",
      remedy: "Leave it out.",
      impact: "none",
    },
    "more-copies": {
      message: "The same goes for another {files} ({size}): {paths}.",
      remedy: "Leave them out.",
      impact: "none",
    },
    "default-textures": {
      message: "The compiler bundled {files} that the game has already ({size}): {paths}.",
      remedy: "They do no harm, and can be left out.",
      severity: "info",
    },
    "whole-file": {
      message:
        "The mod replaces this whole {kind} ({size}){edits}. It will go stale when the game next changes the {kind}.",
      remedy: "Publish an exported copy, which records your edits so that they can be carried to later builds.",
      impact: "none",
    },
    "whole-file-exported": {
      message:
        "The mod replaces this whole {kind} ({size}){edits}. Its edit list lets modmend carry it to later builds.",
      remedy: "Build or export it again after a patch, for players who do not use modmend.",
      severity: "info",
    },
  },
  gather: gatherRedundancy,
  judge: judgeRedundancy,
});

/** Gives the size of whatever is wasted, and for a whole table or layout, how little of it the author changed. */
export function judgeRedundancy({ clutter, copies, defaults, whole, needs }: RedundancyEvidence): Verdict {
  const [shown, rest] = firstFew(copies);
  const largestFirst = clutter.toSorted((a, b) => b.size - a.size);
  const groups = Object.entries({ "more-copies": rest, clutter: largestFirst, "default-textures": defaults });
  return {
    findings: [
      ...whole.map(wholeFileFinding),
      ...shown.map(({ path, size }) => report("game-copy", { resource: path, size: formatSize(size) })),
      ...groups.flatMap(([code, files]) => (files.length > 0 ? report(code, aboutFiles(files)) : [])),
    ],
    skips: needs === undefined ? [] : [needs],
  };
}

function wholeFileFinding({ path, size, baseline, exported }: WholeFile): Report {
  const isLayout = path.endsWith(".vxml_c");
  const kind = isLayout ? "layout" : path.endsWith(".vdata_c") ? "table" : "sound event file";
  return report(exported ? "whole-file-exported" : "whole-file", {
    resource: path,
    kind,
    size: formatSize(size),
    edits: describeEdits(baseline, isLayout ? "edit" : "changed value"),
    found: baseline?.edits,
    symptom: symptomOf([path]),
  });
}

function describeEdits(baseline: WholeFile["baseline"], noun: string): string {
  if (baseline?.edits === undefined) return "";
  if (baseline.edits === 0) return " and changes nothing in it";
  return ` for ${baseline.state === "matched" ? "" : "at most "}${counted(baseline.edits, noun)}`;
}
