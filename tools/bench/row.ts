/** What one run took. */
export class Sample {
  constructor(
    readonly ms: number,
    /** The highest resident size, where that is measured. */
    readonly megabytes = 0,
  ) {}
}

/** One timed call. A promise is awaited inside the timing. Work that returns a {@link Sample} has timed itself. */
export type Work = () => unknown;

/** Something to time. `prepare` is not timed, and runs only when the row is selected. */
export interface Subject {
  name: string;
  prepare(): Work | Promise<Work>;
}

/** A limit on the subject's highest resident size. */
export interface MemoryTarget {
  text: string;
  /** In megabytes, given the yardstick's. */
  limit(yardstick: number): number;
}

/** A line of the report: the subject's time as a multiple of the yardstick's, against a target. */
export interface Row extends Subject {
  /** What `pnpm bench FILTER` matches. */
  id: string;
  yardstick: Subject;
  /** The highest ratio that passes. A row without one is only reported. */
  target?: number;
  /** Work whose time the target allows on top. */
  allowance?: Subject;
  memory?: MemoryTarget;
  /** Other libraries that do the same job. */
  peers?: Subject[];
  /** How many runs count, for work that starts a process and so needs only one to warm up. However slow, all are made. */
  runs?: number;
}
