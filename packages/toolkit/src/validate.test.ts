import { encodeText, encodeUtf8, sha256Hex } from "@modmend/binary";
import { lazyFileSet, packMod } from "@modmend/fixtures";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { folderOf, zipOf } from "@modmend/fixtures/downloads";
import { checkReportSchema, validateReportSchema } from "@modmend/plan";
import { defineRule, repair, report } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { htmlReport, parseValidateConfig, sarifReport, validate } from "./index.js";

const SOUND = "sounds/a.vsnd_c";
const soundMod = { files: { [SOUND]: encodeUtf8("loud") } };
const HOSTILE = '<img src=x onerror="alert(1)"> {0} [a](b)';

const ruleThat = (verdict) =>
  defineRule({
    id: "own/rule",
    revision: 7,
    phase: "reports",
    summary: "Judges sounds.",
    symptom: "sound",
    repairs: true,
    extensions: ["vsnd_c"],
    codes: {
      loud: { message: "{found} is loud.", remedy: "Lower it." },
      long: { message: "Long.", remedy: "Cut it." },
    },
    gather: async () => ({}),
    judge: () => verdict,
  });
const rules = [ruleThat({ findings: [report("loud", { found: HOSTILE, place: HOSTILE }), report("long")] })];

describe("a verdict", () => {
  const { packed, loose, build } = sampleGame(2);
  const game = { files: lazyFileSet(packed, loose), build };
  const files = sampleMods()[5];

  test("is the same in every form", async () => {
    const vpk = await packMod(files);
    const forms = [vpk, zipOf({ "pak01_dir.vpk": vpk }), zipOf({ "a.zip": zipOf(files) }), folderOf(files)];
    const verdicts = [];
    for (const form of forms) {
      const [{ findings, skipped, contentHash, status }] = (await validate(form, { game, name: "pak01_dir.vpk" })).mods;
      verdicts.push({ findings: findings.map(({ archive, ...rest }) => rest), skipped, contentHash, status });
    }
    expect(verdicts[0].findings).toContainEqual(expect.objectContaining({ nearest: expect.arrayContaining(["head"]) }));
    expect(verdicts).toEqual(forms.map(() => verdicts[0]));
  });

  test("lists what needs a game as skipped, and never as working", async () => {
    const { mods, build, evidence } = await validate(folderOf(sampleMods()[0]));
    expect([build, evidence, mods[0].status]).toEqual([null, "none", "notCovered"]);
    expect(mods[0].skipped).toContainEqual(expect.objectContaining({ rule: "vdata/rebase" }));
  });

  test("says what it rests on, in the shape that check has", async () => {
    const result = await validate(soundMod, { game, rules });
    expect(validateReportSchema.parse(result)).toEqual(result);
    expect(checkReportSchema.shape.mods.element.omit({ choice: true }).safeParse(result.mods[0]).success).toBe(true);
    expect(result.mods[0]).toMatchObject({
      contentHash: sha256Hex(`${sha256Hex("loud")}  ${SOUND}\n`),
      build,
      historyDigest: expect.stringMatching(/^[0-9a-f]{64}$/),
      ruleRevisions: { "own/rule": 7 },
      checked: [{ rule: "own/rule", resources: 1 }],
    });
  });

  test.each([
    ["sound", "warning", "warnings"],
    ["crashRisk", "error", "failed"],
  ])("has a needed %s repair as a finding of grade %s", async (symptom, severity, outcome) => {
    const result = await validate(soundMod, { rules: [ruleThat(repair(encodeUtf8("soft"), { symptom }))] });
    expect(result).toMatchObject({
      outcome,
      mods: [{ findings: [{ code: "repair-needed", resource: SOUND, severity }] }],
    });
  });

  test("is given for each variant, a damaged one too, and names a program", async () => {
    const zip = zipOf({ "Good/a.vpk": await packMod(soundMod.files), "Bad/a.vpk": "oops", "run.exe": "MZ" });
    expect((await validate(zip, { rules: [] })).mods).toMatchObject([
      { name: "Good/a", outcome: "warnings", findings: [{ code: "executable", found: "run.exe" }] },
      { name: "Bad/a", outcome: "unusable", status: null, errorCode: "not-a-vpk" },
    ]);
  });

  test("is not given once the caller has cancelled", async () => {
    await expect(validate(soundMod, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
  });
});

describe("a config", () => {
  const gradesUnder = async (codes) => {
    const { counts, mods } = await validate(soundMod, { rules, config: { codes } });
    return [...mods[0].findings.map(({ code, severity }) => `${code} ${severity}`), counts.ignored];
  };

  test("ignores or regrades, and the most specific key wins", async () => {
    expect(await gradesUnder({ "own/*": "ignore" })).toEqual([2]);
    expect(await gradesUnder({ "own/rule": "info", "own/rule: long": "error" })).toEqual([
      "long error",
      "loud info",
      0,
    ]);
    expect(await gradesUnder({ loud: "ignore" })).toEqual(["long warning", 1]);
  });

  test("may not name what does not exist", async () => {
    await expect(gradesUnder({ "own/rule:lound": "ignore" })).rejects.toThrow("Nearest: own/rule:loud");
  });

  const text = '{\r\n  // Ours.\r\n  "$schema": "https://a/b",\r\n  "codes": { "own/*": "info", },\r\n}';
  test.each(["utf-8", "utf-16le", "utf-16be"])("is read as an editor saves it in %s", (encoding) => {
    const config = parseValidateConfig(encodeText({ text, encoding, byteOrderMarks: 1 }));
    expect(config).toEqual({ $schema: "https://a/b", codes: { "own/*": "info" } });
  });

  test.each([
    ['{\n"codes" {}}', "line 2"],
    ['{"code": {}}', '"code"'],
    ['{"codes": {"loud": "off"}}', "codes > loud"],
    ['{"schemaVersion": 2}', "newer"],
  ])("%j is refused with its place", (bad, place) => {
    expect(() => parseValidateConfig(bad, { file: "my.json" })).toThrow(new RegExp(`^my.json: .*${place}`));
  });
});

describe("reports", () => {
  test("the page loads nothing, and a mod's text stays text", async () => {
    const page = htmlReport(await validate(soundMod, { rules, name: HOSTILE }));
    expect(page).toContain("&#60;img src=x onerror=&#34;alert(1)&#34;&#62; {0} [a](b) is loud.");
    expect(page).not.toMatch(/<(img|script|link)|url\(|https?:/);
  });

  test.each([
    ["my mod", "my%20mod/sounds/a.vsnd_c"],
    ["C:\\mods\\a#1", "file:///C:/mods/a%231/sounds/a.vsnd_c"],
    [".", "sounds/a.vsnd_c"],
  ])("SARIF points into the folder %s, and escapes its own markup", async (name, uri) => {
    const [result] = sarifReport(await validate(soundMod, { rules, name })).runs[0].results;
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(uri);
    expect(result.message.text).toContain("{{0}} \\[a\\](b) is loud.");
  });
});
