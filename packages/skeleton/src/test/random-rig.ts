/** A small seeded generator of numbers in [0, 1). */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

export const shuffled = (random, items) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** A random creature: one root with one child, and limbs that leave the low LOD at random depths. */
export function randomTree(random, size) {
  const bones = [
    { name: "origin", lowLod: true },
    { name: "thorax", parent: "origin", lowLod: true },
  ];
  while (bones.length < size) {
    const parent = random() < 0.6 ? bones.at(-1) : pick(random, bones.slice(1));
    bones.push({ name: `limb${bones.length}`, parent: parent.name, lowLod: parent.lowLod && random() < 0.85 });
  }
  return bones;
}

/** The compiler's order: the low LOD depth first, then the rest in the same order. Siblings go as they are listed. */
export function samplingOrder(bones) {
  const below = (parent) =>
    bones.filter((bone) => bone.parent === parent).flatMap((bone) => [bone, ...below(bone.name)]);
  const depthFirst = below(undefined);
  const low = depthFirst.filter(({ lowLod }) => lowLod);
  return { bones: [...low, ...depthFirst.filter(({ lowLod }) => !lowLod)], lowLodCount: low.length };
}

/** What a patch does: adds posed leaves, puts identity helpers above some bones, and reorders siblings. */
export function patched(random, bones) {
  const leaves = [0, 1, 2, 3].map((index) => {
    const parent = pick(random, bones);
    const pose = { position: [random(), 2, index], rotation: [0, 0.6, 0, 0.8], scale: 1.5 };
    return { name: `feeler${index}`, parent: parent.name, lowLod: parent.lowLod && random() < 0.5, ...pose };
  });
  const hinged = shuffled(random, bones.slice(1)).slice(0, 2);
  const helpers = hinged.map(({ name, parent, lowLod }) => ({ name: `${name}_pivot`, parent, lowLod }));
  const kept = bones.map((bone) => (hinged.includes(bone) ? { ...bone, parent: `${bone.name}_pivot` } : bone));
  return samplingOrder(shuffled(random, [...kept, ...leaves, ...helpers]));
}
