import { memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { buildSound } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { assetGame, historyBuild, soundsNamedIn } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { runRule } from "@modmend/rule";
import { expect, test } from "vitest";
import { followMove } from "./rules/follow-move.js";
import { noEffect } from "./rules/no-effect.js";

const only = /^sound(?:events|stacks)\//;

/** The sounds of each event, cut out of the text by its indentation and not by our own reader. */
function soundsByEvent(sources) {
  const texts = Object.entries(sources).flatMap(([path, bytes]) => (path.includes("/vo/") ? [] : decodeUtf8(bytes)));
  const events = texts.flatMap((text) => [...text.matchAll(/^\t"?([^\s"]+)"? = \n\t\{\n([\s\S]*?)^\t\}/gm)]);
  return new Map(events.map(([, name, body]) => [name, soundsNamedIn({ "a.vsndevts": Buffer.from(body) })]));
}

const deadIn = ({ findings }) => findings.flatMap(({ resource, resources }) => resources ?? (resource || [])).sort();

test.skipIf(!hasCorpus()).each([
  [5554, 7791, 24],
  [5920, 1452, 18],
])(
  "a mod of every sound of build %i has %i dead on 6640, of which %i are followed",
  async (build, deadCount, moveCount) => {
    const [{ sources }, game, sound] = [historyBuild(build, { only }), assetGame(6640, { only }), buildSound()];
    const paths = soundsNamedIn(sources);
    const named = new Set(soundsNamedIn(game.sources));
    const dead = paths.filter((path) => !named.has(path)).sort();
    const input = { mod: memoryFiles(Object.fromEntries(paths.map((path) => [path, sound]))), game: game.files };
    expect(deadIn(await runRule(noEffect, input))).toEqual(dead);

    const result = await runRule([followMove, noEffect], { ...input, history: bundledHistory() });
    const [then, now] = [soundsByEvent(sources), soundsByEvent(game.sources)];
    const meanwhile = soundsByEvent(historyBuild(6359, { only }).sources);
    for (const { resource, outputs, proof } of result.repairs) {
      // One event got today's name in build 6359, and its new file after that.
      expect(then.get(proof.place) ?? meanwhile.get(proof.place), resource).toContain(resource);
      expect(
        now.get(proof.place).filter((path) => outputs.includes(path) && !paths.includes(path)),
        resource,
      ).toEqual(outputs);
    }
    const moved = new Set(result.repairs.map(({ resource }) => resource));
    expect(deadIn(result)).toEqual(dead.filter((path) => !moved.has(path)));
    expect([dead.length, moved.size]).toEqual([deadCount, moveCount]);
  },
);
