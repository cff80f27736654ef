import { encodeUtf8 } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openVpk, streamVpk, writeVpk } from "./index.js";

const hi = encodeUtf8("hi");

test("writes the known bytes of a one-file archive", async () => {
  const expected = `3412aa55 02000000 1d000000 02000000 00000000 30000000 00000000 74787400 6100 6200
    ac2a93d8 0000 ff7f 00000000 02000000 ffff 000000 6869
    bcf7e856040a5466500a43219bb05888 d41d8cd98f00b204e9800998ecf8427e 86885149fe9d065fd554a91ec6e63cc2`;
  expect(toHex(await writeVpk({ "A\\b.txt": hi }))).toBe(expected.replace(/\s/g, ""));
});

test("any files come back, and their order does not change the bytes", async () => {
  const path = fc.stringMatching(/^([ab é]{2}\/){0,2}[ab💀]{1,2}(\.[xy]{1,2}){0,2}$/u);
  const files = fc.uniqueArray(fc.tuple(path, fc.uint8Array()), { selector: ([name]) => name, maxLength: 20 });
  const property = fc.asyncProperty(files, async (pairs) => {
    const bytes = await writeVpk(pairs);
    const vpk = await openVpk(bytes);
    const read = await Promise.all(vpk.paths().map(async (name) => [name, await vpk.read(name)]));
    expect(new Map(read)).toEqual(new Map(pairs));
    expect((await vpk.verify()).checks).toMatchObject({ md5: "ok", crc: "ok" });
    expect(await writeVpk(new Map(pairs.toReversed()))).toEqual(bytes);
  });
  await fc.assert(property, { seed: 2, numRuns: 100 });
});

test("reads each lazy file only when its turn comes", async () => {
  const opened = [];
  const lazy = (name) => [name, () => (opened.push(name) ? new Blob([hi]) : hi)];
  const seen = [];
  for await (const _ of streamVpk([lazy("b"), lazy("a")])) seen.push(opened.join(""));
  expect(seen.slice(0, 3)).toEqual(["ab", "aba", "abab"]);
});

test.each(["", "a/", ".gitignore", "a/b.", "a\0b", " /a.txt", "a. "])("refuses the path %j", async (path) => {
  await expect(writeVpk({ [path]: hi })).rejects.toMatchObject({ code: "invalid-path" });
});

test("refuses two spellings of one path", async () => {
  await expect(writeVpk({ "a/b.txt": hi, "A\\B.TXT": hi })).rejects.toMatchObject({ code: "duplicate-path" });
});

test("refuses more than its offsets can address, before reading it", async () => {
  const huge = { size: 2 ** 32, read: () => expect.unreachable() };
  await expect(writeVpk({ huge })).rejects.toMatchObject({ code: "limit-exceeded" });
});

test("refuses a file that changes between its two readings", async () => {
  let count = 0;
  await expect(writeVpk({ a: () => Uint8Array.of(count++) })).rejects.toMatchObject({ code: "source-changed" });
});
