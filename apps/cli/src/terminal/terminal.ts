import type { Note } from "@modmend/plan";
import type { Progress } from "@modmend/plan/internal";
import picocolors from "picocolors";
import { EXIT } from "../exit-codes.js";
import { withCommand, withCommands } from "./next-step.js";
import { plain, plainLines } from "./plain-text.js";

/** One of the two output streams. */
export interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** What a renderer needs to lay text out. */
export interface Style {
  readonly colors: ReturnType<typeof picocolors.createColors>;
  readonly width: number;
}

interface Setup {
  stdout: Stream;
  stderr: Stream;
  env: Readonly<Record<string, string | undefined>>;
  json: boolean;
  hasKeyboard: boolean;
}

const QUIET_MS = { terminal: 150, log: 2_000 };

/** Where a command's results, messages and progress go. */
export class Terminal implements Style {
  readonly json: boolean;
  /** Whether a person can answer a prompt. */
  readonly interactive: boolean;
  readonly colors: Style["colors"];
  readonly width: number;
  exitCode: number = EXIT.ran;
  /** Work that waits until the result has been printed. */
  readonly deferred: (() => Promise<Note[]>)[] = [];
  readonly #setup: Setup;
  #lastProgressAt = Date.now();
  #progressShown = false;

  constructor(setup: Setup) {
    const { stdout, env, json, hasKeyboard } = setup;
    this.#setup = setup;
    this.json = json;
    this.interactive = hasKeyboard && Boolean(stdout.isTTY) && !json;
    const forced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== "0";
    this.colors = picocolors.createColors(!env.NO_COLOR && (forced || (Boolean(stdout.isTTY) && env.TERM !== "dumb")));
    this.width = Math.min(stdout.columns || 120, 120);
  }

  static forProcess(args: readonly string[]): Terminal {
    const { stdout, stderr, env } = process;
    // A reader that has seen enough, such as `head`, is no failure.
    for (const stream of [stdout, stderr]) stream.on("error", () => {});
    const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
    return new Terminal({
      stdout,
      stderr,
      env,
      json: own.includes("--json"),
      hasKeyboard: Boolean(stdout.isTTY && process.stdin.isTTY),
    });
  }

  /** Prints a command's result: the document itself under `--json`, and otherwise its rendering. */
  result<T>(document: T, render: (document: T, style: Style) => string): void {
    if (this.json) this.printJson(document);
    else this.print(render(withCommands(document), this));
  }

  printJson(document: unknown): void {
    this.print(plainLines(JSON.stringify(withCommands(document), null, 2)));
  }

  /** Writes to standard output. Text from a mod must have been through `plain`. */
  print(text: string): void {
    this.clearProgress();
    this.#setup.stdout.write(`${text}\n`);
  }

  /** Writes to standard error, one line for each argument, whatever a name in it holds. */
  tell(...lines: string[]): void {
    this.clearProgress();
    this.#setup.stderr.write(`${lines.map(plain).join("\n")}\n`);
  }

  tellNote({ message, next }: Note): void {
    this.tell(`modmend: ${withCommand(message, next)}`);
  }

  fail(error: Note, cause?: unknown): void {
    this.tellNote(error);
    if (this.#setup.env.MODMEND_DEBUG && cause instanceof Error) this.tell(...(cause.stack ?? "").split("\n"));
    if (this.json) this.printJson({ schemaVersion: 1, error });
    this.exitCode = EXIT.couldNotRun;
  }

  /** Ends a command whose prompt was closed. The person has just read the questions, so they are not printed again. */
  stopReview(): void {
    this.tell("Stopped before any game or mod file was written. Run the command again to answer.");
    this.exitCode = EXIT.reviewRequired;
  }

  /** Shows progress once work has gone on for a moment: on one line in a terminal, and now and then in a log. */
  progress({ message, done, total }: Progress): void {
    const { stderr } = this.#setup;
    const quiet = stderr.isTTY ? (this.#progressShown ? 0 : QUIET_MS.terminal) : QUIET_MS.log;
    if (Date.now() - this.#lastProgressAt < quiet) return;
    this.#lastProgressAt = Date.now();
    const line = `${total > 1 ? `[${done + 1}/${total}] ` : ""}${plain(message)}…`;
    stderr.write(stderr.isTTY ? `\r\x1b[K${clip(line, (stderr.columns || 80) - 1)}` : `${line}\n`);
    this.#progressShown = Boolean(stderr.isTTY);
  }

  clearProgress(): void {
    if (this.#progressShown) this.#setup.stderr.write("\r\x1b[K");
    this.#progressShown = false;
  }
}

/** Cuts a line so that it cannot wrap. Exact widths need Unicode tables, which would slow every launch. */
function clip(line: string, width: number): string {
  const kept: string[] = [];
  let used = 0;
  for (const character of line) {
    used += character > "\u10ff" && character !== "…" ? 2 : 1;
    if (used > width) return `${kept.slice(0, -1).join("")}…`;
    kept.push(character);
  }
  return line;
}
