/** One timed call. A promise is awaited inside the timing. */
export type Work = () => unknown;

/** Something to time. `prepare` is not timed, and runs only when the row is selected. */
export interface Subject {
  name: string;
  prepare(): Work | Promise<Work>;
}

/** A line of the report: the subject's time as a multiple of the yardstick's, against a target. */
export interface Row extends Subject {
  /** What `pnpm bench FILTER` matches. */
  id: string;
  yardstick: Subject;
  /** The highest ratio that passes. A row without one is only reported. */
  target?: number;
  /** Other libraries that do the same job. */
  peers?: Subject[];
}
