import type { Launcher } from "@modmend/toolkit/node";
import type { TaskName } from "../api/requests.js";

/** What every task of one run is about. */
export interface Workplace {
  game: string | undefined;
  state: string | undefined;
  online?: boolean | undefined;
  /** The sample game's folder, in a demo. It also stands for the home folder, and no program is started. */
  demo: string | undefined;
  /** Where dropped files are kept. */
  uploads: string;
  launcher: Launcher | undefined;
}

/** A validated request, on its way to a worker. */
export interface Job {
  name: TaskName | "writeDemo";
  input: unknown;
  workplace: Workplace;
}

export type ToWorker = Job | "cancel";

/** One line of the response. The worker prints it, so that the server's thread never walks a large report. */
export interface FromWorker {
  line: string;
  last: boolean;
}
