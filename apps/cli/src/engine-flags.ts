import { setFlagsFromString } from "node:v8";

/** The only place that sets V8 flags. The gains are on Node 20.20 with two cores, and the installs of `pnpm bench`. */
export function setEngineFlags(): void {
  // The heap may grow by half between collections. A first check of 100 mods peaks at 370 MB in place of 480 MB, for a
  // tenth more CPU time.
  setFlagsFromString("--heap-growing-percent=50");
  // Node 20's one optimiser inlines so much that a command ends before the work pays off. With less inlining a first
  // fix takes 0.77 s in place of 0.90 s, and a first check takes a fifth less CPU time.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
