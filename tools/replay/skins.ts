import { groupBy } from "@modmend/binary/internal";
import { bytesOf, CELESTE, CELESTE_BINDINGS, OLD_CELESTE, todaysGame } from "@modmend/fixtures/skins";
import { emptyHistory } from "@modmend/history";
import { modelRules } from "@modmend/model";
import { runRule } from "@modmend/rule";
import { percent, type Replay, seededRandom } from "./harness.js";
import { makeSkin, type SkinCase } from "./skin-cases.js";
import { checkCamera, checkGap, checkGeometry, checkMoved, gamePoses, openStored, widestGap } from "./skin-checks.js";

const SKINS = 500;
const QUICK_SKINS = 30;
const history = { ...emptyHistory, modelBindings: async () => ({ digest: "", bindings: CELESTE_BINDINGS }) };

interface Outcome {
  /** `repaired`, or the code that says why not. */
  readonly reason: string;
  readonly gap: number;
  readonly failure: string | undefined;
}

function openGame() {
  const { [CELESTE]: model, "models/heroes_wip/unicorn/unicorn.vnmskel_c": skeleton } = todaysGame();
  if (!model || !skeleton) throw new Error("The game has no Celeste");
  return { model: openStored(model), poses: gamePoses(skeleton) };
}

async function replaySkin(skin: SkinCase, game: ReturnType<typeof openGame>): Promise<Outcome> {
  const bytes = bytesOf(skin.model);
  const { files, findings, refusals } = await runRule(modelRules, {
    mod: { ...skin.own, [skin.path]: bytes },
    mods: [{ id: "other", files: skin.other, fixed: false }],
    game: { ...todaysGame(), ...skin.game },
    history,
  });
  const defect = [...refusals, ...findings].find(({ impact }) => impact === "defect");
  const [path, output] = [...files][0] ?? [];
  const reason = defect?.code ?? (output ? "repaired" : "unnoticed");
  const needless = reason !== "repaired" && (skin.sound || !defect) ? `it was not repaired (${reason})` : undefined;
  if (!path || !output) return { reason, gap: 0, failure: needless };

  // A repair that was written is checked even when another was refused.
  const repaired = openStored(output);
  const isBound = Boolean(repaired.data.m_vecNmSkeletonRefs?.length);
  const gap = isBound ? widestGap(repaired, game.poses) : 0;
  const wrong =
    checkGeometry(openStored(bytes), repaired) ??
    checkGap(gap) ??
    (skin.path === OLD_CELESTE ? checkMoved(repaired, path, (it) => it in todaysGame()) : undefined) ??
    (defect ? undefined : isBound ? checkCamera(repaired, game.model) : "it was left unbound");
  return { reason, gap, failure: wrong ?? needless };
}

/** Repairs skins made from the real Celeste and Violet, and checks each result without the rules' code. */
export const skinReplay: Replay = {
  name: "skins",
  async run({ quick, seed, log }) {
    const game = openGame();
    const outcomes: Outcome[] = [];
    const failures: string[] = [];
    for (let number = 1; number <= (quick ? QUICK_SKINS : SKINS); number++) {
      const skin = makeSkin(seededRandom(`skin ${seed} ${number}`));
      const outcome = await replaySkin(skin, game);
      outcomes.push(outcome);
      if (outcome.failure) failures.push(`skin ${number} (${skin.variations.join(", ")}): ${outcome.failure}`);
      if (number % 100 === 0) log(`${number} skins`);
    }
    const groups = [...groupBy(outcomes, ({ reason }) => reason)].sort(([, a], [, b]) => b.length - a.length);
    const widest = Math.max(...outcomes.map(({ gap }) => gap));
    const table = [
      ["Outcome", "Skins", "Share"],
      ...groups.map(([reason, { length }]) => [reason, String(length), percent(length, outcomes.length)]),
      [],
      ["Failed checks", "Widest joint gap"],
      [String(failures.length), widest.toFixed(2)],
    ];
    return { table, failures };
  },
};
