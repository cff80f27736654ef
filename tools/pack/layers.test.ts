import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run } from "./run.js";
import { ROOT } from "./workspace.js";

test("the layer check names each wrong import, and no right one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "modmend-layers-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "packages/binary/src/index.ts": 'import "node:fs";',
    "packages/binary/src/node/index.ts": 'import "node:fs";',
    "packages/kv3/src/index.ts": 'import "../../binary/src/index.js";',
    "packages/vpk/src/index.ts": 'import "../../kv3/src/index.js"; import "../../binary/src/node/index.js";',
    "packages/resource/src/index.ts": 'import type { Rule } from "../../rule/src/index.js";',
    "packages/rule/src/index.ts": "export interface Rule {}",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const cruiser = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = [cruiser, "--config", join(ROOT, ".dependency-cruiser.cjs"), "packages"];
  const { code, stdout } = await run(process.execPath, args, { cwd: folder, env: { ...process.env, NO_COLOR: "1" } });
  expect(code).not.toBe(0);
  expect(stdout.match(/(?<=error )[\w-]+(?=:)/g).sort()).toEqual([
    "main-entries-run-in-browsers",
    "node-code-stays-behind-its-entry",
    "resource-imports-upwards-only",
    "vpk-imports-upwards-only",
  ]);
});
