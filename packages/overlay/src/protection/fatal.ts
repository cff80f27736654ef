import type { Finding, Plan } from "@modmend/plan";

/** A mod's file that the engine is known to exit over. */
export interface FatalFile {
  mod: string;
  resource: string;
  /** The material that a model lacks. It is fatal only if the model draws with it. */
  material?: string | undefined;
}

type Results = Pick<Plan, "findings" | "repairs" | "blocked">;

/**
 * The engine exits over a layout that lacks a panel or cannot be loaded, its styles included, and over a model that is
 * drawn without a material. Any other crash risk is only suspected, and changes nothing.
 */
function isFatal({ rule, code, resource, impact, found = "", refusal }: Finding): boolean {
  if (impact !== "defect") return false;
  // The game may well read a format that is too new, or a file that is too large, for us.
  if (code === "unreadable") return /\.v(xml|css|mat)_c$/.test(resource) && !/^unsupported-|^limit-/.test(found);
  if (rule === "hud/missing-panel") return refusal === true;
  return ["hud/references include-missing", "model/references missing-material"].includes(`${rule} ${code}`);
}

/** Whether a repair takes such a fault out of the game. */
export function avertsExit({ rule, symptom }: Pick<Plan["repairs"][number], "rule" | "symptom">): boolean {
  return symptom === "crashRisk" && (rule.startsWith("hud/") || rule === "model/renamed-material");
}

/** The fatal files that a plan leaves. `asShipped`: those of mods whose repairs are not going to be applied. */
export function fatalFiles({ findings, repairs, blocked }: Results, { asShipped = false } = {}): FatalFile[] {
  return [
    ...findings.filter(isFatal).map(({ mod, resource, code, found }) => {
      return { mod, resource, material: code === "missing-material" ? found : undefined };
    }),
    ...[...blocked, ...(asShipped ? repairs : [])].filter(avertsExit).map(({ mod, resource }) => ({ mod, resource })),
  ];
}
