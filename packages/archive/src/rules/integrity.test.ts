import { testRule } from "@modmend/rule/testing";
import { openVpk, writeVpk } from "@modmend/vpk";
import { expect, test } from "vitest";
import { codes, text } from "../test/art.js";
import { integrity } from "./integrity.js";

const files = { "sounds/a.vsnd_c": text("first sound"), "sounds/b.vsnd_c": text("other sound") };

async function packed(damage = (bytes) => bytes) {
  return openVpk(damage(Buffer.from(await writeVpk(files))));
}
const overwrite = (find, put) => (bytes) => bytes.fill(put, bytes.indexOf(find), bytes.indexOf(find) + put.length);
const run = (mod, audience = "author") => testRule(integrity, { mod, audience });

test("a sound archive is checked and silent, and a folder has nothing to check", async () => {
  expect(await run(await packed())).toMatchObject({ findings: [], checked: [{ covers: false }] });
  expect(await run(files)).toMatchObject({ findings: [], checked: [] });
});

test("changed content is one error that names the file", async () => {
  const { findings } = await run(await packed(overwrite("other", "OTHER")));
  expect(findings).toMatchObject([
    { code: "bad-crc", resource: "sounds/b.vsnd_c", severity: "error", symptom: "sound" },
  ]);
  expect(findings[0].found).not.toBe(findings[0].expected);
});

test("a player's check reads no content", async () => {
  expect(codes(await run(await packed(overwrite("other", "OTHER")), "player"))).toEqual([]);
});

test.each([
  ["an archive that is cut short", (bytes) => bytes.subarray(0, -50), "cut-off", "defect"],
  ["zeroed sums", (bytes) => bytes.fill(0, bytes.length - 48), "bad-sums", "none"],
  ["two spellings of one path", overwrite("b\0", "A\0"), "duplicate-path", "none"],
])("reports %s", async (_, damage, code, impact) => {
  expect((await run(await packed(damage))).findings).toContainEqual(expect.objectContaining({ code, impact }));
});
