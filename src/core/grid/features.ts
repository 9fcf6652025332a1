/** What only some grids can do. The manual has the same table, in docs/grids.md. */

/** Each as it reads in "… is not possible on". */
export const GRID_FEATURES = {
  patterns: 'generating from patterns',
  sideView: 'a view from the side',
} as const;

export type GridFeature = keyof typeof GRID_FEATURES;
