import { type Fingerprint, freezeEdits } from "@modmend/history";
import { thaw } from "@modmend/rule/internal";
import type { HudBaseline } from "./find-baseline.js";

const VERSION = "hud-baseline-1";

/** The memo of an approved baseline: a line of facts, then one edit list for each version. */
export function freezeBaseline({ builds, bases, provesDeletions }: HudBaseline, mod: Fingerprint): string {
  const facts = [VERSION, provesDeletions ? "deletions" : "no-deletions", ...builds].join(" ");
  return [facts, ...bases.map((base) => freezeEdits({ base, mod }))].join("\n");
}

/** Gives `undefined` for a memo that is damaged, newer, or for other content. */
export function thawBaseline(memo: string, mod: Fingerprint): HudBaseline | undefined {
  const [facts = "", ...lists] = memo.split("\n");
  const [version, deletions, ...builds] = facts.split(" ");
  const bases = lists.flatMap((list) => thaw(list, mod)?.base ?? []);
  if (version !== VERSION || bases.length === 0 || bases.length < lists.length) return undefined;
  return { state: "approximate", builds, bases, replayable: true, provesDeletions: deletions === "deletions" };
}
