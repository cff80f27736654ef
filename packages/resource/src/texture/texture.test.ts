import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { ByteWriter } from "@modmend/binary";
import { buildTexture } from "@modmend/fixtures/assets";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets, corpusFolder } from "@modmend/fixtures/node";
import { decode, encode } from "fast-png";
import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import { compileImage, decodeTexture, decodeTextureToFloats, extractImage, readTexture } from "./index.js";

const texture = (spec) => readResource(buildTexture(spec));
const compiled = (png) => readResource(writeResource(compileImage(png), { keepTail: true }));
const failure = (code) => expect.objectContaining({ code });
const sha256 = (data) => createHash("sha256").update(data).digest();
const largestError = (a, b) => a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);

describe.skipIf(!hasCorpus())("real textures", () => {
  const references = hasCorpus()
    ? Object.keys(corpusFolder("assets/textures")).filter((it) => it.endsWith(".png"))
    : [];

  test.each(references)("%s is what its texture decodes to, within rounding", (name) => {
    const expected = decode(readCorpus("assets/textures", name));
    const resource = readResource(readCorpus("assets/textures", name.replace(/png$/, "vtex_c")));
    const { width, height, data } =
      expected.depth === 16 ? decode(extractImage(resource).bytes) : decodeTexture(resource);
    expect([width, height, data.length]).toEqual([expected.width, expected.height, expected.data.length]);
    // The program that made the references turned the wholly clear pixels of a stored PNG black. Ours keep their colour.
    const seen = name.startsWith("png_") ? data.map((it, index) => (data[index | 3] === 0 ? 0 : it)) : data;
    expect(largestError(seen, expected.data)).toBeLessThanOrEqual(1);
  });

  test("the mips of each fill its tail, and every one of their layers decodes", async () => {
    for (const { name, bytes } of await corpusAssets("vtex_c")) {
      const resource = readResource(bytes);
      const { mips, formatName, shown } = readTexture(resource);
      if (mips[0].size > 0) expect(mips[0].offset + mips[0].size, name).toBe(resource.tail.length);
      if (formatName === "WEBP_RGBA8888") continue;
      for (const [mip, { layers }] of mips.entries()) {
        const { width, height, data } = decodeTexture(resource, { mip, layer: layers - 1 });
        expect([width, data.length], name).toEqual([Math.max(1, shown.width >> mip), width * height * 4]);
      }
    }
  });

  test("a smaller mip is the same picture", () => {
    const resource = readResource(readCorpus("deadlock/loose/vpkmerge/unplaced/radiant_regeneration_psd_ycocg.vtex_c"));
    const [large, small] = [decodeTexture(resource), decodeTexture(resource, { mip: 1 })];
    const at = (index, down, right) =>
      ((Math.floor(index / 400) * 2 + down) * 200 + ((index >> 2) % 100) * 2 + right) * 4 + (index % 4);
    const errors = [...small.data].map((value, index) => {
      const four = [0, 1, 2, 3].map((corner) => large.data[at(index, corner >> 1, corner & 1)]);
      return Math.abs(value - four.reduce((sum, it) => sum + it) / 4);
    });
    expect([large.width, small.width]).toEqual([200, 100]);
    expect(errors.reduce((sum, it) => sum + it) / errors.length).toBeLessThan(3);
  });

  test("an interface image goes out as PNG and comes back with the same pixels", async () => {
    const images = (await corpusAssets("vtex_c")).filter(({ name }) => /panorama|ycocg|sentinel/.test(name));
    expect(images).toHaveLength(6);
    for (const { name, bytes } of images) {
      const original = readResource(bytes);
      const again = compiled(extractImage(original).bytes);
      expect(sha256(decodeTexture(again).data), name).toEqual(sha256(decodeTexture(original).data));
      if (readTexture(original).format !== 16) continue;
      // All but the reflectivity and the fallback picture is as Valve's compiler wrote it.
      const fixed = (resource) => [...resource.block("DATA").subarray(0, 52)].fill(0, 4, 20);
      expect(fixed(again), name).toEqual(fixed(original));
    }
  });
});

// The digests are of what bcdec, in imagecodecs 2026.8.16, decodes from the same blocks.
describe("16,384 random blocks, of every mode and partition", () => {
  const noise = () => new Uint8Array(Buffer.concat(Array.from({ length: 8192 }, (_, index) => sha256(String(index)))));
  const size = { width: 512, height: 512 };

  test("BC7", () => {
    const mode = (at) => (at / 16) % 8;
    const pixels = noise().map((byte, at) => (at % 16 ? byte : (byte << (mode(at) + 1)) | (1 << mode(at))));
    expect(sha256(decodeTexture(texture({ ...size, format: 20, pixels })).data).toString("hex")).toBe(
      "1468db3e847f3d36227a1af4eecf7f4c47dc60fe4df2fef62c7159a14ac602bd",
    );
  });

  test("BC6H", () => {
    expect(sha256(decodeTextureToFloats(texture({ ...size, format: 19, pixels: noise() })).data).toString("hex")).toBe(
      "a0edf7f75d17c2ec61c8861f2e1d3e0b810aef31ad9a254814c44f2a4aadc07f",
    );
  });
});

