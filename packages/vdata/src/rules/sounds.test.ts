import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compileKv3 } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { emptyHistory } from "@modmend/history";
import { openLocalHistory } from "@modmend/history/node";
import { createKv3, kv3ToJson, parseKv3Text } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { historyAdaptersOf } from "@modmend/rule/internal";
import { testRule } from "@modmend/rule/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { soundStackRebase, vdataRules } from "../index.js";

describe.skipIf(!hasCorpus())("real sound stacks", () => {
  const PAK = "game/citadel/pak01_dir/";
  let folder;
  let history;
  const git = (...args) => execFileSync("git", ["-C", join(folder, "game"), ...args]);
  const lines = (...args) =>
    git(...args)
      .toString()
      .trim()
      .split("\n");
  const read = (bytes) => kv3ToJson(readResource(bytes).kv3("DATA"));
  /** Newest first. */
  const versionsOf = (source) =>
    lines("log", "--format=%H", "--diff-filter=AM", "--", PAK + source).map((commit) =>
      kv3ToJson(parseKv3Text(git("show", `${commit}:${PAK}${source}`))),
    );
  const compile = (stacks) => compileKv3(createKv3(stacks));

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "modmend-stacks-"));
    execFileSync("git", ["clone", "--quiet", "--bare", corpusPath("history/game.bundle"), join(folder, "game")]);
    history = openLocalHistory(join(folder, "history"), { bundled: false });
    await history.import(join(folder, "game"), historyAdaptersOf(vdataRules), {
      only: (it) => it.includes(".vsndstck"),
    });
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test("an unedited copy of any old version has no edits, and becomes today's file", async () => {
    let copies = 0;
    for (const name of ["soundstack_citadel_damage", "soundstack_citadel_dialog", "soundstacks_citadel_base_3d"]) {
      const [today, ...past] = versionsOf(`soundstacks/${name}.vsndstck`);
      for (const old of past) {
        const input = { path: `soundstacks/${name}.vsndstck_c`, mod: compile(old), game: compile(today), history };
        const { baselines, review, output = input.mod } = await runRule(soundStackRebase, input);
        expect([baselines, review, read(output)]).toMatchObject([[{ state: "matched", edits: 0 }], [], today]);
        copies++;
      }
    }
    expect(copies).toBeGreaterThan(10);
  });

  test("an edit to one operator follows it into today's stack, and is not proved without history", async () => {
    const [today, ...past] = versionsOf("soundstacks/soundstack_citadel_damage.vsndstck");
    const edited = (stacks) => {
      const copy = structuredClone(stacks);
      copy.citadel_damage.operators.find(({ name }) => name === "public").operator_variables.own = { value: "2.0" };
      return copy;
    };
    const path = "soundstacks/soundstack_citadel_damage.vsndstck_c";
    const input = { path, mod: compile(edited(past[1])), game: compile(today) };
    const result = await testRule(soundStackRebase, { ...input, history });
    expect(past[1]).not.toEqual(today);
    expect(read(result.output)).toEqual(edited(today));
    expect(result).toMatchObject({ repairs: [{ symptom: "sound" }], baselines: [{ state: "matched", edits: 1 }] });
    expect((await runRule(soundStackRebase, { ...input, history: emptyHistory })).baselines[0].edits).toBeGreaterThan(
      1,
    );
  });
});
