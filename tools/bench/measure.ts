import { Sample, type Usage, type Work } from "./row.js";

export interface Schedule {
  /** Rounds that let the engine optimise, and are not counted. */
  warmUps: number;
  rounds: number;
  /** Work that has used this much time sits out the remaining rounds, once it has a sample. */
  budgetMs: number;
  now(): number;
}

export const DEFAULT_SCHEDULE: Schedule = { warmUps: 5, rounds: 21, budgetMs: 15_000, now: () => performance.now() };

/** The medians of each piece of work. They take turns, so a slow spell of the machine hits all alike. */
export async function interleavedMedians(works: readonly Work[], schedule = DEFAULT_SCHEDULE): Promise<Sample[]> {
  const runners = works.map((work) => ({ work, spent: 0, latest: new Sample(0), samples: [] as Sample[] }));
  for (let round = -schedule.warmUps; round < schedule.rounds; round++) {
    for (const runner of runners) {
      if (runner.spent >= schedule.budgetMs) continue;
      const start = schedule.now();
      const result = await runner.work();
      runner.latest = result instanceof Sample ? result : new Sample(schedule.now() - start);
      runner.spent += runner.latest.ms;
      if (round >= 0) runner.samples.push(runner.latest);
    }
  }
  return runners.map(({ samples, latest }) => {
    const counted = samples.length > 0 ? samples : [latest];
    const median = (of: (sample: Sample) => number | undefined) =>
      counted.map((it) => of(it) ?? 0).sort((a, b) => a - b)[counted.length >> 1] ?? 0;
    const keys = Object.keys(latest.usage) as (keyof Usage)[];
    return new Sample(
      median(({ ms }) => ms),
      Object.fromEntries(keys.map((key) => [key, median(({ usage }) => usage[key])])),
    );
  });
}
