import { ByteWriter, encodeText, encodeUtf8, FormatError } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { createKv3, encodeKv3, kv3 } from "@modmend/kv3";
import { Kv3Type } from "@modmend/kv3/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compiledPath, createResource, readResource, rebuildObstacle, resourceId, writeResource } from "./index.js";

const file = "sample.vmdl_c";
const document = createKv3({ health: 5 });
const failure = (code) => expect.objectContaining({ name: "FormatError", code, file });
const build = (...blocks) =>
  writeResource(createResource({ version: 1, blocks: blocks.map(([kind, content]) => ({ kind, content })) }));
const open = (bytes) => readResource(bytes, { file });
const patched = (bytes, offset, value) => new ByteWriter().bytes(bytes).patchU32(offset, value).finish();
const sample = () =>
  build(["MVTX", Uint8Array.of(1, 2, 3)], ["MDAT", document], ["ANIM", new Uint8Array()], ["DATA", document]);

describe("reading", () => {
  test("a damaged block fails only when it is asked for, with the file's name", () => {
    const bytes = sample();
    const { offset } = open(bytes).blocks[1];
    const resource = open(patched(bytes, offset + 48, 9999));
    expect(resource.kv3("DATA").object().number("health")).toBe(5);
    expect(() => resource.kv3("MDAT")).toThrow(/^sample\.vmdl_c at 0x\w+: MDAT block: /);
  });

  test("asking for what is not there names the file", () => {
    const resource = open(sample());
    expect(() => resource.block("PHYS")).toThrow(failure("no-such-block"));
    expect(() => resource.withBlock(4, document)).toThrow(failure("no-such-block"));
    expect(() => resource.kv3("MVTX")).toThrow(failure("not-kv3"));
    expect(() => resource.kv3("DATA").object().string("name")).toThrow(failure("missing-key"));
  });

  const text = "<!-- kv3 encoding:text:version{e21c7f3c} -->\r\n{}";
  test.each([
    ["text KV3 with a byte order mark", () => encodeUtf8(`\ufeff${text}`), "uncompiled"],
    ["text KV3 in UTF-16", () => encodeText({ text, encoding: "utf-16le", byteOrderMarks: 1 }), "uncompiled"],
    ["a style sheet", () => encodeUtf8("#health { color: red; }"), "uncompiled"],
    ["a PNG", () => Uint8Array.of(0x89, ...encodeUtf8("PNG\r\n\x1a\n")), "uncompiled"],
    ["a WAV", () => encodeUtf8("RIFF\0\0\0\0WAVEfmt "), "uncompiled"],
    ["bare KV3", () => encodeKv3(document), "not-a-resource"],
    ["zeros", () => new Uint8Array(64), "not-a-resource"],
    ["nothing", () => new Uint8Array(), "truncated"],
    ["a cut table", () => sample().subarray(0, 18), "truncated"],
    ["a cut block", () => sample().subarray(0, -1), "block-out-of-bounds"],
    ["a newer header", () => sample().with(4, 13), "unsupported-version"],
    ["a block type that is not text", () => sample().with(16, 0x1b), "invalid-block-kind"],
    ["four billion blocks", () => patched(sample(), 12, 2 ** 32 - 1), "limit-exceeded"],
  ])("%s is refused by name", (_, bytes, code) => {
    expect(() => open(bytes())).toThrow(failure(code));
  });

  test("damage anywhere gives nothing but a FormatError with the file's name", () => {
    const bytes = writeResource(open(sample()).withReferences(["a.vmat", "b.vmat"]));
    const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, value) => {
      try {
        const resource = open(bytes.with(at, value));
        writeResource(resource.withReferences(["c.vmat"]).withBlock("DATA", resource.kv3("MDAT")));
        return true;
      } catch (error) {
        return error instanceof FormatError && error.file === file;
      }
    });
    expect(fc.check(property, { seed: 3, numRuns: 1000 })).toMatchObject({ counterexample: null });
  });
});

