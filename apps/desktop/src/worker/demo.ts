import { writeSampleInstall } from "@modmend/fixtures/demo";
import { check, firstRun, type InstallOptions } from "@modmend/toolkit/node";

/** A computer whose home is the sample game's folder: it has no Steam, no desktop of the player's, and starts nothing. */
export function demoMachine(home: string): InstallOptions["machine"] {
  return { home, env: {}, listProcesses: () => [], readRegistry: () => undefined, start: async () => {} };
}

export async function writeDemo(folder: string, install: InstallOptions): Promise<void> {
  await writeSampleInstall(folder, () => check(install), install.state);
  await firstRun({ ...install, finish: true });
}
