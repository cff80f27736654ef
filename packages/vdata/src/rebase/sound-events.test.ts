import { memoryFiles } from "@modmend/binary";
import { compileKv3 } from "@modmend/fixtures";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { historyBuild } from "@modmend/fixtures/node";
import { tableToJson } from "@modmend/fixtures/tables";
import { createSeries, emptyHistory } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { createKv3 } from "@modmend/kv3";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { soundEventRebase } from "../rules/sounds.js";

const eventsAt = (path, build) =>
  tableToJson(historyBuild(build, { only: new RegExp(`^${path.slice(0, -2)}`) }).packed[path]);
const compiled = (events) => compileKv3(createKv3(events));
const withFields = (events, name, fields) => ({ ...events, [name]: { ...events[name], ...fields } });

async function repair(path, mod, today, { files, ...more } = {}) {
  const input = { mod: { [path]: compiled(mod), ...files }, game: { [path]: compiled(today) }, build: "6640" };
  const result = await runRule(soundEventRebase, { ...input, history: bundledHistory(), ...more });
  return { ...result, events: tableToJson(result.files.get(path) ?? input.mod[path]) };
}

describe.skipIf(!hasCorpus())("an event whose sounds the game replaced by more, in builds that are withheld", () => {
  const [PATH, EVENT] = ["soundevents/world.vsndevts_c", "Footstep.Urn.Sweetener"];
  const history = {
    ...emptyHistory,
    async series(path) {
      const { versions } = await bundledHistory().series(path);
      const known = versions.filter(({ build }) => Number(build) <= 6405);
      return createSeries([...known.slice(0, -1), { ...known.at(-1), through: "6405" }]);
    },
  };
  const soundsOf = async (mod, more) =>
    (await repair(PATH, mod, eventsAt(PATH, 6640), { history, ...more })).events[EVENT].vsnd_files;
  const replaced = (build) => withFields(eventsAt(PATH, build), EVENT, { vsnd_files: ["sounds/own.vsnd"] });

  test("gets today's sounds, and one answer brings the old ones back", async () => {
    const old = eventsAt(PATH, 6514);
    expect(await soundsOf(old)).toEqual(eventsAt(PATH, 6640)[EVENT].vsnd_files);
    for (const more of [{ answers: { [`baseline:${PATH}:mod`]: "keep" } }, { audience: "author" }]) {
      expect(await soundsOf(old, more)).toEqual(old[EVENT].vsnd_files);
    }
  });

  test("keeps a list that names the mod's own sound, and any list in a copy of today's file", async () => {
    const files = { "sounds/own.vsnd_c": new Uint8Array(1) };
    expect(await soundsOf(replaced(6514), { files })).toEqual(["sounds/own.vsnd"]);
    expect(await soundsOf(replaced(6640))).toEqual(["sounds/own.vsnd"]);
  });
});

describe.skipIf(!hasCorpus())("an event that the game renamed at build 6245", () => {
  const [PATH, OLD, NEW] = ["soundevents/hero/abrams.vsndevts_c", "Ability.Bull.Charge.Cast", "Abrams.Charge.Cast"];
  const OWN = { vsnd_files: "sounds/own.vsnd" };
  const mod = () => withFields(eventsAt(PATH, 6135), OLD, OWN);

  test("takes its author's sound along", async () => {
    const today = eventsAt(PATH, 6640);
    const { events, edits, repairs, findings } = await repair(PATH, mod(), today);
    expect(events).toEqual(withFields(today, NEW, OWN));
    expect([edits.length, findings]).toEqual([1, []]);
    expect(repairs[0].message).toContain(`${OLD} to ${NEW}`);
  });

  test.each([
    ["two rows fit", (row) => ({ A: row, B: row })],
    ["the only new row plays another sound", (row) => ({ A: { ...row, vsnd_files: "sounds/other.vsnd" } })],
  ])("stays under its old name when %s", async (_, successors) => {
    const { [OLD]: row, ...rest } = eventsAt(PATH, 6135);
    const base = { files: memoryFiles({ [PATH]: compiled(eventsAt(PATH, 6135)) }) };
    const follow = (rows) => repair(PATH, mod(), { ...rest, ...rows }, { history: emptyHistory, base });
    expect((await follow(successors(row))).events).toEqual({ ...mod(), ...successors(row) });
    expect((await follow({ A: row })).events).toEqual({ ...rest, A: { ...row, ...OWN } });
  });
});
