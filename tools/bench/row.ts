/** What one run used besides its time, where that is measured. */
export interface Usage {
  /** The time until the process ended, when the clock was stopped at its first output. */
  untilExit?: number;
  /** The highest resident size. */
  megabytes?: number;
  /** Processor time after the first output, in milliseconds. */
  laterCpu?: number;
  /** The niceness that it ended with. */
  niceness?: number;
}

/** What one run took. */
export class Sample {
  constructor(
    readonly ms: number,
    readonly usage: Usage = {},
  ) {}
}

/** One timed call. A promise is awaited inside the timing. Work that returns a {@link Sample} has timed itself. */
export type Work = () => unknown;

/** Something to time. `prepare` is not timed, and runs only when the row is selected. */
export interface Subject {
  name: string;
  prepare(): Work | Promise<Work>;
}

/** A further figure of the same runs, with its own target. */
export interface Figure {
  name: string;
  unit: string;
  /** From the medians of the subject and of its yardstick. */
  value(own: Sample, yardstick: Sample): number;
  most?: number;
  least?: number;
}

/** A line of the report: the subject's time as a multiple of the yardstick's, against a target. */
export interface Row extends Subject {
  /** What `pnpm bench FILTER` matches. */
  id: string;
  yardstick: Subject;
  /** The highest ratio that passes. A row without one is only reported. */
  target?: number;
  figures?: Figure[];
  /** `pnpm bench --headline` runs only these. */
  headline?: boolean;
  /** Other libraries that do the same job. */
  peers?: Subject[];
  /** How many runs count, for work that starts a process and so needs no warming up. However slow, all are made. */
  runs?: number;
}
