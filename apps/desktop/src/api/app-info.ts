/** What kind of run the window belongs to. */
export interface AppInfo {
  schemaVersion: 1;
  demo: boolean;
  /** Set while a launch waits for a review. `waitsMs` is `null` once somebody has responded. */
  launch: { fingerprint: string; waitsMs: number | null } | null;
}
