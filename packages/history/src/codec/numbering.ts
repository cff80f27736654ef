const MOST_NUMBERS = 2 ** 30;

/** Numbers small integers in the order in which they are added. Starting again is free, however large they can be. */
export class Numbering {
  private places = new Int32Array(0);
  /** Places that hold less than this are left from an earlier use. */
  private first = 1;
  private count = 0;

  /** Forgets everything, and makes room for the integers below `limit`. */
  restart(limit: number): void {
    this.first += this.count;
    this.count = 0;
    if (limit <= this.places.length && this.first < MOST_NUMBERS) return;
    this.places = new Int32Array(limit * 2);
    this.first = 1;
  }

  /** Negative for one that has not been added. */
  of(integer: number): number {
    return (this.places[integer] as number) - this.first;
  }

  add(integer: number): void {
    this.places[integer] = this.first + this.count++;
  }
}
