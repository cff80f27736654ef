/** What a launch from Steam waits for: the review with that fingerprint, or leave to fix some mods. */
export type LaunchSubject =
  | { kind: "review"; fingerprint: string }
  | { kind: "offer"; mods: { id: string; name: string }[] };

/** What kind of run the window belongs to. */
export interface AppInfo {
  schemaVersion: 1;
  demo: boolean;
  /** Set while a launch waits for an answer. `waitsMs` is `null` once somebody has responded. */
  launch: (LaunchSubject & { waitsMs: number | null }) | null;
}
