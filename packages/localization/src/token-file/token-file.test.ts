import { encodeText, encodeUtf8, FormatError } from "@modmend/binary";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTokenFile, TOKEN_FILE_LIMITS, writeTokenFile } from "../index.js";

const wrap = (...lines) => `"lang"\n{\n"Language" "english"\n"Tokens"\n{\n${lines.join("\n")}\n}\n}\n`;
const pairs = (file) => file.tokens.map(({ key, value }) => [key, value]);

describe("reading", () => {
  test.each([
    ["unquoted keys with slashes and suffixes", 'a/b:p{count}\t"x"', [["a/b:p{count}", "x"]]],
    ["escapes, which stay raw", String.raw`"a" "<b class=\"c\">\n\H\\"`, [["a", String.raw`<b class=\"c\">\n\H\\`]]],
    ["a comment that looks like a block comment", '//*** "b" "c\n"a" "" // "d"', [["a", ""]]],
    ["a block comment", '/* old\n"b" "c"\n*/ "a" /**/ "/* 1 */"', [["a", "/* 1 */"]]],
    ["two slashes inside a value", '"a" "https://x"', [["a", "https://x"]]],
    [
      "two pairs on a line",
      '"a" "1" "b" "2"',
      [
        ["a", "1"],
        ["b", "2"],
      ],
    ],
    [
      "a value over several lines",
      '"a" "1\n\n2"\n"b" "3"',
      [
        ["a", "1\n\n2"],
        ["b", "3"],
      ],
    ],
    [
      "a value on the line after its key",
      '"a" // why\n  "1"\n"b" 2',
      [
        ["a", "1"],
        ["b", "2"],
      ],
    ],
    [
      "duplicates",
      '"a" "1"\n"A" "2"',
      [
        ["a", "1"],
        ["A", "2"],
      ],
    ],
    ["a no-break space as a separator", '"a"\u00a0"1"', [["a", "1"]]],
  ])("accepts %s", (_, body, expected) => {
    const file = readTokenFile(wrap(body));
    expect(pairs(file)).toEqual(expected);
    expect(file.problems).toEqual([]);
  });

  test("keeps conditions and header settings, and ignores a second root", () => {
    const text = '"lang" { "Language" "x" "Language_search" "y" "Tokens" { "a" "1" [$WIN32] } }\n"sign" { "k" "v" }';
    expect(readTokenFile(text)).toMatchObject({
      language: "x",
      settings: [{ key: "Language_search", value: "y" }],
      tokens: [{ key: "a", value: "1", condition: "$WIN32" }],
      problems: [],
    });
  });

  test("reads and writes tokens that stand directly under another root", () => {
    const file = readTokenFile('"awards.vdata"\n{\n"a:f" "1"\n}');
    expect(readTokenFile(writeTokenFile(file))).toMatchObject({ root: "awards.vdata", tokens: [{ key: "a:f" }] });
  });

  test("gives one result for every encoding, number of marks and line end", () => {
    const text = wrap('"a" "ş 中\n😀"', '"b" "lost', '"c" "3"');
    const { encoding: _, ...expected } = readTokenFile(text);
    expect(expected.problems).toMatchObject([{ line: 8 }]);
    for (const encoding of ["utf-8", "utf-16le", "utf-16be"]) {
      for (const byteOrderMarks of [0, 1, 2]) {
        for (const ends of [["\n"], ["\r\n"], ["\r"], ["\r\n", "\n"]]) {
          const saved = text.replaceAll("\n", (_, at) => ends[at % ends.length]);
          expect(readTokenFile(encodeText({ text: saved, encoding, byteOrderMarks }))).toEqual({
            ...expected,
            encoding,
          });
        }
      }
    }
  });

  test("loses only the line that is not Unicode", () => {
    const bytes = encodeUtf8(wrap('"a" "ş"', '"b" "caf?"', "// ?")).map((byte) => (byte === 63 ? 0xe9 : byte));
    expect(readTokenFile(bytes)).toMatchObject({
      tokens: [{ key: "a", value: "ş" }],
      problems: [{ code: "not-unicode", line: 7, key: "b" }],
    });
  });
});

