import { compileKv3 } from "@modmend/fixtures";
import { buildClip } from "@modmend/fixtures/animation";
import { readCorpus } from "@modmend/fixtures/corpus";
import { buildModel } from "@modmend/fixtures/model";
import * as skins from "@modmend/fixtures/skins";
import { compose, IDENTITY, quatFromAxisAngle } from "@modmend/pose";
import { scaled } from "@modmend/pose/internal";
import { type Bone, type Model, moveInfluence, readModel, withRig } from "@modmend/resource/model";

type Files = Record<string, Uint8Array>;
type Random = () => number;

/** A skin, and what it is installed with. */
export interface SkinCase {
  model: Model;
  path: string;
  /** The mod's other files, another mod's, and what the game has besides Celeste. */
  own: Files;
  other: Files;
  game: Files;
  /** The names of the variations that it has. */
  variations: string[];
  /** False when a variation, or a pair of them, is a reason to refuse. */
  sound: boolean;
}

interface Variation {
  name: string;
  chance: number;
  /** Whether it can be a reason to refuse by itself. */
  harmful?: boolean;
  apply(skin: SkinCase, random: Random): Model | undefined;
}

const INCLUDED = "models/heroes_epic/violet/anim_ref.vmdl_c";
const GRAPH = "models/heroes_staging/unicorn/unicorn.vanmgrph_c";
const YAMATO = "models/heroes_wip/yamato/clips/flinch_back.vnmclip_c";
const OWL = "models/heroes_staging/grey_talon/grey_talon_owl.vmdl_c";

const pick = <T>(random: Random, ...items: [T, ...T[]]): T => items[Math.floor(random() * items.length)] ?? items[0];
const turn = (random: Random) =>
  quatFromAxisAngle(pick(random, [1, 0, 0], [0, 1, 0], [0, 0, 1]), pick(random, 0.5, -0.5, 1) * Math.PI);
const edited = (model: Model, bones: RegExp, edit: (local: Bone["local"]) => Bone["local"]) =>
  skins.reboundAs(model, ({ name, local }) => (bones.test(name) ? edit(local) : local));
const adding = (files: Files, path: string, bytes: Uint8Array) => void Object.assign(files, { [path]: bytes });

function withOwnCamera(model: Model): Model {
  return skins.editPoints(model, (points) =>
    points.map((point) => {
      const [first] = point.influences;
      return first && /^(near|far)_/.test(point.name)
        ? moveInfluence(point, 0, { ...first, offset: scaled(first.offset, 1.03) })
        : point;
    }),
  );
}

