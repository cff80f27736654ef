import { crc32, encodeUtf8, FormatError } from "@modmend/binary";
import { crcStamp, decodeUtf8 } from "@modmend/binary/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openVpk, VPK_LIMITS, writeVpk } from "./index.js";
import { rawVpk, watchedSource } from "./test/raw-vpk.js";

const text = async (vpk, path) => decodeUtf8(await vpk.read(path));

describe("paths", () => {
  test("are found in any spelling, however they are stored", async () => {
    const vpk = await openVpk(
      rawVpk([{ folder: "\\Models\\\\Hero/", name: "Body", extension: "VMDL_C", stored: "x" }]),
    );
    expect(vpk.paths("vmdl_c")).toEqual(["models/hero/body.vmdl_c"]);
    expect(await text(vpk, "/MODELS\\hero/body.vmdl_c")).toBe("x");
    expect(vpk.has("models/herobody.vmdl_c")).toBe(false);
    expect(await vpk.stamp("models/hero/body.vmdl_c")).toBe(crcStamp(crc32(encodeUtf8("x")), 1));
    expect([vpk.size("absent"), await vpk.stamp("absent")]).toEqual([undefined, undefined]);
    await expect(vpk.read("absent")).rejects.toMatchObject({ code: "no-such-file" });
  });

  test("are listed by their last extension, wherever the packer split them", async () => {
    const entries = [{ name: "a.txt", extension: " " }, { name: "b", extension: "old.txt" }, { name: "c" }];
    const vpk = await openVpk(rawVpk([...entries, { name: "d", extension: "atxt" }]));
    expect(vpk.paths("txt")).toEqual(["a.txt", "b.old.txt", "c.txt"]);
    expect(vpk.paths().every((path) => vpk.has(path))).toBe(true);
  });

  test("have a kind exactly when some are listed under it", async () => {
    const entries = [{ name: "a.cfg", extension: " " }, { name: "b", extension: "old.VDATA_C" }, { name: "c" }];
    const vpk = await openVpk(rawVpk(entries));
    const kinds = ["cfg", "vdata_c", "TXT", "", "vdata", "data_c", "old"];
    expect(kinds.filter((kind) => vpk.hasKind(kind))).toEqual(["cfg", "vdata_c", "TXT", ""]);
    expect(kinds.filter((kind) => vpk.paths(kind).length > 0)).toEqual(["cfg", "vdata_c", "TXT", ""]);
  });

  test("are found wherever their separators and dots fall", async () => {
    const part = fc.stringMatching(/^[aB]{0,9}[/\\.]?[aB]{1,9}[/\\.]?$/);
    const property = fc.asyncProperty(fc.record({ folder: part, name: part, extension: part }), async (entry) => {
      const vpk = await openVpk(rawVpk([entry]));
      expect(vpk.has(`${entry.folder}/${entry.name}.${entry.extension}`)).toBe(true);
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test("that are not UTF-8 stay distinct, and keep their bytes when repacked", async () => {
    const names = [Uint8Array.of(0x61, 0xe9), Uint8Array.of(0x61, 0xe8), "aé", "💀"];
    const vpk = await openVpk(rawVpk(names.map((name, index) => ({ name, stored: `${index}` }))));
    expect(vpk.paths()).toEqual(["a\udce9.txt", "a\udce8.txt", "aé.txt", "💀.txt"]);
    const copy = await openVpk(await writeVpk(vpk.paths().map((path) => [path, vpk.source(path)])));
    expect(await Promise.all(vpk.paths().map((path) => text(copy, path)))).toEqual(["0", "1", "2", "3"]);
  });

  test("that repeat are reported, and the first is used", async () => {
    const vpk = await openVpk(rawVpk([{ name: "A", stored: "first" }, { name: "b" }, { name: "a", stored: "second" }]));
    expect(vpk.paths()).toEqual(["a.txt", "b.txt"]);
    expect(await text(vpk, "a.txt")).toBe("first");
    expect(vpk.duplicates().map((group) => group.map((entry) => entry.storedPath))).toEqual([["A.txt", "a.txt"]]);
    expect(await text(vpk, vpk.duplicates()[0][1])).toBe("second");
  });

  test("that all hash alike are still told apart", async () => {
    const names = Array.from({ length: 256 }, (_, n) =>
      n.toString(2).padStart(8, "0").replace(/0/g, "[").replace(/1/g, "{"),
    );
    const vpk = await openVpk(rawVpk(names.map((name) => ({ name }))));
    expect(names.map((name) => vpk.entry(`${name}.txt`).index)).toEqual([...names.keys()]);
    expect(vpk.duplicates()).toEqual([]);
  });
});

describe("content", () => {
  test("is not read to open an archive or to look for missing bytes", async () => {
    const source = watchedSource(await writeVpk({ "a.bin": new Uint8Array(100_000) }));
    const vpk = await openVpk(source);
    expect(await vpk.unreadableEntries()).toEqual([]);
    expect(source.reads).toEqual([28, vpk.header.treeSize]);
  });

  test("is stamped by its real CRC when the packer left that at 0", async () => {
    const vpk = await openVpk(
      rawVpk([
        { name: "a", stored: "x", crc: 0 },
        { name: "cut", length: 9, crc: 0 },
      ]),
    );
    expect(await vpk.stamp("a.txt")).toBe(crcStamp(crc32(encodeUtf8("x")), 1));
    expect(await vpk.stamp("cut.txt")).toBe(crcStamp(0, 9));
  });

  test("is verified in small pieces", async () => {
    const source = watchedSource(await writeVpk({ "a.bin": new Uint8Array(3 * 2 ** 20) }));
    expect((await (await openVpk(source)).verify()).verdict).toBe("valid");
    expect(Math.max(...source.reads)).toBeLessThan(2 ** 20);
  });

  test("is read by any range across the end of its preload bytes", async () => {
    const source = (await openVpk(new Blob([rawVpk([{ name: "a", preload: "abc", stored: "def" }])]))).source("a.txt");
    for (let start = 0; start <= 6; start++) {
      for (let end = start; end <= 6; end++) {
        expect(decodeUtf8(await source.read(start, end - start))).toBe("abcdef".slice(start, end));
      }
    }
    await expect(source.read(4, 3)).rejects.toMatchObject({ code: "truncated" });
  });

  test("that lies wholly in the tree needs no numbered file", async () => {
    const vpk = await openVpk(rawVpk([{ name: "a", preload: "all", archive: 7, offset: 999 }]));
    expect(await text(vpk, "a.txt")).toBe("all");
    expect((await vpk.verify()).checks.crc).toBe("ok");
  });

  test("in a missing numbered file gives that file's name", async () => {
    const vpk = await openVpk(rawVpk([{ name: "a", archive: 7, length: 1 }]), { file: "addons/pak01_dir.vpk" });
    await expect(vpk.read("a.txt")).rejects.toThrow(/stored in pak01_007\.vpk.*\[archive-missing\]/);
    expect(await vpk.unreadableEntries()).toMatchObject([{ code: "archive-missing" }]);
  });

  test("before the cut of a truncated download is still read", async () => {
    const whole = await writeVpk({ "a.txt": encodeUtf8("kept"), "b.txt": encodeUtf8("lost") });
    const vpk = await openVpk(whole.subarray(0, -49), { file: "cut.vpk" });
    expect(await text(vpk, "a.txt")).toBe("kept");
    await expect(vpk.read("b.txt")).rejects.toMatchObject({ code: "truncated", file: "cut.vpk" });
    expect(await vpk.unreadableEntries()).toMatchObject([{ code: "truncated", entry: { path: "b.txt" } }]);
    expect(await vpk.verify()).toMatchObject({ verdict: "bad-hash", badEntries: [{ entry: { path: "b.txt" } }] });
  });

  test("whose offset and length wrap around 32 bits is out of bounds", async () => {
    const vpk = await openVpk(rawVpk([{ name: "a", stored: "ab", offset: 2 ** 32 - 1 }]));
    await expect(vpk.read("a.txt")).rejects.toMatchObject({ code: "truncated" });
  });

  test("may be shared by entries, but endless overlap is refused", async () => {
    const size = 2 ** 20;
    const archive = (lengthOf) =>
      rawVpk([
        { name: "all", stored: "x".repeat(size) },
        ...Array.from({ length: 400 }, (_, n) => ({ name: `n${n}`, offset: 0, length: lengthOf(n) })),
      ]);
    expect((await (await openVpk(archive(() => size))).verify()).badEntries).toHaveLength(400);
    await expect((await openVpk(archive((n) => size - n))).verify()).rejects.toMatchObject({ code: "limit-exceeded" });
  });
});

describe("bad input", () => {
  const valid = rawVpk([{ name: "a", stored: "hi" }]);
  test.each([
    ["a zip", encodeUtf8("PK\x03\x04 and so on"), "compressed-archive", /zip/],
    ["a rar", encodeUtf8("Rar!\x1a\x07"), "compressed-archive", /rar/],
    ["an error page", encodeUtf8("<!DOCTYPE html><title>404"), "not-a-vpk", /web page/],
    ["zeros", new Uint8Array(64), "not-a-vpk", /signature/],
    ["an empty file", new Uint8Array(), "truncated", /empty/],
    ["a cut header", valid.subarray(0, 9), "truncated", /has 9/],
    ["a cut tree", valid.subarray(0, 20), "truncated", /has 20/],
    ["a newer version", valid.with(4, 3), "unsupported-version", /version 3/],
    ["a tree larger than declared", valid.with(8, 10), "malformed-tree", /10 bytes/],
    ["an endless name", rawVpk([{ name: "a".repeat(VPK_LIMITS.pathBytes) }]), "limit-exceeded", /one path/],
  ])("%s is named as such", async (_, bytes, code, reason) => {
    const error = { code, file: "mod.vpk", reason: expect.stringMatching(reason) };
    await expect(openVpk(bytes, { file: "mod.vpk" })).rejects.toMatchObject(error);
  });

  test("never passes verification, and fails only with FormatError", async () => {
    const whole = await writeVpk({ "a/b.txt": encodeUtf8("hi"), "a/c.txt": encodeUtf8("ho"), d: new Uint8Array(9) });
    const changes = fc.tuple(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }));
    const property = fc.asyncProperty(changes, async ([at, bits]) => {
      const verify = async () => (await openVpk(whole.with(at, whole[at] ^ bits))).verify();
      const result = await verify().catch((error) => error);
      // Declaring that there are no sums is the one change that no sum can catch.
      expect(result instanceof FormatError || result.verdict !== "valid" || result.checks.md5 === "absent").toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
