/** What the main pane shows. */
export type Screen =
  | { name: "troubleshoot" | "validate" | "settings" }
  | { name: "library"; only?: string[] }
  | { name: "details"; mod: string }
  | { name: "review"; thenLaunch?: boolean };
