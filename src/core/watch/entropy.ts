/** The chance of each of some options. Those of no weight share a cell evenly when alone in it. */
export function chancesOf(options: readonly number[], weights: readonly number[]): number[] {
  const total = options.reduce((sum, option) => sum + weights[option], 0);
  return options.map((option) => (total > 0 ? weights[option] / total : 1 / options.length));
}

/** In bits: 1 for a toss of a coin. */
export function entropyOf(chances: readonly number[]): number {
  return chances.reduce((sum, chance) => (chance > 0 ? sum - chance * Math.log2(chance) : sum), 0);
}
