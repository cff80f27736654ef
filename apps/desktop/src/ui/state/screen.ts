/** What the main pane shows. */
export type Screen =
  | { name: "library" | "troubleshoot" | "validate" | "settings" }
  | { name: "details"; mod: string }
  | { name: "review"; thenLaunch?: boolean };