describe("editing", () => {
  test("leaves the original alone and shares the blocks that it does not touch", () => {
    const bytes = sample();
    const original = open(bytes);
    const edit = original.kv3("DATA").setIn(["health"], 6);
    const draft = original.withBlock("DATA", edit);
    expect(draft.kv3("DATA")).toBe(edit);
    expect(draft.kv3("MDAT")).toBe(original.kv3("MDAT"));
    expect(original.withBlock("DATA", original.kv3("DATA"))).toBe(original);
    expect(writeResource(original)).toBe(bytes);
    expect(open(writeResource(draft)).kv3("DATA").object().number("health")).toBe(6);
  });

  test("adds each missing reference once, in normal form, and moves no block", () => {
    const first = open(sample()).withReferences(["Materials\\Default/default_mask_tga_344101f8.vtex_c", ""]);
    const written = open(writeResource(first.withReferences(["b.vmat", "/B.vmat_c"])));
    expect(written.blocks.map(({ kind }) => kind)).toEqual(["MVTX", "MDAT", "ANIM", "DATA", "RERL"]);
    expect(written.references()).toEqual([
      { id: 0xb75c378598977cd0n, name: "materials/default/default_mask_tga_344101f8.vtex" },
      { id: resourceId("b.vmat"), name: "b.vmat" },
    ]);
    expect(written.withReferences([compiledPath("b.vmat")])).toBe(written);
  });

  test("refuses a reference whose id another name holds", () => {
    const listed = open(sample()).withReferences(["a.vmat"]);
    const renamed = listed.withBlock("RERL", listed.block("RERL").with(24, 0x62));
    expect(() => renamed.withReferences(["a.vmat"])).toThrow(failure("reference-collision"));
  });

  test("any blocks and tail come back in order", () => {
    const raw = fc.uint8Array({ max: 40, maxLength: 40 });
    const blocks = fc.array(fc.record({ kind: fc.constantFrom("MVTX", "SrMa", "ZZZZ"), content: raw }), {
      maxLength: 6,
    });
    const property = fc.property(fc.nat(65535), blocks, raw, (version, blocks, tail) => {
      const read = open(writeResource(createResource({ version, blocks, tail }), { keepTail: true }));
      const readBlocks = read.blocks.map(({ kind, index }) => ({ kind, content: read.block(index) }));
      expect([read.version, readBlocks, read.tail]).toEqual([version, blocks, tail]);
    });
    fc.assert(property, { seed: 4 });
  });
});

describe("a rebuild", () => {
  const edited = (bytes) => open(bytes).withBlock("MDAT", createKv3({ edited: true }));
  const withTail = () => concatBytes([sample(), Uint8Array.of(7, 8)]);

  test.each([
    ["a stream tail", withTail, "stream-tail"],
    ["a tail that the declared size hides", () => patched(withTail(), 0, withTail().length), "stream-tail"],
    [
      "a second DATA",
      () => new Uint8Array([...sample().subarray(0, 16), ...encodeUtf8("DATA"), ...sample().subarray(20)]),
      "duplicate-data",
    ],
    ["an overlap with the replaced block", () => patched(sample(), 24, 17), "overlapping-blocks"],
  ])("refuses %s, which can still be read", (_, bytes, code) => {
    expect(rebuildObstacle(open(bytes()))).toEqual(failure(code));
    expect(() => writeResource(edited(bytes()))).toThrow(failure(code));
  });

  test("keeps a tail on request, but puts no new block before it", () => {
    expect(open(writeResource(edited(withTail()), { keepTail: true })).tail).toEqual(Uint8Array.of(7, 8));
    const grown = edited(withTail()).withReferences(["a.vmat"]);
    expect(() => writeResource(grown, { keepTail: true })).toThrow(failure("stream-tail"));
  });

  test.each([
    ["a value", kv3.from(true)],
    ["the item type of an empty array", kv3.array([], Kv3Type.Int32)],
  ])("refuses type 27 as %s in a replaced mesh, and copies it in an untouched one", (_, value) => {
    const plain = encodeKv3(createKv3({ value }));
    const lastTag = plain.length - 5;
    const tooNew = plain.with(lastTag, 27);
    expect(() => writeResource(open(sample()).withBlock("MDAT", tooNew))).toThrow(failure("type-too-new"));
    const bytes = build(["CTRL", plain], ["MDAT", document]);
    bytes[open(bytes).blocks[0].offset + lastTag] = 27;
    expect(open(writeResource(edited(bytes))).block("CTRL")).toEqual(tooNew);
  });

  test("lowers a compact value taken from a newer file", () => {
    const draft = open(sample()).withBlock("MDAT", createKv3({ one: kv3.integer(1, Kv3Type.UIntOne) }));
    expect(open(writeResource(draft)).kv3("MDAT").getIn(["one"])).toMatchObject({ type: Kv3Type.UInt32, value: 1 });
  });

  test("gives no bytes that differ from what was intended", () => {
    const draft = edited(sample());
    draft.block("MDAT")[draft.block("MDAT").length - 5] = Kv3Type.False;
    expect(() => writeResource(draft)).toThrow(/the value at edited of block 1 \(MDAT\) \[verification-failed\]/);
    expect(() => writeResource(createResource({ version: 70_000, blocks: [], file }))).toThrow(
      failure("verification-failed"),
    );
  });
});
