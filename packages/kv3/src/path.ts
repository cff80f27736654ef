/** The way down to a value: a string for a member of an object, and a number for an item of an array. */
export type Kv3Path = readonly (string | number)[];

/** Prints a path as in `hero.m_vecStats[2]["odd key"]`. The empty path is `the root`. */
export function formatKv3Path(path: Kv3Path): string {
  const steps = path.map((step) =>
    typeof step === "string" && /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`,
  );
  return steps.join("").replace(/^\./, "") || "the root";
}
