import { readFileSync } from "node:fs";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { decodeBinaryKv1, encodeBinaryKv1 } from "./index.js";

const everyType = {
  entries: [
    { kind: "block", key: "я", entries: [{ kind: "string", key: "", value: "🎮\uFFFD" }] },
    { kind: "wideString", key: "a", value: "wide 🎮" },
    { kind: "int32", key: "a", value: -5 },
    { kind: "float32", key: "a", value: 0.5 },
    { kind: "pointer", key: "a", value: 7 },
    { kind: "color", key: "a", value: 0xff000000 },
    { kind: "uint64", key: "a", value: 2n ** 64n - 1n },
    { kind: "int64", key: "a", value: -1n },
  ],
};

test("every type survives a round trip", () => {
  expect(decodeBinaryKv1(encodeBinaryKv1(everyType))).toEqual(everyType);
});

test("keeps strings that are not UTF-8, and trailing bytes", () => {
  const bytes = Uint8Array.of(1, 0xe9, 0, 0xd1, 0x8f, 0xff, 0, 8, 1, 2);
  expect(encodeBinaryKv1(decodeBinaryKv1(bytes))).toEqual(bytes);
});

test("refuses every cut, unknown types, deep nesting and zero characters", () => {
  const bytes = encodeBinaryKv1(everyType);
  for (let end = 0; end < bytes.length; end++) expect(() => decodeBinaryKv1(bytes.slice(0, end))).toThrow(/truncated/);
  expect(() => decodeBinaryKv1(Uint8Array.of(34, 0))).toThrow(/unknown-type/);
  expect(() => decodeBinaryKv1(new Uint8Array(1000))).toThrow(/limit-exceeded/);
  expect(() => encodeBinaryKv1({ entries: [{ kind: "string", key: "a", value: "\0" }] })).toThrow(/not-encodable/);
});

test.skipIf(!hasCorpus())("reads and restores shortcuts.vdf", () => {
  const bytes = readFileSync(corpusPath("install/steam/shortcuts.vdf"));
  const document = decodeBinaryKv1(bytes);
  expect(document.entries[0].entries[0].entries[1]).toEqual({ kind: "string", key: "AppName", value: "Sample Tool" });
  expect(bytes.equals(encodeBinaryKv1(document))).toBe(true);
});
