/** Bounds on what one download may unpack to. They are checked against its directory, before anything is unpacked. */
export interface DownloadLimits {
  /** Unpacked bytes, nested archives included. */
  readonly bytes: number;
  /** Files and folders, nested archives included. */
  readonly members: number;
  /** Archives inside one another. A zip of zips has a depth of 2. */
  readonly depth: number;
  /** Unpacked bytes for each packed byte, once more than 256 MiB are unpacked. */
  readonly expansion: number;
  /** VPKs and loose folders. */
  readonly variants: number;
}

/** The default limits. */
export const DOWNLOAD_LIMITS: DownloadLimits = {
  bytes: 4 * 2 ** 30,
  members: 50_000,
  depth: 3,
  expansion: 200,
  variants: 1000,
};
