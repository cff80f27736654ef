import type { Finding, ModVerdict, Plan } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { BuiltVariant } from "@modmend/source/internal";
import { SOURCE_RULE } from "./own-findings.js";

/** What a verdict says of a folder that was compiled. Its scripts and notes are not part of the mod. */
export function sourceOrigin({ compiled, nameOf }: BuiltVariant): Pick<ModVerdict, "sources" | "otherFiles" | "notes"> {
  const message = `This is a source folder. It is judged as it builds, with ${counted(compiled.size, "file")} compiled: publish the build, and not the folder.`;
  const sources = Object.fromEntries([...compiled].map(([path, it]) => [path, nameOf(it.sources[0])]));
  return { sources, otherFiles: [], notes: [{ code: "compiled-from-source", message }] };
}

/** An error for each source that does not compile, and a skip for each file of edits that has no game to apply them to. */
export function sourceResults(built: BuiltVariant | undefined, mod: string): Pick<Plan, "findings" | "skipped"> {
  const findings: Finding[] = [];
  const skipped: Plan["skipped"] = [];
  for (const { code, file, line, message } of built?.faults ?? []) {
    const about = { rule: SOURCE_RULE, mod, resource: file };
    if (code === "needs-game") skipped.push({ ...about, needs: "the installed game", repairs: false, decisive: true });
    else {
      findings.push({
        ...about,
        code: code === "cannot-compile" ? code : "invalid-source",
        severity: "error",
        ...(line !== null && { place: `line ${line}` }),
        message: `This source gives no file: ${message}.`,
        found: code,
        remedy: "The mod cannot be built until that is put right.",
        impact: "defect",
      });
    }
  }
  return { findings, skipped };
}
