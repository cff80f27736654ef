import { action } from "@modmend/plan/internal";
import type { InstallOptions } from "@modmend/toolkit/node";
import { loadToolkit } from "../install-options.js";
import type { Terminal } from "./terminal.js";

const WHY =
  "Repairs are more exact when modmend can download the old game files that your mods were made from. GitHub then sees your address and the names of those files.";

/** On the first run for an install, offers the online look-up. It stays off unless the player says yes. */
export async function offerOnline(options: InstallOptions, terminal: Terminal): Promise<void> {
  if (options.online) return;
  const { firstRun, settings } = await loadToolkit();
  try {
    if (!(await firstRun(options)).offerOnline) return;
    const onlineHistory = terminal.interactive && (await ask());
    if (onlineHistory === undefined) return;
    await settings({ ...options, onlineHistory });
    if (terminal.interactive) return;
    terminal.tellNote({ code: "online-offer", message: `${WHY} Allow that if you like.`, next: action("allowOnline") });
  } catch {
    // The command itself reports a game or a state that cannot be used.
  }
}

/** `undefined` when the prompt is closed. */
async function ask(): Promise<boolean | undefined> {
  const { confirm, isCancel, log } = await import("@clack/prompts");
  log.info(WHY);
  const answer = await confirm({ message: "Look up old game files on GitHub?", initialValue: false });
  return isCancel(answer) ? undefined : answer;
}
