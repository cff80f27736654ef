export type { Extractor } from "./extractor.js";
export { type DownloadFileOptions, withDownload } from "./with-download.js";
