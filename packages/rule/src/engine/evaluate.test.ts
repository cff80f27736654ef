import { encodeUtf8, FormatError, memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { emptyHistory } from "@modmend/history";
import { createKv3 } from "@modmend/kv3";
import { createResource, writeResource } from "@modmend/resource";
import { describe, expect, test } from "vitest";
import {
  defineFact,
  defineModRule,
  defineRule,
  known,
  nothingToDo,
  refuse,
  repair,
  report,
  runRule,
} from "../index.js";
import { testRule } from "../testing/index.js";
import { chosen } from "../verdict.js";
import { editListsFile } from "./edit-lists.js";
import { installedGame } from "./game-host.js";
import { readsUnchanged } from "./reads.js";

const text = encodeUtf8;
const table = (value) =>
  writeResource(createResource({ version: 0, blocks: [{ kind: "DATA", content: createKv3(value) }] }));
const about = {
  revision: 1,
  phase: "tables",
  summary: "A test rule.",
  symptom: "gameData",
  repairs: true,
  extensions: ["txt"],
  codes: {},
};
const readText = async (file) => decodeUtf8(await file.bytes());

const shout = defineRule({
  ...about,
  id: "test/shout",
  gather: ({ file }) => readText(file),
  judge: (content) => (content === content.toUpperCase() ? nothingToDo : repair(text(content.toUpperCase()))),
});
const join = (combines) =>
  defineRule({
    ...about,
    id: "test/join",
    combines,
    gather: ({ contributors }) => Promise.all(contributors.map(readText)),
    judge: (parts) => repair(text(parts.join("+"))),
  });
const mods = (...fixed) => fixed.map((it, index) => ({ id: "abc"[index], fixed: it, files: text("abc"[index]) }));

describe("precedence and protection", () => {
  test("only the winner is repaired, and a shadowed mod is named", async () => {
    const result = await runRule(shout, { mods: mods(true, true, false) });
    expect(decodeUtf8(result.output)).toBe("A");
    expect(result.shadowed).toEqual([{ mod: "b", resource: "resource.txt", by: "a" }]);
  });

  test("a winner that is not fixed stays as it is", async () => {
    expect(await runRule(shout, { mods: mods(false, true) })).toMatchObject({ repairs: [], outputs: [] });
  });

  test("of the providers that are not fixed, only the winner protects a path that combines all", async () => {
    const result = await runRule(join("all"), { mods: mods(false, true, true) });
    expect(result).toMatchObject({ outputs: [], blocked: [{ mod: "b", reason: "protected", by: "a" }] });
    expect(decodeUtf8((await runRule(join("all"), { mods: mods(true, false, true) })).output)).toBe("a+c");
  });

  test("a path that combines the fixed providers passes over the others", async () => {
    expect(decodeUtf8((await runRule(join("fixed"), { mods: mods(true, false, true) })).output)).toBe("a+c");
  });

  test("several outputs land whole or not at all", async () => {
    const outputs = ["x.bin", "y.bin"].map((path) => ({ path, content: text("new") }));
    const recipe = defineModRule({
      ...about,
      id: "test/recipe",
      gather: async () => true,
      judge: () => ({ outputs, repairs: [{}] }),
    });
    expect((await runRule(recipe, { mod: text("a") })).outputs).toHaveLength(2);
    const other = { id: "other", fixed: false, files: { "y.bin": text("theirs") } };
    expect(await runRule(recipe, { mod: text("a"), mods: [other] })).toMatchObject({
      outputs: [],
      blocked: [{ by: "other" }],
    });
  });

  test("a server's path is never written", async () => {
    const foreign = [{ name: "server_1", reserves: true, files: memoryFiles({ "resource.txt": text("s") }) }];
    expect(await runRule(shout, { mod: text("a"), foreign })).toMatchObject({
      outputs: [],
      blocked: [{ reason: "reserved" }],
    });
  });

  test("different models at one path are a question that names the active archive; equal ones are not", async () => {
    const skins = (second) => ({
      path: "hero.vmdl_c",
      mods: [
        { id: "a", files: text("1") },
        { id: "b", files: text(second) },
      ],
    });
    const { review } = await runRule(shout, skins("2"));
    expect(review).toMatchObject([
      { kind: "overlap", message: expect.stringMatching(/^a \(pak01_dir.vpk\) is the active/) },
    ]);
    expect((await runRule(shout, skins("1"))).review).toEqual([]);
  });
});

describe("composition", () => {
  test("a later phase edits an earlier one's draft, also at a new path", async () => {
    const move = defineRule({
      ...about,
      id: "test/move",
      gather: ({ file }) => file.bytes(),
      judge: (content) => ({ outputs: [{ path: "new.txt", content }], repairs: [{}] }),
    });
    const { files } = await runRule([{ ...shout, phase: "models" }, move], { mod: { "old.txt": text("a") } });
    expect(decodeUtf8(files.get("new.txt"))).toBe("A");
  });

  const strict = defineRule({
    ...about,
    id: "test/strict",
    codes: { far: { message: "Bone {bone} is {found} off; the limit is {limit}.", remedy: "Move it." } },
    gather: async () => true,
    judge: () => refuse("far", { bone: "claw", found: 0.123456789, limit: 0.1 }),
  });

  test("a refusal is worded with its place, found and expected", async () => {
    expect((await runRule(strict, { mod: text("a") })).refusals).toMatchObject([
      {
        message: "Bone claw is 0.123457 off; the limit is 0.1.",
        place: "claw",
        expected: "0.1",
        impact: "defect",
        archive: "pak01_dir.vpk",
      },
    ]);
  });

  test("a later repair withdraws the refusals that it supersedes", async () => {
    expect((await runRule([strict, shout], { mod: text("a") })).refusals).toHaveLength(1);
    expect((await runRule([strict, { ...shout, supersedes: [strict.id] }], { mod: text("a") })).refusals).toEqual([]);
  });

  test("a later refusal with the same code replaces the one that it supersedes", async () => {
    const again = { ...strict, id: "test/again", supersedes: [strict.id] };
    expect((await runRule([strict, again], { mod: text("a") })).refusals).toMatchObject([{ rule: again.id }]);
  });

  test("an output that cannot be verified is dropped with everything that came with it", async () => {
    const unwritable = createResource({
      version: 0,
      blocks: [{ kind: "DATA", content: text("x") }],
      tail: text("tail"),
    });
    const outputs = [{ content: unwritable }, { path: "side.bin", content: text("side") }];
    const result = await runRule({ ...shout, judge: () => ({ outputs, repairs: [{}] }) }, { mod: text("a") });
    expect(result).toMatchObject({ outputs: [], repairs: [], findings: [{ code: "output-unverified" }] });
  });
});

describe("evidence", () => {
  const length = defineFact({
    id: "length",
    appliesTo: () => true,
    extract: async (file) => (await file.bytes()).length,
  });
  const compare = defineRule({
    ...about,
    id: "test/compare",
    facts: [length],
    codes: { length: { message: "The game's has {found} bytes.", remedy: "None." } },
    gather: async ({ game, path }) => known(await game.fact(length, path)),
    judge: (found) => ({ findings: [report("length", { found })] }),
  });

  test("with no game a rule is skipped, never passed", async () => {
    expect(await runRule(compare, { mod: text("a") })).toMatchObject({
      checked: [],
      skipped: [{ needs: "the installed game" }],
    });
  });

  test("a game summary gives the findings that the game does", async () => {
    const input = { mod: text("a"), game: text("four") };
    const { findings } = await testRule(compare, { ...input, baselineOnly: true });
    expect(findings).toEqual((await testRule(compare, input)).findings);
    expect(findings).toMatchObject([{ found: "4" }]);
  });

  test("a result rests on what it read, absences included, and on nothing else", async () => {
    const game = { "a.txt": text("1") };
    const { reads } = await runRule(compare, { mod: { "a.txt": text("a"), "b.txt": text("b") }, game });
    const after = (changes) =>
      readsUnchanged(reads, { game: installedGame(memoryFiles({ ...game, ...changes }), "2") });
    expect(await after({ "other.txt": text("new") })).toBe(true);
    expect(await after({ "a.txt": text("2") })).toBe(false);
    expect(await after({ "b.txt": text("new") })).toBe(false);
  });

  test("a result rests on the bindings that it saw, though another thread records more meanwhile", async () => {
    const before = { digest: "before", bindings: [] };
    let stored = before;
    const history = { ...emptyHistory, modelBindings: async () => stored };
    const gather = async (context) => {
      await context.history.modelBindings();
      stored = { digest: "after", bindings: [] };
      return {};
    };
    const { reads } = await runRule({ ...shout, gather, judge: () => nothingToDo }, { mod: text("a"), history });
    expect(await readsUnchanged(reads, { history })).toBe(false);
    stored = before;
    expect(await readsUnchanged(reads, { history })).toBe(true);
  });

  test("an edit list is believed only for the bytes that it describes", async () => {
    const listing = {
      ...shout,
      judge: () => ({ outputs: [{ content: text("A"), editList: () => "edits" }], repairs: [{}] }),
    };
    const { path, bytes } = editListsFile((await runRule(listing, { mod: text("a") })).outputs);
    const echo = {
      ...shout,
      gather: async ({ owner }) => (await owner.editList()) ?? "none",
      judge: (it) => repair(text(it)),
    };
    const listFor = async (content) =>
      decodeUtf8((await runRule(echo, { mod: { "resource.txt": text(content), [path]: bytes } })).output);
    expect([await listFor("A"), await listFor("B")]).toEqual(["edits", "none"]);
  });
});

describe("failures", () => {
  test("a rule that throws leaves an error on that mod, and the others are still handled", async () => {
    const picky = { ...shout, judge: (content) => (content === "a" ? [][0].missing : shout.judge(content)) };
    const result = await runRule(picky, {
      mods: [
        { id: "a", files: { "a.txt": text("a") } },
        { id: "b", files: { "b.txt": text("b") } },
      ],
    });
    expect(result).toMatchObject({
      findings: [{ mod: "a", code: "rule-failed", severity: "error" }],
      repairs: [{ mod: "b" }],
    });
  });

  test("a damaged file is reported once, however many rules need it", async () => {
    const parse = { ...shout, gather: ({ file }) => file.resource() };
    const { findings } = await runRule([parse, { ...parse, id: "test/again" }], { mod: text("not a resource at all") });
    expect(findings).toMatchObject([{ code: "unreadable", resource: "resource.txt" }]);
  });

  test("a game file in a newer format blames no mod", async () => {
    const gather = async ({ game, path }) => {
      throw new FormatError("unsupported-version", { file: known(game.file(path)).label, reason: "it is version 6" });
    };
    expect(await runRule({ ...shout, gather }, { mod: text("a"), game: text("g") })).toMatchObject({
      findings: [],
      skipped: [{ needs: "a newer modmend" }],
      gameFaults: [{ resource: "resource.txt", newerFormat: true }],
    });
  });
});

describe("questions", () => {
  const question = {
    kind: "conflict",
    key: "k",
    resource: "resource.txt",
    mods: ["mod"],
    message: "Which?",
    options: [
      { id: "x", label: "X" },
      { id: "y", label: "Y" },
    ],
    default: "x",
    player: { topic: "letters", message: "Which of {about}?", labels: {} },
  };
  const ask = {
    ...shout,
    id: "test/ask",
    gather: async ({ answers }) => answers,
    judge: (answers) => ({ ...repair(text(chosen(question, answers))), review: [question] }),
  };

  test.each([
    ["no answer", undefined, "x", undefined],
    ["an answer", "y", "y", "y"],
    ["an option that is gone", "z", "x", undefined],
    ["an answer about other mods", { option: "y", mods: ["other"] }, "x", undefined],
  ])("with %s", async (_, k, output, answer) => {
    const result = await runRule(ask, { mod: text("a"), answers: k ? { k } : {} });
    expect([decodeUtf8(result.output), result.review[0].answer]).toEqual([output, answer]);
  });

  test("an answer to its group holds, unless it has one of its own", async () => {
    const outputWith = async (answers) => decodeUtf8((await runRule(ask, { mod: text("a"), answers })).output);
    expect(await outputWith({ "letters:mod": "y" })).toBe("y");
    expect(await outputWith({ "letters:mod": "y", k: "x" })).toBe("x");
    expect(await outputWith({ "letters:other": "y" })).toBe("x");
  });
});

describe("reach", () => {
  const loaded = defineRule({
    ...about,
    id: "test/loaded",
    extensions: ["vtex_c"],
    codes: { unloaded: { message: "Nothing loads it.", remedy: "Remove it." } },
    gather: ({ reach, path }) => reach.isLoaded(path),
    judge: (isLoaded) => (isLoaded ? nothingToDo : { findings: [report("unloaded")] }),
  });
  const mod = {
    "root.vdata_c": table({ next: "scripts/next.vdata" }),
    "scripts/next.vdata_c": table({ back: "root.vdata", icon: "file://{images}/icon.psd" }),
    "panorama/images/icon_psd.vtex_c": text("1"),
    "stray.vtex_c": text("2"),
  };
  const unloaded = async (files) =>
    (await runRule(loaded, { mod: files, game: { "root.vdata_c": table({}) } })).findings.map((it) => it.resource);

  test("follows names in tables through cycles", async () => {
    expect(await unloaded(mod)).toEqual(["stray.vtex_c"]);
  });

  test("calls nothing unloaded once a file on the way is unreadable", async () => {
    expect(await unloaded({ ...mod, "scripts/next.vdata_c": text("damaged") })).toEqual([]);
  });
});

describe("testRule", () => {
  test("accepts a rule that keeps the contract", async () => {
    expect((await testRule(shout, { mod: text("a") })).repairs).toHaveLength(1);
  });

  test.each([
    ["never settles", { judge: (content) => repair(text(`${content}!`)) }, /second run/],
    [
      "changes its input",
      { gather: async ({ file }) => (await file.bytes()).fill(0), judge: () => nothingToDo },
      /changed the bytes/,
    ],
    ["reports a code that it does not declare", { judge: () => refuse("unknown") }, /not among its codes/],
  ])("rejects a rule that %s", async (_, change, message) => {
    await expect(testRule({ ...shout, ...change }, { mod: text("a") })).rejects.toThrow(message);
  });
});
