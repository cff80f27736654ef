/** Where a search stands. */
export type Step<T> =
  | { state: "testing"; trial: T[] }
  | { state: "found"; culprits: T[] }
  | { state: "noMod"; reproduced: boolean };

/**
 * Finds the fewest mods that cause a fault together, from the answers so far. `order` has the most suspect first, and
 * the first `suspects` of them are tried before anything else.
 *
 * It halves to find the shortest start of the list that fails, whose last mod is a culprit. With that one kept on, it
 * does the same among the mods before it, until the culprits fail by themselves. One among 100 takes nine launches:
 * the suspects or no mods, seven halvings, and the culprit alone.
 */
export function nextStep<T>(order: readonly T[], suspects: number, answers: readonly boolean[]): Step<T> {
  const search = trials(order, suspects);
  const known = new Map<string, boolean>();
  let step = search.next();
  while (!step.done) {
    const key = step.value
      .map((mod) => order.indexOf(mod))
      .sort()
      .join();
    const answer = known.get(key) ?? answers[known.size];
    if (answer === undefined) return { state: "testing", trial: step.value };
    known.set(key, answer);
    step = search.next(answer);
  }
  return step.value;
}

/** Yields each set to try, and is told whether the fault showed. */
function* trials<T>(order: readonly T[], suspects: number): Generator<T[], Step<T>, boolean> {
  // With the culprits so far, the first `passes` mods run, and the first `fails` of them fail.
  let [passes, fails] = [0, order.length];
  if (suspects > 0 && !(yield order.slice(0, suspects))) passes = suspects;
  else if (yield []) return { state: "noMod", reproduced: true };
  else if (suspects > 0) fails = suspects;

  const culprits: T[] = [];
  while (passes < fails) {
    while (fails - passes > 1) {
      const middle = (passes + fails) >> 1;
      if (yield [...order.slice(0, middle), ...culprits]) fails = middle;
      else passes = middle;
    }
    culprits.unshift(...order.slice(fails - 1, fails));
    if (yield [...culprits]) return { state: "found", culprits };
    // That all the mods together fail has only been taken on trust so far.
    if (fails === order.length && !(yield [...order])) break;
    [passes, fails] = [0, fails - 1];
  }
  return { state: "noMod", reproduced: false };
}
