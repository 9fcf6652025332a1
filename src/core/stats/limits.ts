/** What the window will ask of the background. The command line has only `LIMITS.runs`. */
export const REPORT_LIMITS = {
  /** The panel keeps every seed's figures. */
  runs: 10_000,
  /** Of a map whose other seeds are shown as thumbnails. */
  thumbnailCells: 512 * 512,
} as const;
