import type { SourceFault } from "./commands/source.js";

/** `scripts/heroes.vdata:12:5: …`, which editors and CI logs link to the line. */
export function describeFault({ file, line, column, message }: SourceFault): string {
  return `${[file, line, column].filter((part) => part !== null).join(":")}: ${message}.`;
}
