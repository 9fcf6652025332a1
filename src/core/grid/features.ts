/** What only some grids can do. docs/grids.md lists the same. */

/** Each as it reads in "… is not possible on". */
export const GRID_FEATURES = {
  patterns: 'generating from patterns',
  sideView: 'a view from the side',
  wrap: 'wrapping',
  endless: 'an endless map',
  plans: 'a plan with larger cells',
  likeness: 'resembling examples',
  stamps: 'stamping',
  mirror: 'a mirrored map',
  resize: 'choosing a width and height',
} as const;

export type GridFeature = keyof typeof GRID_FEATURES;