describe("recovery", () => {
  test.each([
    ['"bad" "no end', "unclosed-quote"],
    ['"bad" "ends in a backslash\\"', "unclosed-quote"],
    ['"bad" "press "E" to use"', "stray-quote"],
    ['"bad" "say ""hi"" now"', "stray-quote"],
    ['"bad" "a" "b"', "stray-quote"],
    ['"bad" no start"', "stray-text"],
    ['"bad  "text"', "stray-text"],
    ['bad" "text"', "stray-quote"],
    ['"bad"', "missing-value"],
    ["two words", "stray-text"],
    ["/* never closed", "stray-text"],
    ["“bad” “curly”", "stray-text"],
  ])("skips only the line %s", (line, code) => {
    for (const after of ['"b" "2"', 'b "2"']) {
      const file = readTokenFile(wrap('"a" "1"', line, after, '"c" "3"'));
      expect(pairs(file)).toEqual([
        ["a", "1"],
        ["b", "2"],
        ["c", "3"],
      ]);
      expect(file.problems).toMatchObject([{ line: 7, code }]);
    }
  });

  test("reports misplaced braces and a file that was cut short", () => {
    const early = readTokenFile(wrap('"a" "1"', "}", '"b" "2"'));
    expect(early).toMatchObject({ tokens: [{ key: "a" }, { key: "b" }], problems: [{ code: "stray-brace", line: 8 }] });
    expect(readTokenFile(wrap('"a" "1"').slice(0, -4)).problems).toMatchObject([{ code: "unclosed-block" }]);
  });

  test("never yields a pair that was not written, whichever quotes are lost", () => {
    const value = fc.stringMatching(/^[a-z][a-z ]{0,8}$/);
    // A line whose only quote is its last closes an earlier open value, and the two are a well-formed long text.
    const line = fc
      .record({ value, bare: fc.boolean(), lost: fc.integer({ min: 0, max: 9 }) })
      .filter(({ bare, lost }) => !(bare && lost === 0));
    const holds = (lines) => {
      const written = lines.map(({ value, bare, lost }, index) => {
        let quote = 0;
        const whole = `${bare ? `k${index}` : `"k${index}"`} "${value}"`;
        const text = whole.replaceAll('"', () => (quote++ === lost ? "" : '"'));
        return { pair: [`k${index}`, value], text, sound: text === whole };
      });
      const file = readTokenFile(wrap(...written.map(({ text }) => text)));
      expect(pairs(file)).toEqual(written.filter(({ sound }) => sound).map(({ pair }) => pair));
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 8 }), holds), { seed: 1, numRuns: 2000 });
  });
});

describe("refusals", () => {
  test.each([
    ["an empty file", "", "not-a-token-file"],
    ["prose", "Thanks for downloading!\nEnjoy.", "not-a-token-file"],
    ["deep nesting", "a {".repeat(TOKEN_FILE_LIMITS.depth + 1), "limit-exceeded"],
    ["endless faults", "?\n".repeat(TOKEN_FILE_LIMITS.problems + 1), "limit-exceeded"],
    ["endless tokens", `a {\n${'"a" ""\n'.repeat(TOKEN_FILE_LIMITS.tokens + 1)}}`, "limit-exceeded"],
    ["endless lines", "\n".repeat(TOKEN_FILE_LIMITS.lines + 1), "limit-exceeded"],
    ["faults that each span the file", `${"a /*\n".repeat(100)}${"x".repeat(1e6)}*/ ?`, "limit-exceeded"],
    ["a huge file", new Uint8Array(TOKEN_FILE_LIMITS.bytes + 1), "limit-exceeded"],
  ])("refuses %s by name", (_, input, code) => {
    expect(() => readTokenFile(input, { file: "x.txt" })).toThrow(expect.objectContaining({ code, file: "x.txt" }));
  });

  test("whatever is written reads back the same, or is refused", () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab "\\\n\r/{}[]ş'), maxLength: 6 });
    let written = 0;
    const holds = (tokens) => {
      let bytes;
      try {
        bytes = writeTokenFile({ tokens });
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
        return;
      }
      written++;
      expect(pairs(readTokenFile(bytes))).toEqual(pairs({ tokens }));
    };
    fc.assert(fc.property(fc.array(fc.record({ key: text, value: text }), { minLength: 1, maxLength: 2 }), holds), {
      seed: 2,
      numRuns: 2000,
    });
    expect(written).toBeGreaterThan(100);
  });
});
