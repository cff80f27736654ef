import { crc32, encodeText, encodeUtf8 } from "@modmend/binary";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { SNAPSHOT_BUILDS, snapshot } from "@modmend/fixtures/node";
import { realPanoramaFiles } from "@modmend/fixtures/panorama/corpus";
import { createKv3, findKv3Difference } from "@modmend/kv3";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import {
  compileLayout,
  compileScript,
  compileStyle,
  parseLayoutXml,
  printLayoutXml,
  readLayout,
  readScript,
  readStyle,
  withLayout,
  withScript,
  withStyle,
} from "./index.js";
import { equalLayouts } from "./layout-tree.js";
import { readPanoramaHeader } from "./style-and-script.js";

const reopened = (resource) => readResource(writeResource(resource));
const textCrc = (text) => crc32(encodeUtf8(text));

function sourceCrc(resource) {
  const inputs = resource.kv3("RED2").object().array("m_InputDependencies").objects();
  return inputs.find((input) => /\.(css|xml)$/.test(input.string("m_RelativeFilename"))).integer("m_nFileCRC");
}

const XML = `<root>
\t<styles>
\t\t<include src="s2r://panorama/styles/a.vcss_c" />
\t</styles>
\t<scripts>
\t\t<include src="file://{resources}/scripts/a.js" />
\t\t<script><![CDATA[if (a < b) say("]]]]><![CDATA[>");]]></script>
\t</scripts>
\t<snippets>
\t\t<snippet name="Row">
\t\t\t<Label text="" />
\t\t</snippet>
\t</snippets>
\t<Panel onactivate="Say(&apos;é &amp; &lt;b&gt;&#10;&apos;)">
\t\t<Image id="Icon" src="s2r://panorama/images/a_png.vtex" />
\t</Panel>
</root>
`;

