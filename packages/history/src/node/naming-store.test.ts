import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openLocalHistory } from "./local-history.js";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "modmend-namings-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = (onFault = undefined) => openLocalHistory(folder, { bundled: false, onFault });
const cast = (...names) => ({ place: "|Cast|vsnd_files", paths: names.map((name) => `${name}.vsnd_c`) });

test("each path keeps what its place named when it was last named, and whether it lived on elsewhere", async () => {
  for (const naming of [cast("a", "b"), cast("b", "c"), cast("b", "c"), cast("c")])
    open().addNamings([naming], new Set(["a.vsnd_c"]));
  const history = open();
  expect(await Promise.all(["a", "b", "c", "d"].map((name) => history.namings(`${name}.vsnd_c`)))).toEqual([
    [{ ...cast("a", "b"), released: ["a.vsnd_c"] }],
    [cast("b", "c")],
    [cast("c")],
    [],
  ]);
});

test("a stored file of version 2 opens", async () => {
  cpSync(new URL("../../samples/namings-2", import.meta.url), folder, { recursive: true });
  expect(await open().namings("a.vtex_c")).toEqual([
    { place: "a.vmat_c||g_tColor", paths: ["a.vtex_c"], models: { "a.vmdl_c": "0000002a:7" } },
  ]);
});

test("a damaged file is set aside, and never overwritten", async () => {
  open().addNamings([cast("a")], new Set());
  writeFileSync(join(folder, "namings/vsnd_c.mmfp"), "junk");
  const faults = [];
  open((fault) => faults.push(fault)).addNamings([cast("b")], new Set());
  expect(faults).toMatchObject([{ outcome: "set-aside" }]);
  expect(readdirSync(join(folder, "namings"))).toHaveLength(2);
  expect(await open().namings("b.vsnd_c")).toEqual([cast("b")]);
});
