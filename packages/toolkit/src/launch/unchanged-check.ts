import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { lastCheck } from "@modmend/overlay/launch/internal";
import type { CheckReport } from "@modmend/plan";
import { findInstall } from "./find-install.js";

/**
 * The last report of `check` on every mod, if nothing that it was made from has changed. It loads no rule and opens no
 * archive. `undefined` means that `check` has to run, and that is also what reports any fault.
 */
export function unchangedCheck(options: InstallOptions = {}): CheckReport | undefined {
  try {
    return lastCheck(findInstall(options));
  } catch {
    return undefined;
  }
}
