import { isDeepStrictEqual } from "node:util";
import { layeredFiles, memoryFiles } from "@modmend/binary";
import { snapshot } from "@modmend/fixtures/node";
import { layoutBytes, layoutOf, styleBytes } from "@modmend/fixtures/panorama";
import { writeResource } from "@modmend/resource";
import { compileScript, parseLayoutXml, printLayoutXml } from "@modmend/resource/panorama";
import { runRule } from "@modmend/rule";
import { playerRules } from "@modmend/toolkit";
import { percent, type Replay, seededRandom } from "./harness.js";
import {
  chooseLayoutEdits,
  everyNode,
  type LayoutEdit,
  type Node,
  OWN_SCRIPT,
  OWN_STYLE,
  toElement,
  toNode,
} from "./layout-edits.js";
import { type Case, CONDITIONS, casesOf, Tally } from "./layout-series.js";

const LEAST_REPAIRED = 0.95;
const COLUMNS = [
  "Cases",
  "Equal",
  "Unequal, with a review item",
  "Review items",
  "Lack an id on 6405",
  "Repaired",
  "Masked",
];

export const layoutReplay: Replay = {
  name: "layouts",
  async run(options) {
    const tally = new Tally();
    const failures: string[] = [];
    for await (const one of casesOf("xml", options, 10)) {
      for (const condition of CONDITIONS) {
        const faults = await replayCase(one, condition, options.seed, tally);
        failures.push(...faults.map((fault) => `${one.name}, ${condition.label}: ${fault}`));
      }
    }
    for (const { label } of CONDITIONS) {
      const [repaired, lacking] = [tally.get(label, "Repaired"), tally.get(label, "Lack an id on 6405")];
      if (repaired < lacking * LEAST_REPAIRED)
        failures.push(`${label}: only ${percent(repaired, lacking)} were repaired`);
    }
    return { table: tally.table(COLUMNS), failures };
  },
};

async function replayCase(one: Case, { label, knows, mods }: (typeof CONDITIONS)[number], seed: number, tally: Tally) {
  const [source, target] = [toNode(parseLayoutXml(one.source.text)), toNode(parseLayoutXml(one.target.text))];
  const edits = chooseLayoutEdits(
    source,
    knows === "all" ? target : undefined,
    seededRandom(`${seed} ${one.name} ${label}`),
  );
  const shares = Array.from({ length: mods }, (_, mod) => edits.filter((_, index) => index % mods === mod));
  const authored = shares.map((share) => edited(source, share, false).layout);
  const ownFiles = {
    [OWN_STYLE]: styleBytes(".ReplayClass{opacity: 1;}"),
    [OWN_SCRIPT]: writeResource(compileScript("")),
  };
  const result = await runRule(playerRules, {
    mods: authored.map((layout, index) => ({
      id: `mod${index}`,
      files: { ...ownFiles, [one.path]: layoutBytes(printLayoutXml(toElement(layout))) },
    })),
    game: layeredFiles([memoryFiles({ [one.path]: layoutBytes(one.target.text) }), newestGame()]),
    history: one.history(knows),
  });
  const output = result.files.get(one.path);
  const [own = source] = authored;
  const repaired = output ? toNode(layoutOf(output)) : own;
  const isReviewed = result.review.length > 0;
  // A question about what a graft adds, or about an include, excuses no lost edit.
  const isExcused = result.review.some(({ key }) => !/^(panels|includes):/.test(key));
  const isMasked = result.repairs.some(({ rule }) => rule === "hud/mask");
  const faults = result.findings.filter(({ severity }) => severity === "error").map(({ message }) => message);

  // Only the author's deletion from a layout that is otherwise current may stay missing.
  const lacksIn = (layout: Node) => [...typedIds(target)].filter((id) => !typedIds(layout).has(id));
  const isOmitted = result.findings.some(({ code }) => code === "panel-omitted") && lacksIn(source).length === 0;
  if (!isOmitted) faults.push(...lacksIn(repaired).map((id) => `it lacks ${id}`));
  // Where history cannot tell the version, the first mod's own file is grafted, and the second is told that it lost.
  const isTold = result.findings.some(({ code }) => code === "overridden");
  if (!isExcused && !(isTold ? (shares[0] ?? []) : edits).every((edit) => edit.survives(repaired)))
    faults.push("an edit is lost without a review item");
  const [found, inMod, today] = [idCounts(repaired), idCounts(own), idCounts(target)];
  const doubled = [...today].find(([id, count]) => (found.get(id) ?? 0) > Math.max(count, inMod.get(id) ?? 0));
  if (doubled && knows === "all" && !isExcused) faults.push(`it doubles ${doubled[0]}`);

  const sourceIds = new Set([...typedIds(source)].map((id) => id.split(" ")[0]));
  const lacksId = one.isNewest && [...typedIds(target)].some((id) => !sourceIds.has(id.split(" ")[0]));
  tally.add(label, "Cases");
  tally.add(label, "Review items", isReviewed);
  tally.add(label, "Lack an id on 6405", lacksId);
  tally.add(label, isMasked ? "Masked" : "Repaired", lacksId && output !== undefined);
  if (knows !== "all") return faults;

  const expected = edited(target, edits, !isOmitted);
  const isEqual = expected.isComplete && isDeepStrictEqual(repaired, expected.layout);
  tally.add(label, "Equal", isEqual);
  tally.add(label, "Unequal, with a review item", !isEqual && isReviewed);
  if (!isEqual && !isReviewed)
    faults.push(`it is not the expected merge: ${firstDifference(repaired, expected.layout)}`);
  return faults;
}

let newest: ReturnType<typeof snapshot> | undefined;
function newestGame() {
  newest ??= snapshot(6405, { only: /^panorama\// });
  return newest.files;
}

function edited(version: Node, edits: readonly LayoutEdit[], isRepair: boolean) {
  const layout = structuredClone(version);
  return { isComplete: edits.map((edit) => edit.apply(layout, isRepair)).every(Boolean), layout };
}

function idCounts(layout: Node): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { id } of everyNode(layout).map((node) => node.attributes))
    if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

const idsByLayout = new WeakMap<Node, Set<string>>();

/** Each id with its snippet and its panel's type. */
function typedIds(layout: Node): Set<string> {
  const visit = (node: Node, scope: string): string[] => [
    ...(node.attributes.id ? [`${scope}#${node.attributes.id} ${node.tag}`] : []),
    ...node.children.flatMap((child) => visit(child, node.tag === "snippet" ? (node.attributes.name ?? "") : scope)),
  ];
  const ids = idsByLayout.get(layout) ?? new Set(visit(layout, ""));
  idsByLayout.set(layout, ids);
  return ids;
}

function firstDifference(found: Node, expected: Node): string {
  const lines = (layout: Node, depth = 0): string[] => [
    `${depth} ${layout.tag} ${Object.entries(layout.attributes).sort().join(" ")}`,
    ...layout.children.flatMap((child) => lines(child, depth + 1)),
  ];
  const [ours, theirs] = [lines(found), lines(expected)];
  const index = theirs.findIndex((line, at) => line !== ours[at]);
  return `found "${ours.at(index)}" for "${theirs.at(index)}"`;
}
