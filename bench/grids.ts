/** What a cell costs on each grid, against squares with as many variants and cells. */
import { layersOf } from '../src/core/document/layers';
import type { Tileset } from '../src/core/document/model';
import { solveMap } from '../src/core/generation/generate';
import { Rules } from '../src/core/rules/rules';
import { finish } from '../src/core/solver/running';
import { RECIPES, setOf } from './grid-sets';
import { cpuMilliseconds, timeInTurns, warmUp } from './timing';
import type { Maker } from './timing';

const SEEDS = 40;
const WARM_UP_MILLISECONDS = 200;
const LARGE = { width: 128, height: 128 };
/** Both have about 5,000 cells. */
const [MESH, SMALL] = [{ mesh: { rings: 20, seed: 1 } }, { width: 71, height: 71 }];

/** In nanoseconds of CPU time for each cell of a valid map, set-up and check included. */
function costsOf(sets: readonly Tileset[]): number[] {
  const layers = sets.map(({ maps }) => layersOf(maps[0])[0]);
  const makers = sets.map((set, at): Maker => {
    return (seed) => finish(solveMap(new Rules(set), { ...layers[at], seed })).outcome === 'solved';
  });
  for (const make of makers) warmUp(make, WARM_UP_MILLISECONDS);
  return timeInTurns(makers, SEEDS, cpuMilliseconds).map(
    ({ milliseconds }, at) => (1e6 * milliseconds) / (layers[at].width * layers[at].height),
  );
}

export function grids(): object {
  const rows = Object.entries(RECIPES).map(([name, recipe]) => {
    const [squares, pointy, flat, staggered, small, mesh] = costsOf([
      setOf('square', recipe, LARGE),
      setOf('hex-pointy', recipe, LARGE),
      setOf('hex-flat', recipe, LARGE),
      setOf('isometric', recipe, { ...LARGE, stagger: 'odd-rows' }),
      setOf('square', recipe, SMALL),
      setOf('square', recipe, MESH),
    ]);
    const row = {
      'ns a square': squares.toFixed(0),
      'pointy (at most 2)': (pointy / squares).toFixed(2),
      'flat (at most 2)': (flat / squares).toFixed(2),
      'staggered diamonds': (staggered / squares).toFixed(2),
      'mesh (at most 3)': (mesh / small).toFixed(2),
    };
    return [name, row] as const;
  });
  return Object.fromEntries(rows);
}
