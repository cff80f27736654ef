export { DOWNLOAD_LIMITS } from "./limits.js";
export { openDownload } from "./open-download.js";
export type { Download, DownloadOptions, DownloadSource, Variant } from "./types.js";