describe("built files", () => {
  test("a layout with every kind of node compiles and converts back", () => {
    const compiled = reopened(compileLayout(XML, { file: "a.xml" }));
    expect(printLayoutXml(readLayout(compiled))).toBe(XML);
    expect(readPanoramaHeader(compiled).crc).toBe(textCrc(XML));
    const include = compiled.kv3("LaCo").getIn(["m_AST", "m_pRoot", "vecChildren", 0, "child", "child"]);
    expect([include.string("eType"), include.string("name")]).toEqual([
      "REFERENCE_COMPILED",
      "panorama/styles/a.vcss_c",
    ]);
  });

  test.each([
    ["CRLF and a byte order mark", encodeUtf8(`\uFEFF${XML.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", encodeText({ text: XML, encoding: "utf-16le", byteOrderMarks: 1 })],
    ["a declaration after a blank line", `\n<?xml version="1.0"?>\n<!-- note -->${XML}`],
  ])("XML saved with %s is the same layout", (_, source) => {
    expect(equalLayouts(parseLayoutXml(source), parseLayoutXml(XML))).toBe(true);
    expect(equalLayouts(parseLayoutXml(source), parseLayoutXml(XML.replace("Icon", "icon")))).toBe(false);
  });

  test.each([
    ["an unclosed tag", "<root>\n<Panel>\n</root>", { code: "invalid-xml", line: 3 }],
    ["an entity of its own", '<!DOCTYPE root [<!ENTITY a "b">]><root a="&a;"/>', { code: "invalid-xml" }],
    ["another kind of XML", "<svg/>", { code: "not-a-layout" }],
    ["deep nesting", `<root>${"<a>".repeat(200)}${"</a>".repeat(200)}</root>`, { code: "limit-exceeded" }],
    ["endless nesting", `<root>${"<a>".repeat(40_000)}`, { code: "limit-exceeded" }],
    ["too many elements", `<root>${"<a/>".repeat(60_000)}</root>`, { code: "limit-exceeded" }],
  ])("refuses %s", (_, xml, error) => {
    expect(() => parseLayoutXml(xml, { file: "a.xml" })).toThrow(expect.objectContaining({ file: "a.xml", ...error }));
  });

  test("a node type from a newer compiler is refused as unsupported", () => {
    const tree = createKv3({ m_AST: { m_pRoot: { eType: "ROOT", child: { eType: "TEMPLATES" } } } });
    expect(() => readLayout(compileLayout(XML).withBlock("LaCo", tree))).toThrow(/unsupported-layout-node/);
  });

  test("a style is minified outside strings, and has the CRC of its source and its text", () => {
    const css = '/* a */\n@define x: 1 px;\n.a,\n.b\n{\n\tsrc: url("s2r://a  b.vtex"); // c\n}\n';
    const compiled = reopened(compileStyle(css));
    expect(readStyle(compiled)).toBe('@define x: 1 px;.a, .b{src: url("s2r://a  b.vtex");}');
    expect(readPanoramaHeader(compiled).crc).toBe((sourceCrc(compiled) ^ textCrc(readStyle(compiled))) >>> 0);
    expect(sourceCrc(compiled)).toBe(textCrc(css));
  });

  test("a script is its DATA block, with no header", () => {
    expect(reopened(compileScript("$.Msg(1);")).block("DATA")).toEqual(encodeUtf8("$.Msg(1);"));
  });
});

describe.skipIf(!hasCorpus())("real files", () => {
  const older = (name) => readResource(readCorpus("source2/resources", name), { file: name });
  const deadlock = async (extension) =>
    Object.values(await realPanoramaFiles())
      .flatMap((files) => Object.entries(files))
      .filter(([path]) => path.endsWith(extension))
      .map(([file, bytes]) => readResource(bytes, { file }));

  test("every Deadlock layout is written back with the compiler's own tree, and survives XML", async () => {
    const layouts = await deadlock(".vxml_c");
    expect(layouts).toHaveLength(22);
    for (const resource of layouts) {
      const layout = readLayout(resource);
      const written = reopened(withLayout(resource, layout));
      expect(findKv3Difference(written.kv3("LaCo").root, resource.kv3("LaCo").root, "encoding")).toBeUndefined();
      expect(written.block("DATA")).toEqual(resource.block("DATA"));
      expect(equalLayouts(readLayout(compileLayout(printLayoutXml(layout))), layout)).toBe(true);
    }
  });

  test("every Deadlock style keeps a right CRC through an edit, and comes back byte for byte", async () => {
    const styles = await deadlock(".vcss_c");
    expect(styles).toHaveLength(38);
    for (const resource of styles) {
      const css = readStyle(resource);
      const edited = reopened(withStyle(resource, `${css}.é{}`));
      expect(readPanoramaHeader(edited).crc).toBe((sourceCrc(resource) ^ textCrc(`${css}.é{}`)) >>> 0);
      expect(Buffer.compare(writeResource(withStyle(edited, css)), resource.originalBytes)).toBe(0);
    }
  });

  test("every Deadlock script comes back byte for byte", async () => {
    const scripts = await deadlock(".vjs_c");
    expect(scripts).toHaveLength(10);
    for (const resource of scripts) {
      const edited = reopened(withScript(resource, "1;"));
      expect(readScript(edited)).toBe("1;");
      expect(Buffer.compare(writeResource(withScript(edited, readScript(resource))), resource.originalBytes)).toBe(0);
    }
  });

  test.each(["ability_details", "dashboard_page_credits", "dashboard_page_halloween2015"])(
    "the layout %s survives",
    (name) => {
      const resource = older(`${name}.vxml_c`);
      const written = reopened(withLayout(resource, readLayout(resource)));
      expect(readLayout(written)).toEqual(readLayout(resource));
      expect(written.has("LaCo")).toBe(name === "ability_details");
      expect(readPanoramaHeader(written).images).toEqual(readPanoramaHeader(resource).images);
    },
  );

  test.each(["achievement", "thelab_debugger_v2", "tooltip_spidergraph"])("the style %s survives", (name) => {
    const resource = older(`${name}.vcss_c`);
    const edited = reopened(withStyle(resource, ".a{}"));
    expect(readStyle(resource)).toMatch(/^[^\0]*\}\s*$/);
    expect(readPanoramaHeader(edited).images).toEqual(readPanoramaHeader(resource).images);
    expect(withStyle(edited, readStyle(resource)).block("DATA")).toEqual(resource.block("DATA"));
  });

  test("older files keep the plain CRC of their text", () => {
    expect(readPanoramaHeader(withStyle(older("tooltip_spidergraph.vcss_c"), ".a{}")).crc).toBe(textCrc(".a{}"));
    const script = older("multiteam_flyout_scoreboard.vjs_c");
    expect(readScript(script)).toContain("function");
    expect(readPanoramaHeader(withScript(script, "1;")).crc).toBe(textCrc("1;"));
  });

  test("every XML layout of the eight builds compiles, and converts back to the decompiler's text", () => {
    const sources = SNAPSHOT_BUILDS.flatMap((build) => Object.entries(snapshot(build, { only: /\.xml$/ }).sources));
    const layouts = sources.filter(([path]) => path.endsWith(".xml"));
    expect(layouts).toHaveLength(3047);
    const distinct = new Set(layouts.map(([, bytes]) => new TextDecoder().decode(bytes).replace(/^<!--.*\n/, "")));
    const changed = [...distinct].filter(
      (xml) => printLayoutXml(readLayout(reopened(compileLayout(xml)))).trim() !== xml.trim(),
    );
    expect(changed).toEqual([]);
  });
});
