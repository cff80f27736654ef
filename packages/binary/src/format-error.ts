/** Where and why some input could not be read or written. */
export interface FormatErrorDetails {
  /** The name under which the caller knows the input. */
  file?: string | undefined;
  /** Byte offset of the fault, for binary formats. */
  offset?: number | undefined;
  /** Line of the fault, counted from 1, for text formats. */
  line?: number | undefined;
  /** Column of the fault, counted from 1. */
  column?: number | undefined;
  /** What was found against what was expected, as a sentence without its full stop. */
  reason: string;
  /** The error that led to this one. */
  cause?: unknown;
}

/**
 * The one error that every modmend parser and writer throws for input it cannot handle.
 *
 * Codes that start with `unsupported-` mean a version or feature newer than this library, and `limit-exceeded` means
 * input past a stated limit. Every other code means damaged or foreign input.
 */
export class FormatError extends Error {
  override readonly name = "FormatError";
  /** A stable name for the kind of fault, such as `truncated`. */
  readonly code: string;
  /** The name under which the caller knows the input. */
  readonly file: string | undefined;
  /** Byte offset of the fault, for binary formats. */
  readonly offset: number | undefined;
  /** Line of the fault, counted from 1, for text formats. */
  readonly line: number | undefined;
  /** Column of the fault, counted from 1. */
  readonly column: number | undefined;
  /** The message without the file, the place and the code. */
  readonly reason: string;

  constructor(code: string, details: FormatErrorDetails) {
    const place = describePlace(details);
    super(
      `${place ? `${place}: ` : ""}${details.reason} [${code}]`,
      "cause" in details ? { cause: details.cause } : {},
    );
    this.code = code;
    this.file = details.file;
    this.offset = details.offset;
    this.line = details.line;
    this.column = details.column;
    this.reason = details.reason;
  }
}

function describePlace({ file, offset, line, column }: FormatErrorDetails): string {
  const parts = file === undefined ? [] : [file];
  if (line !== undefined) parts.push(column === undefined ? `line ${line}` : `line ${line}, column ${column}`);
  else if (offset !== undefined) parts.push(`at 0x${offset.toString(16)}`);
  return parts.join(" ");
}

/** Throws a `limit-exceeded` {@link FormatError} unless `found` is at most `limit`. `what` is a plural, such as "entries". */
export function checkLimit(what: string, found: number, limit: number, place: { file?: string; offset?: number } = {}) {
  if (found <= limit) return;
  throw new FormatError("limit-exceeded", { ...place, reason: `it has ${found} ${what}, and the limit is ${limit}` });
}
