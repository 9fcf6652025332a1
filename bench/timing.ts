/** Makes one map from a seed, set-up included. True if the map is valid. */
export type Maker = (seed: number) => boolean;

export interface Timing {
  readonly tries: number;
  readonly valid: number;
  /** For each valid map, failed tries included. Infinity if there was none. */
  readonly milliseconds: number;
}

/** A clock that other processes do not move. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Makers take turns at each seed, so that a machine's moods fall on all of them alike. */
export function timeInTurns(
  makers: readonly Maker[],
  seeds: number,
  now: () => number = () => performance.now(),
): Timing[] {
  const totals = makers.map(() => ({ valid: 0, elapsed: 0 }));
  for (let seed = 1; seed <= seeds; seed++) {
    makers.forEach((make, index) => {
      const started = now();
      totals[index].valid += Number(make(seed));
      totals[index].elapsed += now() - started;
    });
  }
  return totals.map(({ valid, elapsed }) => ({
    tries: seeds,
    valid,
    milliseconds: elapsed / valid,
  }));
}

/** Lets the engine compile what is about to be timed, on seeds that are not. */
export function warmUp(make: Maker, milliseconds: number): void {
  const end = performance.now() + milliseconds;
  for (let seed = -1; performance.now() < end; seed--) make(seed);
}
