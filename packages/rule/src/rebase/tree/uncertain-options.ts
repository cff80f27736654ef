import { groupBy } from "@modmend/binary/internal";
import type { Edit } from "@modmend/history";
import { formatTreePath, type TreePath } from "@modmend/history/internal";
import { counted } from "@modmend/plan/internal";
import type { CopyOrigin } from "../gather.js";
import { countLeaves, type EditTest, editsDetail, type UncertainOptions } from "../uncertain.js";
import { detail, MAX_PLACES, PICK_LABEL } from "../wording.js";
import type { Attribution, UncertainCopy } from "./attribute.js";
import { isNewRow } from "./attribute.js";

const AUTHORED = "authored";
const MESSAGES = {
  open: "{mods} differs from today's game in {about}, on purpose or because it is old. Does this mod change how heroes play?",
  setAside: "{mods} differs from today's game in {about}. That looks left over from another version of the game.",
  unknown: "{mods} changes {about}, and was made for a version of the game that modmend does not know.",
};
const LABELS = {
  [AUTHORED]: "Use the mod's looks and what it adds, with today's balance",
  keep: "Use all of its values, although some may be old",
  looks: "Use all of its looks, old ones too, with today's balance",
  added: "Use only what it adds, such as new heroes",
  ignore: "Leave that part of the mod out",
  pick: PICK_LABEL,
};

/** What can be kept of an uncertain tree. Only for a player is there an `attribution`. */
export function uncertainOptions(
  { isShadowed, clues }: CopyOrigin & Pick<UncertainCopy, "clues">,
  {
    isLooks,
    attribution,
    onlyLooks,
  }: { isLooks?: EditTest | undefined; attribution?: Attribution | undefined; onlyLooks?: boolean | undefined },
): UncertainOptions {
  const { stale = [], setAside = [], isOpen = false } = attribution ?? {};
  const isNarrowed = attribution !== undefined && stale.length + setAside.length > 0;
  const message = MESSAGES[isOpen ? "open" : setAside.length > 0 ? "setAside" : "unknown"];
  const answers = isOpen ? { [AUTHORED]: `No. ${LABELS[AUTHORED]}`, keep: `Yes. ${LABELS.keep}` } : {};
  const labels = {
    ...LABELS,
    ...(onlyLooks && { [AUTHORED]: "Use what it changes, with all that the game has added" }),
  };
  // In full, so that a player can see whether something that they came for is among them.
  const inFull = (label: string, edits: readonly Edit[]) =>
    edits.length > 0
      ? [{ label, count: countLeaves(edits), items: edits.map(({ path }) => formatTreePath(path)) }]
      : [];
  return {
    narrower: [
      ...(isNarrowed
        ? [{ id: AUTHORED, label: "Keep what the evidence gives to the author", keeps: attribution.keeps }]
        : []),
      ...(isLooks
        ? [
            { id: "looks", label: "Looks only: keep new rows and what changes only looks and sound", keeps: isLooks },
            { id: "added", label: "Only what it adds: keep new rows", keeps: isNewRow },
          ]
        : []),
    ],
    pick: { label: "Keep only the rows and fields that you name", keeps: isUnder },
    canBeLeftOut: isShadowed,
    isNeeded: clues && (({ path }) => path.length === 1 && clues.isNeeded(String(path[0]))),
    forPlayer: () => ({
      default: isNarrowed ? AUTHORED : "keep",
      ...(!isOpen && { decided: true }),
      player: {
        topic: onlyLooks ? "looks" : "tables",
        message,
        labels: { ...labels, ...answers },
        ...(setAside.length > 0 && { places: examplesOf(setAside) }),
      },
    }),
    nameOf: formatTreePath,
    details: (differences, missing) => [
      ...inFull("Gameplay values that are set aside by default", setAside),
      ...inFull("Shown to be the game's, and refreshed by default", stale),
      ...editsDetail("Missing, and restored from the game", missing, formatTreePath),
      ...tally("Rows to pick from", differences, ({ path }) => path[0]),
      ...tally("Fields to pick from", differences, ({ path }) =>
        path.slice(1).findLast((it) => typeof it === "string"),
      ),
    ],
  };
}

/** One place in each row. A changed number says more to a player than a field that has come or gone. */
function examplesOf(edits: readonly Edit[]): TreePath[] {
  const changed = edits.filter(({ kind }) => kind === "changed");
  return [...groupBy(changed.length > 0 ? changed : edits, ({ path }) => path[0]).values()].map(([{ path }]) => path);
}

function isUnder(names: readonly string[]): EditTest {
  return ({ path }) => {
    const steps = path.map((step) => (typeof step === "string" ? step.toLowerCase() : undefined));
    const dotted = `${formatTreePath(path).toLowerCase().replaceAll("[", ".[")}.`;
    return names.some((name) => steps.includes(name) || dotted.startsWith(`${name.replaceAll("[", ".[")}.`));
  };
}

/** Names with how many values each would keep. The largest come first. */
function tally(label: string, edits: readonly Edit[], nameOf: (edit: Edit) => string | number | undefined) {
  const totals = new Map<string | number, number>();
  for (const edit of edits) {
    const name = nameOf(edit);
    if (name !== undefined) totals.set(name, (totals.get(name) ?? 0) + edit.leaves);
  }
  const largest = [...totals].sort(([, a], [, b]) => b - a).slice(0, MAX_PLACES);
  const items = largest.map(([name, total]) => `${name} (${counted(total, "value")})`);
  return detail(label, items, totals.size);
}
