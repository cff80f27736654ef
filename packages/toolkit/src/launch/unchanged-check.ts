import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { findInstallFor, lastCheck } from "@modmend/overlay/launch/internal";
import type { CheckReport } from "@modmend/plan";
import { withoutRules } from "./version.js";

/**
 * The last report of `check` on every mod, if nothing that it was made from has changed. It loads no rule and opens no
 * archive. `undefined` means that `check` has to run, and that is also what reports any fault.
 */
export function unchangedCheck(options: InstallOptions = {}): CheckReport | undefined {
  try {
    return lastCheck(findInstallFor(withoutRules(options), options));
  } catch {
    return undefined;
  }
}
