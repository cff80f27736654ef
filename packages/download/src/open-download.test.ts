import { ByteWriter, crc32, encodeUtf8 } from "@modmend/binary";
import { packMod } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { rarOf, tamperZip, zipOf } from "@modmend/fixtures/downloads";
import { describe, expect, test } from "vitest";
import { openDownload } from "./open-download.js";

const SOUND = "sounds/hit.vsnd_c";
const bytes = encodeUtf8("sound");
const vpkOf = (...paths) => packMod(Object.fromEntries(paths.map((path) => [path, bytes])));
const summary = ({ variants }) => variants.map(({ label, files }) => [label, ...files.paths()]);

/** A directory file whose one entry is stored in numbered file 0. */
function splitVpk() {
  const tree = new ByteWriter().bytes(encodeUtf8("vsnd_c\0sounds\0hit\0")).u32(crc32(bytes));
  tree.u16(0).u16(0).u32(0).u32(bytes.length).u16(0xffff).bytes(new Uint8Array(3));
  return new ByteWriter().u32(0x55aa1234).u32(1).u32(tree.length).bytes(tree.finish()).finish();
}

describe("variants", () => {
  test("each folder keeps its own VPK, and those that overlap are alternatives", async () => {
    const download = await openDownload(
      zipOf({
        "Skin/Red/pak01_dir.vpk": await vpkOf("models/a.vmdl_c", "readme.txt"),
        "Skin/Синий/pak01_dir.vpk": await vpkOf("models/a.vmdl_c"),
        "Skin/voice lines.vpk": await vpkOf(SOUND, "readme.txt"),
      }),
    );
    expect(download.variants.map(({ label, alternatives }) => [label, alternatives])).toEqual([
      ["Red", ["Синий"]],
      ["voice lines", []],
      ["Синий", ["Red"]],
    ]);
  });

  test("content decides what a file is", async () => {
    const vpk = await vpkOf(SOUND);
    expect((await openDownload(zipOf({ "mod.bin": vpk }), { name: "pak01_dir.vpk" })).form).toBe("zip");
    expect((await openDownload(new Blob([vpk]), { name: "mod.zip" })).form).toBe("vpk");
  });

  test("a split VPK comes with its numbered files, whatever their case", async () => {
    const [variant] = (await openDownload(zipOf({ "pak01_dir.vpk": splitVpk(), "PAK01_000.VPK": bytes }))).variants;
    expect(variant.parts.map(({ name, index }) => [name, index])).toEqual([
      ["pak01_dir.vpk", undefined],
      ["PAK01_000.VPK", 0],
    ]);
    expect(await variant.files.read(SOUND)).toEqual(bytes);
  });

  test("loose files are found below their wrappers, with either separator", async () => {
    const zip = zipOf({ "Mod\\Loud\\Sounds\\Hit.vsnd_c": bytes, [`Mod/Soft/${SOUND}`]: bytes, "Mod/a.png": bytes });
    expect(summary(await openDownload(zip))).toEqual([
      ["Loud", SOUND],
      ["Soft", SOUND],
    ]);
  });

  test("a folder is kept as it would be packed when it starts too high", async () => {
    const files = { [`game/citadel/${SOUND}`]: bytes };
    expect(summary(await openDownload({ files }, { name: "mod" }))).toEqual([["mod", `game/citadel/${SOUND}`]]);
  });

  test("programs, fonts and sources beside a VPK are only listed", async () => {
    const download = await openDownload(
      zipOf({
        "pak01_dir.vpk": await vpkOf(SOUND),
        "__MACOSX/._pak01_dir.vpk": bytes,
        "notes.txt": "MZ\x90\0\x03\0",
        "install.bat": bytes,
        "gameinfo.gi": bytes,
        "panorama/fonts/a.ttf": bytes,
        "source/materials/a.vmat": bytes,
      }),
    );
    expect([download.variants.length, download.damaged]).toEqual([1, []]);
    expect(Object.fromEntries(download.otherFiles.map(({ path, kind }) => [path, kind]))).toEqual({
      "notes.txt": "executable",
      "install.bat": "executable",
      "gameinfo.gi": "gameinfo",
      "panorama/fonts/a.ttf": "font",
      "source/materials/a.vmat": "other",
    });
  });

  test("a damaged variant does not cost the others", async () => {
    const vpk = await vpkOf(SOUND);
    const inner = zipOf({ "pak01_dir.vpk": vpk });
    const zip = zipOf({ "a.zip": inner, "b.vpk": vpk, "c.vpk": vpk.subarray(0, 40), "d.zip": inner.subarray(0, 50) });
    const download = await openDownload(tamperZip(zip, "b.vpk", { crc: 1 }));
    expect(summary(download)).toEqual([["a", SOUND]]);
    expect(download.damaged.map(({ label, error }) => [label, error.code])).toEqual([
      ["b", "damaged-archive"],
      ["c", "truncated"],
      ["d", "truncated"],
    ]);
  });
});

