/** The builds that are known to have shipped one content. */
export interface Span {
  /** The first of them. */
  readonly build: string;
  /** Every build from `build` through this one shipped it. Absent when only `build` is known to have. */
  readonly through?: string | undefined;
  /** A still later build that shipped it. Those between are unseen, and may have had other content for a while. */
  readonly lastSeen?: string | undefined;
  /** The game is known to have had no such file before `build`. */
  readonly isFirst?: boolean | undefined;
}

/** Orders builds by number. One that is not a number comes last. */
export function compareBuilds(a: string, b: string): number {
  const rank = (build: string) => (/^\d+$/.test(build) ? Number(build) : Number.MAX_VALUE);
  return Math.sign(rank(a) - rank(b));
}

/** Whether every build from one version up to a later one is accounted for, so that no unseen version lies between. */
export function areNeighbours(earlier: Span, later: Pick<Span, "build">): boolean {
  return Number(later.build) <= Number(earlier.through ?? earlier.build) + 1;
}

/** The latest build that is known to have shipped a content. */
export function lastBuildOf({ build, through, lastSeen }: Span): string {
  return lastSeen ?? through ?? build;
}

/** The span of a version that stayed current from one build until another replaced it. */
export function spanUntil(build: string, next: string): Span {
  const through = String(Number(next) - 1);
  return compareBuilds(through, build) > 0 ? { build, through } : { build };
}

/** What a later sighting of the same content adds to a span. */
export function extension(span: Span, sighting: Span): Partial<Span> {
  const end = lastBuildOf(sighting);
  if (!(Number(end) > Number(lastBuildOf(span)))) return {};
  return areNeighbours(span, sighting) ? { through: end } : { lastSeen: end };
}

/** A span as text: `5044`, `5044-5100`, or with its last sighting, `5044-5100,5200`. A file's first starts with `^`. */
export function printSpan({ build, through, lastSeen, isFirst }: Span): string {
  return `${isFirst ? "^" : ""}${build}${through ? `-${through}` : ""}${lastSeen ? `,${lastSeen}` : ""}`;
}

/** The inverse of {@link printSpan}. */
export function parseSpan(text: string): Span {
  const [, first, build = text, through, lastSeen] = /^(\^)?(\d+)(?:-(\d+))?(?:,(\d+))?$/.exec(text) ?? [];
  return spanOf({ build, through, lastSeen, isFirst: !!first });
}

/** Only the span of a version, and only what is known of it. */
export function spanOf({ build, through, lastSeen, isFirst }: Span): Span {
  return {
    build,
    ...(through && through !== build && { through }),
    ...(lastSeen && { lastSeen }),
    ...(isFirst && { isFirst }),
  };
}
