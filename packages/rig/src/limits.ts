/**
 * Where a measure becomes a finding. Each stands well clear of what real heroes reach; the README has those figures.
 * A limit on a measure that the game's own model also has is raised to {@link REFERENCE_MARGIN} times that model's.
 */
export const LIMITS = {
  /** Weights are stored in 255ths, so four roundings stay well under this. */
  weightSum: 0.02,
  /** The share of the surface that is on one bone. */
  singleBoneShare: 0.9,
  /** The share of the surface on bones that nothing drives, above which the rig as a whole is at fault. */
  undrivenShare: 0.5,
  /** A vanilla hero is off by 0.006. */
  bindError: 0.01,
  /** A factor either way, of the mesh against its rig and of the rig against the game's. */
  scale: 1.25,
  /** With no game model to compare, the sizes of rig that can be a hero's. */
  heroSize: [25, 200],
  turnDegrees: 35,
  /** In lengths of the bone. */
  offset: 1.5,
  /** The body's thinnest direction over its thickest. */
  depth: 0.2,
  /** Posed length over rest length. Between the legs of a sound hero an edge reaches 5. */
  stretch: 8,
  tear: 16,
  silhouette: 0.5,
  /** A share of a shell's area. A vanilla shell reaches 49%. */
  opposedNormals: 0.75,
  /** The share of the scored surface above which inside-out shells are an error. Smaller ones can be cavities. */
  faultyShare: 0.1,
  /** A factor of the game's vertex and bone counts. */
  budget: 3,
} as const;

export const REFERENCE_MARGIN = 1.5;

export function limitBeside(limit: number, reference: number | undefined): number {
  return Math.max(limit, REFERENCE_MARGIN * (reference ?? 0));
}