/** In the order in which they are applied. */
const VARIATIONS: readonly Variation[] = [
  { name: "own camera", chance: 0.2, apply: ({ model }) => withOwnCamera(model) },
  {
    name: "points updated",
    chance: 0.25,
    apply: ({ model }, random) => skins.inCurrentFrame(model, pick(random, /^/, /^/, /_pivot$/, /^(near|far|gunaim)_/)),
  },
  {
    name: "points missing",
    chance: 0.3,
    apply: ({ model }, random) =>
      random() < 0.4
        ? skins.dropCamera(model)
        : skins.dropPoints(model, pick(random, /_pivot$/, /^far_/, /^portrait_/)),
  },
  {
    name: "settings missing",
    chance: 0.15,
    apply: ({ model }) => skins.editText(model, (text) => text.without(["CitadelCameraSettings_t"])),
  },
  {
    name: "other pose",
    chance: 0.15,
    apply: ({ model }, random) => {
      const rotation = quatFromAxisAngle([0, 0, 1], 0.3 + random());
      return edited(model, pick(random, /^leg_upper_[LR]$/, /^arm_upper_[LR]$/), (local) =>
        compose(local, { ...IDENTITY, rotation }),
      );
    },
  },
  {
    name: "slightly resized",
    chance: 0.15,
    apply: ({ model }, random) => skins.withJointsScaled(model, pick(random, 0.985, 1.015)),
  },
  { name: "resized by 5%", chance: 0.05, apply: ({ model }) => skins.withJointsScaled(model, 1.05) },
  {
    name: "resized",
    chance: 0.05,
    harmful: true,
    apply: ({ model }, random) => skins.withJointsScaled(model, pick(random, 0.5, 1.25, 2)),
  },
  {
    name: "other proportions",
    chance: 0.05,
    harmful: true,
    apply: ({ model }, random) => {
      const factor = 1 + 0.3 * random();
      return edited(model, pick(random, /^ankle_[LR]$/, /^hand_[LR]$/, /^head$/), (local) => ({
        ...local,
        position: scaled(local.position, factor),
      }));
    },
  },
  {
    name: "turned axes",
    chance: 0.12,
    apply: ({ model }, random) =>
      skins.withTurnedAxes(model, turn(random), pick(random, /^[^$]/, /^leg_(upper|lower)/, /^hand_R$/)),
  },
  {
    name: "other parent",
    chance: 0.1,
    apply: ({ model }, random) =>
      random() < 0.5 ? skins.reparented(model, "pelvis") : skins.reparented(model, "head", "spine_3"),
  },
  {
    name: "extra bone",
    chance: 0.2,
    apply: ({ model: { resource, rig } }) =>
      readModel(withRig(resource, [...rig, { name: "antenna", parent: 1, local: IDENTITY, sphere: 0, flags: 0 }])),
  },
  {
    name: "control missing",
    chance: 0.15,
    apply: ({ model }) => skins.withBonesRenamed(model, (name) => name.replace("attachWorld", "spare")),
  },
  { name: "bones reordered", chance: 0.15, apply: ({ model }) => skins.withBonesReversed(model) },
  { name: "roots scaled", chance: 0.07, apply: ({ model }) => skins.withRootsScaled(model, 1.05) },
  {
    name: "other case",
    chance: 0.08,
    apply: ({ model }) => skins.withBonesRenamed(model, (name) => name.toLowerCase()),
  },
  {
    name: "legacy graph",
    chance: 0.4,
    apply({ model, game }, random) {
      if (random() < 0.5) adding(game, GRAPH, compileKv3("{ }"));
      return skins.selectingLegacyGraph(model, GRAPH);
    },
  },
  {
    name: "own legacy graph",
    chance: 0.02,
    harmful: true,
    apply: ({ model, own }) => adding(own, GRAPH, compileKv3("{ }")) ?? skins.selectingLegacyGraph(model, GRAPH),
  },
  { name: "include missing", chance: 0.15, apply: ({ model }) => skins.including(model, "models/gone.vmdl") },
  {
    name: "includes the hero",
    chance: 0.03,
    harmful: true,
    apply: ({ model, path }) => (path === skins.OLD_CELESTE ? skins.including(model, skins.CELESTE) : undefined),
  },
  {
    name: "sound table renamed",
    chance: 0.15,
    apply: ({ model }) => skins.withSoundTable(model, "scripts/tagged_sounds/old.vdata"),
  },
  {
    name: "material removed",
    chance: 0.05,
    harmful: true,
    apply: ({ model }) => skins.withFirstMaterial(model, "materials/gone.vmat"),
  },
  {
    name: "another hero's animation",
    chance: 0.25,
    apply: ({ other }, random) =>
      random() < 0.5
        ? adding(other, YAMATO, readCorpus("deadlock/loose/vpkmerge", YAMATO))
        : adding(other, pick(random, "animations/readme.txt", "models/haze/run.vanim_c"), compileKv3("{ }")),
  },
  {
    name: "another mod animates her",
    chance: 0.02,
    harmful: true,
    apply: ({ other }) =>
      adding(other, "wave.vnmclip_c", buildClip({ skeleton: "models/heroes_wip/unicorn/unicorn.vnmskel" })),
  },
];

/** A bind frame can be corrected only for a mesh in the game's own pose. */
const NEEDS_GAME_POSE = ["turned axes", "resized by 5%"];

/** An unbound Celeste or Violet, at her old path, her current one or an alternate form's, with seeded variations. */
export function makeSkin(random: Random): SkinCase {
  const model = skins.withoutBindings(pick(random, skins.celeste, skins.violet)());
  const path = random() < 0.1 ? OWL : pick(random, skins.CELESTE, skins.OLD_CELESTE);
  const own = { [INCLUDED]: buildModel({ bones: [{ name: "root_motion" }] }) };
  const game: Files = path === OWL ? { [OWL]: skins.todaysGame()[skins.CELESTE] ?? new Uint8Array() } : {};
  const skin: SkinCase = { model, path, own, other: {}, game, variations: [], sound: true };
  for (const variation of VARIATIONS) {
    if (random() >= variation.chance) continue;
    skin.model = variation.apply(skin, random) ?? skin.model;
    skin.variations.push(variation.name);
    if (variation.harmful) skin.sound = false;
  }
  const has = (name: string) => skin.variations.includes(name);
  if (has("other pose") && NEEDS_GAME_POSE.some(has)) skin.sound = false;
  return skin;
}
