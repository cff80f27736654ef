/** Lets a caller stop a task by a name of its own and still hear how it ended, which closing the connection would not. */
export class Stoppers {
  readonly #byName = new Map<string, AbortController>();

  /** The request to stop can overtake that of its task, so either makes the entry. */
  of(name: string): AbortController {
    const stopper = this.#byName.get(name) ?? new AbortController();
    this.#byName.set(name, stopper);
    return stopper;
  }

  forget(name: string): void {
    this.#byName.delete(name);
  }
}
