import { decodeText, encodeUtf8, memoryFiles } from "@modmend/binary";
import { layoutRebase } from "@modmend/hud";
import { localizationRebase } from "@modmend/localization";
import { vdataRules } from "@modmend/vdata";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatOf } from "./formats.js";
import { rewriteSource } from "./rewrite.js";
import { targetOf } from "./source-names.js";

const any = fc.constantFrom;
const joined = (...parts) =>
  fc.tuple(...parts.map((it) => (typeof it === "string" ? fc.constant(it) : it))).map((it) => it.join(""));
const some = (item, between = "") => fc.array(item, { maxLength: 3 }).map((items) => items.join(between));
const keyed = (member, between = "") =>
  fc.subarray(["p", "q", "s"]).chain((keys) => fc.tuple(...keys.map(member)).map((it) => it.join(between)));

const gap = any("", " ", "\n", "\n\t", "\n\n", " // note\n", " /* note */ ");
const value = (depth) => {
  const scalar = any("1", "2.5", '"a//b"', 'resource_name:"y"');
  if (depth === 0) return scalar;
  return fc.oneof(scalar, object(depth - 1), joined("[", gap, some(joined(value(depth - 1), gap), ","), "]"));
};
const object = (depth) =>
  joined(
    "{",
    gap,
    keyed((key) => joined(key, gap, "=", gap, value(depth), any(" ", ", "), gap)),
    "}",
  );
const element = (depth) => {
  const attributes = keyed((key) => joined(` ${key}=`, any('"1"', "'a>b'")));
  const inside = (tag) => joined(">", some(joined(any("", "\n\t", "<!-- note -->"), element(depth - 1))), `</${tag}>`);
  return any("Panel", "Label").chain((tag) =>
    joined(
      `<${tag}`,
      any("", ' id="A"', ' id="B"', ' id="C"'),
      attributes,
      depth > 0 ? fc.oneof(any("/>"), inside(tag)) : any("/>", " />"),
    ),
  );
};
const declarations = keyed((key) => joined(gap, `${key}:`, any(" 1px", 'url("s2r://a")'), gap), ";");
const rule = fc.oneof(
  joined(any(".a", "#b", ".a , .c"), gap, "{", declarations, "}"),
  any("@define x: 1;", "@define x: 2;"),
);
const token = (key) => joined(`"${key}" `, any('"1"', '"p"', '"a\\"b"', '"x // y"'), gap);

test.each([
  ["scripts/a.vdata", object(2)],
  ["panorama/layout/a.xml", joined("<root>", element(3), "</root>")],
  ["panorama/styles/a.css", joined(gap, some(joined(rule, gap)))],
  ["resource/localization/a/a_english.txt", joined('"lang" {\n"Tokens"', gap, "{", gap, keyed(token), "}\n}")],
])("any %s can be edited into any other, and loses no comment", async (path, text) => {
  const target = targetOf(path);
  const { kind } = [...vdataRules, layoutRebase, localizationRebase].find((it) => it.kind?.resourceOf(target));
  const compile = async (bytes) =>
    (await formatOf(path, target, []).compile({ path, bytes }, { files: memoryFiles({}) })).bytes;
  const digestOf = (bytes) => kind.snapshot(bytes, target).fingerprint.digest;
  const property = fc.asyncProperty(text, text, async (before, after) => {
    const [source, wanted] = [encodeUtf8(before), await compile(encodeUtf8(after))];
    const [{ bytes } = { bytes: source }] = await rewriteSource(
      path,
      { path: target, bytes: wanted },
      { files: memoryFiles({ [path]: source }) },
      kind,
    );
    expect(digestOf(await compile(bytes))).toBe(digestOf(wanted));
    expect(decodeText(bytes).text.split("note")).toHaveLength(before.split("note").length);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
