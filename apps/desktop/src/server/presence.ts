import type { ServerResponse } from "node:http";

/** Knows whether a window is open: each one holds a request for as long as it lives. */
export class Presence {
  /** Whether any window has connected yet. */
  seen = false;
  readonly #windows = new Set<ServerResponse>();
  readonly #graceMs: number;
  readonly #onGone: () => void;
  #timer: NodeJS.Timeout | undefined;

  /** `onGone` is called once the last window has stayed away for `graceMs`, which lets a page reload. */
  constructor(graceMs: number, onGone: () => void) {
    this.#graceMs = graceMs;
    this.#onGone = onGone;
  }

  get closed(): boolean {
    return this.seen && this.#windows.size === 0;
  }

  hold(response: ServerResponse): void {
    clearTimeout(this.#timer);
    this.seen = true;
    this.#windows.add(response);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write("retry: 500\ndata: open\n\n");
    response.on("close", () => {
      this.#windows.delete(response);
      if (this.closed) this.giveUpAfter(this.#graceMs);
    });
  }

  /** Calls `onGone` unless a window connects in time. */
  giveUpAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (this.#windows.size === 0) this.#timer = setTimeout(this.#onGone, milliseconds).unref();
  }
}