describe("one loose file", () => {
  const pathOf = async (content, options) => (await openDownload(content, options)).variants[0].files.paths()[0];

  test.each([
    ["C:\\Mods\\mine\\models\\heroes\\a\\materials\\b.vmat_c", "models/heroes/a/materials/b.vmat_c"],
    ["/home/me/scripts/mod/scripts/heroes.vdata_c", "scripts/heroes.vdata_c"],
    ["/home/me/models/heroes.vdata_c", "scripts/heroes.vdata_c"],
    ["citadel_main_german.txt", "resource/localization/citadel_main/citadel_main_german.txt"],
  ])("%s is %s", async (name, path) => expect(await pathOf(bytes, { name })).toBe(path));

  test("a given path wins", async () => {
    expect(await pathOf(bytes, { name: "heroes.vdata_c", gamePath: "Sounds\\Hit.vsnd_c" })).toBe(SOUND);
  });

  test.skipIf(!hasCorpus())("a real file says where it was compiled for", async () => {
    const path = "soundevents/hero/shiv.vsndevts_c";
    expect(await pathOf(readCorpus("deadlock/loose/hantu-shiv", path), { name: "Downloads/shiv.vsndevts_c" })).toBe(
      path,
    );
  });
});

describe("refusals", () => {
  const withVpk = async (others = {}) => zipOf({ "a.vpk": await vpkOf(SOUND), ...others });
  const nested = async (depth) => (depth === 1 ? withVpk() : zipOf({ "in.zip": await nested(depth - 1) }));
  const sized = async (size) => tamperZip(await withVpk(), "a.vpk", { size });

  test.each(["../x", "a/../../x", "..\\x", "a\\.. \\x", "/etc/x", "\\\\host\\share\\x", "C:\\x", "c:x"])(
    "%s leaves the archive",
    async (path) => {
      const refusal = { code: "unsafe-path", message: expect.stringContaining(path) };
      await expect(openDownload(await withVpk({ [path]: bytes }))).rejects.toMatchObject(refusal);
    },
  );

  test.each([
    ["link", async () => tamperZip(await withVpk({ b: "/etc" }), "b", { link: true })],
    ["encrypted", async () => tamperZip(await withVpk(), "a.vpk", { encrypted: true })],
    ["truncated", async () => (await withVpk()).subarray(0, -30)],
    ["truncated", async () => (await vpkOf(SOUND)).subarray(0, -50)],
    ["truncated", () => new Uint8Array()],
    ["not-an-archive", () => encodeUtf8("<!doctype html>")],
    ["numbered-file", () => zipOf({ "pak01_000.vpk": bytes })],
    ["archive-missing", splitVpk],
    ["damaged-archive", () => sized(10)],
    ["limit-exceeded", () => sized(2 ** 30)],
    ["limit-exceeded", () => nested(4)],
    ["needs-extractor", () => rarOf({ "a.vpk": bytes })],
    ["not-a-mod", () => zipOf({ "setup.exe": bytes })],
  ])("%s (%#)", async (code, make) => {
    const refusal = { code, message: expect.stringContaining("mod.zip") };
    await expect(openDownload(await make(), { name: "mod.zip" })).rejects.toMatchObject(refusal);
  });

  test.each([{ bytes: 100 }, { members: 2 }, { depth: 2 }])("%j counts nested archives too", async (limits) => {
    await expect(openDownload(await nested(3), { limits })).rejects.toMatchObject({ code: "limit-exceeded" });
  });

  test("what is within the limits, and only looks unsafe, opens", async () => {
    expect((await openDownload(await nested(3))).variants).toHaveLength(1);
    expect((await openDownload(await withVpk({ "./v1..2/..notes": bytes }))).otherFiles[0].path).toBe("v1..2/..notes");
  });
});
