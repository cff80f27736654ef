import { type Report, type ReportValues, report } from "@modmend/rule";
import { LIMITS, REFERENCE_MARGIN } from "../limits.js";
import { areaOf } from "../measure/shell-faults.js";
import type { Shell } from "../measure/shells.js";
import { percent, placeOf, worstOf } from "./wording.js";

interface FaultyShells {
  faulty: readonly Shell[];
  /** The shells that the check could be made on. */
  scored: readonly Shell[];
  /** The area of the game's model that has the same fault. */
  inGame: number | undefined;
  /** For a fault in much of the surface, and for one in a small part. */
  codes: { widespread: string; local: string };
  valuesOf(shell: Shell): ReportValues;
}

/** One finding for each of the largest faulty shells. Each shell is judged alone, so sound ones never hide it. */
export function shellFindings({ faulty, scored, inGame = 0, codes, valuesOf }: FaultyShells): Report[] {
  const share = areaOf(faulty) / areaOf(scored);
  const code = share > LIMITS.faultyShare ? codes.widespread : codes.local;
  const totals = { count: faulty.length, scored: scored.length, share: percent(share) };
  const harmless = areaOf(faulty) <= REFERENCE_MARGIN * inGame;
  return worstOf(faulty, ({ area }) => area).map((shell) =>
    report(code, { ...totals, ...valuesOf(shell), harmless, place: placeOf(shell), triangles: shell.triangles }),
  );
}