test("BGRA, YCoCg and JPEG come out as RGBA", () => {
  expect([...decodeTexture(texture({ format: 28, pixels: Uint8Array.of(1, 2, 3, 4) })).data]).toEqual([3, 2, 1, 4]);
  const yCoCg = texture({ isYCoCg: true, pixels: Uint8Array.of(168, 108, 8, 100) });
  expect([...decodeTexture(yCoCg).data]).toEqual([130, 90, 90, 255]);
  const pixels = jpeg.encode({ width: 1, height: 1, data: Uint8Array.of(200, 100, 50, 255) }, 100).data;
  const photo = texture({ format: 17, pixels });
  expect(largestError(decodeTexture(photo).data, [200, 100, 50, 255])).toBeLessThanOrEqual(2);
  expect(extractImage(photo).extension).toBe("jpg");
});

test("a volume halves its slices with each mip, and an array does not", () => {
  const spec = {
    width: 2,
    height: 2,
    depth: 2,
    mips: 2,
    format: 3,
    pixels: Uint8Array.from({ length: 10 }, (_, it) => it),
  };
  const [volume, array] = [texture({ ...spec, flags: 0x20 }), texture({ ...spec, flags: 0x40 })];
  expect([volume, array].map((it) => decodeTexture(it, { layer: 1 }).data[0])).toEqual([5, 6]);
  expect(() => decodeTexture(volume, { mip: 1, layer: 1 })).toThrow(failure("no-such-picture"));
  expect(decodeTexture(array, { mip: 1, layer: 1 }).data[0]).toBe(1);
});

test("a mip that is stored smaller than its size is LZ4", () => {
  const sizes = new ByteWriter().u32(1).u32(8).u32(2).u32(10).u32(16).finish();
  const sixtyFourSevens = [0x1f, 7, 1, 0, 40, 0x40, 7, 7, 7, 7];
  const pixels = Uint8Array.of(...new Array(16).fill(9), ...sixtyFourSevens);
  const resource = texture({ width: 4, height: 4, mips: 2, records: { 4: sizes }, pixels });
  expect(decodeTexture(resource).data).toEqual(new Uint8Array(64).fill(7));
  expect(decodeTexture(resource, { mip: 1 }).data).toEqual(new Uint8Array(16).fill(9));
});

test.each([
  [{ width: 0 }, "bad-texture"],
  [{ mips: 17 }, "limit-exceeded"],
  [{ width: 65_535, height: 65_535, pixels: new Uint8Array(4) }, "limit-exceeded"],
  [{ width: 2, pixels: new Uint8Array(7) }, "truncated"],
  [{ format: 99 }, "unsupported-format"],
  [{ format: 23 }, "unsupported-format"],
  [{ format: 16 }, "not-png"],
  [{ format: 15 }, "bad-image"],
])("refuses %o", (spec, code) => {
  expect(() => decodeTexture(texture(spec))).toThrow(failure(code));
});

/** A PNG file of two pixels in a row. */
function png(depth, colourType, row, extra = {}) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunks = {
    IHDR: [...word(2), ...word(1), depth, colourType, 0, 0, 0],
    ...extra,
    IDAT: deflateSync(Uint8Array.of(0, ...row)),
    IEND: [],
  };
  const parts = Object.entries(chunks).map(([type, data]) => Buffer.from([...Buffer.from(type), ...data]));
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([signature, ...parts.flatMap((part) => [word(part.length - 4), part, word(crc32(part))])]);
}

test.each([
  ["1-bit grey", png(1, 0, [0x40]), [0, 0, 0, 255, 255, 255, 255, 255]],
  ["grey with alpha", png(8, 4, [9, 8, 7, 6]), [9, 9, 9, 8, 7, 7, 7, 6]],
  ["16-bit grey with a clear shade", png(16, 0, [1, 1, 2, 2], { tRNS: [2, 2] }), [1, 1, 1, 255, 2, 2, 2, 0]],
  ["RGB", png(8, 2, [1, 2, 3, 4, 5, 6]), [1, 2, 3, 255, 4, 5, 6, 255]],
  ["a 4-bit palette", png(4, 3, [0x10], { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] }), [4, 5, 6, 255, 1, 2, 3, 7]],
  [
    "interlaced RGBA",
    encode({ width: 2, height: 1, data: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) }, { interlace: "Adam7" }),
    [1, 2, 3, 4, 5, 6, 7, 8],
  ],
])("a PNG file of %s is stored as plain RGBA", (_, source, expected) => {
  const { channels, depth, data } = decode(compiled(source).tail);
  expect([channels, depth, ...data]).toEqual([4, 8, ...expected]);
});

test("a PNG file that is cut off, or a renamed JPEG file, is refused by name", () => {
  const cutOff = png(8, 2, [1, 2, 3, 4, 5, 6]).subarray(0, 50);
  expect(() => compileImage(cutOff, { file: "a.png" })).toThrow(/^a\.png: its PNG image is damaged or cut off/);
  expect(() => compileImage(Uint8Array.of(0xff, 0xd8, 0xff))).toThrow(failure("not-png"));
});
