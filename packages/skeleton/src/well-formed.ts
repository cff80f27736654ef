import { FormatError } from "@modmend/binary";
import { type Evidence, known } from "@modmend/rule";

const SHAPE_CODES = ["pose-dimensions", "length-mismatch", "truncated", "bad-offset"];

/** Runs a typed view. Parts that do not line up are returned as the error, to be reported under their own code. */
export function viewOrFault<View>(view: () => View): View | FormatError {
  try {
    return view();
  } catch (error) {
    if (error instanceof FormatError && SHAPE_CODES.includes(error.code)) return error;
    throw error;
  }
}

/** For repairs, which are skipped on a malformed file: the family's check reports the fault, and once is enough. */
export function wellFormed<View>(what: string, view: () => View): View | undefined {
  const result = viewOrFault(view);
  const evidence: Evidence<View> =
    result instanceof FormatError
      ? { state: "unknown", needs: `a well-formed ${what}` }
      : { state: "present", value: result };
  return known(evidence);
}
