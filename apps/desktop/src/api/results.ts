import type { HANDLERS } from "../worker/tasks.js";
import type { AppInfo } from "./app-info.js";
import type { RouteName, TaskName } from "./requests.js";

/** A value as it arrives: a typed array has become the base64 of its bytes. */
type Sent<T> = T extends ArrayBufferView ? string : T extends object ? { [Key in keyof T]: Sent<T[Key]> } : T;

type Returned = { [Name in TaskName]: Awaited<ReturnType<(typeof HANDLERS)[Name]>> };
type Results = Omit<Returned, "previewSkin"> & {
  previewSkin: Sent<Returned["previewSkin"]>;
  info: AppInfo;
  discardUpload: null;
  stopTask: null;
  answerLaunch: null;
};

export type ResultOf<Name extends RouteName> = Results[Name];
export type SentModel = Results["previewSkin"]["before"];
