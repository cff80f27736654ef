import { namesAlone } from "../derive.js";
import { distance } from "../distance.js";
import type { Fingerprint } from "../fingerprint.js";
import { FIRST_BUILD } from "../game-tracking.js";
import type { Version } from "../history.js";
import { areNeighbours, compareBuilds, type Span } from "../span.js";
import type { Revision } from "./repository.js";

/** A moment in a file's life: a version that is known, or a revision that can be downloaded. */
export interface Point extends Span {
  readonly commit?: string;
  fingerprint?: Fingerprint;
}

/** A stretch in which versions are missing, between the known points around it. */
interface Gap {
  readonly before: Point | undefined;
  readonly after: Point | undefined;
  readonly missing: readonly Point[];
}

/** What is known of one file, in build order, and how far each version is from a mod's copy. */
export class Timeline {
  #points: Point[];
  readonly #copy: Fingerprint;
  readonly #by: "values" | "keys";
  readonly #distances = new Map<Fingerprint, Map<Fingerprint, number>>();

  constructor(copy: Fingerprint, known: readonly Version[], by: "values" | "keys") {
    this.#copy = copy;
    this.#by = by;
    this.#points = known.flatMap(({ lastSeen, ...first }) =>
      lastSeen ? [first, { build: lastSeen, fingerprint: first.fingerprint }] : [first],
    );
  }

  /** The distance from the copy to the nearest known version. */
  get least(): number {
    return Math.min(...this.#points.map((point) => this.#fromCopy(point)));
  }

  /** The known points at that distance. */
  get nearest(): Point[] {
    const { least } = this;
    return this.#points.filter((point) => point.fingerprint && this.#fromCopy(point) === least);
  }

  /** Before any revision is listed: the gaps that may hide the copy's source, with how much may have changed in each. */
  doubts(): { from: string; change: number }[] {
    const { least, nearest } = this;
    return this.#points.flatMap((after, index) => {
      const before = this.#points[index - 1];
      if (least === 0 || (before ? areNeighbours(before, after) : after.build === FIRST_BUILD)) return [];
      const isBeside = nearest.some((point) => point === before || point === after);
      if (!isBeside && this.#promise({ before, after }) >= least) return [];
      return {
        from: before ? (before.through ?? before.build) : "0",
        change: before ? this.#between(before, after) : least,
      };
    });
  }

  /** Adds the revisions that are not known, and returns the others as versions: a listing may lengthen their spans. */
  add(revisions: readonly Revision[]): Version[] {
    const known = [...this.#points];
    const confirmed = revisions.flatMap(({ commit, ...span }, index) => {
      const { fingerprint } = known.findLast((point) => covers(point, span.build)) ?? {};
      if (!fingerprint) this.#points.push({ ...span, commit });
      // Of several commits in one build, only the last one's content is what stayed.
      return fingerprint && revisions[index + 1]?.build !== span.build ? { ...span, fingerprint } : [];
    });
    this.#points.sort((a, b) => compareBuilds(a.build, b.build));
    return confirmed;
  }

  /** For a revision that deleted the file, or that cannot be read. */
  remove(point: Point): void {
    this.#points = this.#points.filter((other) => other !== point);
  }

  /** The missing revision that a build had. */
  missingAt(build: string): Point | undefined {
    return this.#points.findLast((point) => !point.fingerprint && covers(point, build));
  }

  /** The points on either side of one. */
  beside(point: Point): Point[] {
    const index = this.#points.indexOf(point);
    return [this.#points[index - 1], this.#points[index + 1]].filter((other) => other !== undefined);
  }

  /** The middle of the gap that promises the nearest version, if that is nearer than any known one. */
  mostPromising(): Point | undefined {
    const { least, nearest } = this;
    const gaps = this.#gaps();
    const [best] = gaps.toSorted((a, b) => this.#promise(a) - this.#promise(b));
    if (best && this.#promise(best) < least) return best.missing[best.missing.length >> 1];
    // A gap before the first known version has one end only. Its oldest revision gives it the other.
    return gaps.find(({ before, after }) => !before && after === nearest[0])?.missing[0];
  }

  #gaps(): Gap[] {
    const gaps: Gap[] = [];
    let before: Point | undefined;
    let missing: Point[] = [];
    for (const point of [...this.#points, undefined]) {
      if (point && !point.fingerprint) missing.push(point);
      else {
        if (missing.length > 0) gaps.push({ before, after: point, missing });
        [before, missing] = [point, []];
      }
    }
    return gaps;
  }

  /** If the file went straight from one end to the other, the copy is this far from the nearest version on its way. */
  #promise({ before, after }: Omit<Gap, "missing">): number {
    if (!before || !after) return Number.MAX_VALUE;
    return (this.#fromCopy(before) + this.#fromCopy(after) - this.#between(before, after)) / 2;
  }

  #fromCopy(point: Point): number {
    return this.#between({ fingerprint: this.#copy }, point);
  }

  #between({ fingerprint: a }: Pick<Point, "fingerprint">, { fingerprint: b }: Point): number {
    if (!a || !b) return Number.POSITIVE_INFINITY;
    const fromA = this.#distances.get(a) ?? new Map<Fingerprint, number>();
    const found = fromA.get(b) ?? (this.#by === "keys" ? distance(namesAlone(a), namesAlone(b)) : distance(a, b));
    this.#distances.set(a, fromA.set(b, found));
    return found;
  }
}

function covers({ build, through = build }: Span, other: string): boolean {
  return compareBuilds(build, other) <= 0 && compareBuilds(other, through) <= 0;
}
