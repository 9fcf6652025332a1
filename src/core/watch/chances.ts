/** The chance of each of some options. Those of no weight share a cell evenly when alone in it. */
export function chancesOf(options: readonly number[], weights: readonly number[]): number[] {
  const total = options.reduce((sum, option) => sum + weights[option], 0);
  return options.map((option) => (total > 0 ? weights[option] / total : 1 / options.length));
}
