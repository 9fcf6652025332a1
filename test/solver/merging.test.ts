import { expect, it } from 'vitest';
import { drawnNeighbours, solvedFile, stepsFrom } from '../support/any-grid';
import { gentleRoadTiles, gridFile } from '../support/grid-sets';

function roadsOf(kind, map, at?) {
  const [made] = solvedFile(gridFile(kind, gentleRoadTiles(kind), { ...map, connect: 'all' }), {
    at,
  });
  const roads = [...made.variants.keys()].filter((cell) => made.variants[cell].tags[0] === 'road');
  expect(roads.length).toBeGreaterThan(0.15 * made.cells.length);
  return { ...made, roads };
}

it('joins a large map that repair cannot, and keeps it full', () => {
  const { grid, variants, roads } = roadsOf('hex-flat', {
    width: 90,
    height: 72,
    border: { rim: 'g' },
  });
  const ways = drawnNeighbours(grid).map((own) =>
    own.flatMap((far) =>
      far && variants[far.cell].edges[far.side][0].socket === 'r' ? far.cell : [],
    ),
  );
  expect(stepsFrom([roads[0]], ways).size).toBe(roads.length);
});

it('joins the blocks of an endless map that repair cannot, and leaves no repeat showing', () => {
  const { cells } = roadsOf('hex-pointy', { endless: true, width: 26, height: 26 }, { x: 5, y: 5 });
  for (const period of [8, 12, 20]) {
    const shifted = cells.subarray(26 * period);
    const repeats = shifted.filter((it, cell) => it > 0 && it === cells[cell]);
    expect(repeats.length).toBeLessThan(0.1 * shifted.length);
  }
});
