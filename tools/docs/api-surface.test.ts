import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSurfaces } from "./api-surface.js";

test("reports the exports, the hidden types that they mention, and what lacks TSDoc", () => {
  const folder = mkdtempSync(join(tmpdir(), "modmend-api-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.d.ts"), 'export { open, LIMIT as MOST } from "./open.js";');
  writeFileSync(
    join(folder, "open.d.ts"),
    `export interface Options { depth: number }
     export interface Unrelated { size: number }
     /** Opens it. */
     export declare function open(options: import("./open.js").Options): void;
     export declare const LIMIT = 4;`,
  );
  const [{ report, undocumented }] = readSurfaces([{ specifier: "sample", types: join(folder, "index.d.ts") }]);
  expect(undocumented).toEqual(["MOST"]);
  expect(report.split("\n\n")).toEqual([
    "const LIMIT = 4;\nexport { LIMIT as MOST };",
    "export function open(options: Options): void;",
    "// Not exported, but part of the types above.",
    "interface Options {\n    depth: number;\n}",
  ]);
});
