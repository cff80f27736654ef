import type { EngineEnums, ModelBinding } from "../history.js";

/** A dynamic import with a literal path, which bundlers can follow and split. */
type Loader<T> = () => Promise<{ default: T }>;

/** The table of contents of the shipped history. */
export interface Bundle {
  /** Each resource's versions, in Base85. */
  series: Readonly<Record<string, Loader<string>>>;
  /** The enums, by build. */
  enums: Readonly<Record<string, Loader<EngineEnums["enums"]>>>;
  bindings: Loader<readonly ModelBinding[]>;
}
