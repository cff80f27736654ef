export { authorReport, describeFinding } from "./author-report.js";
export { describeError, type ErrorDescription } from "./describe-error.js";
export { DOWNLOAD_LIMITS, type DownloadLimits } from "./download/limits.js";
export { openDownload } from "./download/open-download.js";
export type {
  ArchiveMember,
  DamagedVariant,
  Download,
  DownloadBytes,
  DownloadForm,
  DownloadOptions,
  DownloadSource,
  OtherFile,
  Variant,
} from "./download/types.js";
export { type Dump, type DumpedBlock, type DumpOptions, dump } from "./dump.js";
export { ModmendError } from "./modmend-error.js";
export type { Progress, TaskOptions } from "./progress.js";
export { playerRules } from "./rules.js";
