import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { checkSteam } from "./check-steam.js";
import { linuxSteam } from "./linux-steam.js";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/modmend.js", import.meta.url));

test.runIf(process.platform === "linux")(
  "the shortcuts and the app's Play reach the game through Steam's line",
  async () => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "modmend steam ")));
    onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
    await expect(checkSteam(linuxSteam(home, [process.execPath, CLI]))).resolves.toBeUndefined();
  },
);
