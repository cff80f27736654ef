import { testRule } from "@modmend/rule/testing";
import { openVpk, writeVpk } from "@modmend/vpk";
import { expect, test } from "vitest";
import { codes, material, text } from "../test/art.js";
import { uncompiled } from "./uncompiled.js";

const run = (mod, audience = "author") => testRule(uncompiled, { mod, audience });
const png = Uint8Array.of(0x89, ...text("PNG"), ...new Uint8Array(400));

test.each([
  ["scripts/heroes.vdata", "scripts/heroes.vdata_c"],
  ["panorama/styles/hud.css", "panorama/styles/hud.vcss_c"],
  ["panorama/images/icon.png", "panorama/images/icon_png.vtex_c"],
  ["sounds/hit.wav", "sounds/hit.vsnd_c"],
])("%s needs its compiled form, and is only clutter beside it", async (resource, expected) => {
  const source = { [resource]: text("source") };
  expect((await run(source)).findings).toMatchObject([{ code: "source-file", resource, expected, impact: "none" }]);
  expect(codes(await run({ ...source, [expected]: material() }))).toEqual([]);
});

test("a renamed source is named for what it is, in a folder and in a VPK alike", async () => {
  const mod = { "materials/a.vtex_c": png, "materials/a.vmat_c": material("materials/a.vtex_c"), "preview.png": png };
  const { findings } = await run(mod);
  expect(findings).toMatchObject([{ code: "renamed-source", resource: "materials/a.vtex_c", found: "a PNG image" }]);
  expect((await run(await openVpk(await writeVpk(mod)))).findings).toEqual(findings);
  expect(codes(await run(mod, "player"))).toEqual([]);
});

const large = material(...Array.from({ length: 400 }, (_, at) => `t${at}.vtex_c`));

test.each([
  ["junk", new Uint8Array(5000).fill(1), [{ code: "not-a-resource", severity: "error" }]],
  ["half a resource", large.subarray(0, -100), [{ code: "not-a-resource", message: expect.stringMatching(/ends at/) }]],
  ["nothing", new Uint8Array(), [{ code: "empty-file", severity: "warning" }]],
  ["a whole resource", large, []],
  ["a resource that is too new for us", large.with(4, 13), []],
])("%s under a compiled name that no rule reads, in a folder and in a VPK alike", async (_, bytes, findings) => {
  const mod = { "particles/a.vpcf_c": bytes };
  expect(large.length).toBeGreaterThan(5000);
  expect((await run(mod)).findings).toMatchObject(findings);
  expect((await run(await openVpk(await writeVpk(mod)))).findings).toMatchObject(findings);
});
