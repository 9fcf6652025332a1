import { expect, it } from 'vitest';
import { labelOf, labelOfName } from '../../src/core/document/tiles/variant-labels';
import { Variants } from '../../src/core/document/tiles/variants';
import { GRID_NAMES } from '../../src/core/grid/grid';
import { cellTypeOf } from '../../src/core/grid/grids';

const tile = (id, orientations, symmetry = 'none') => ({ id, orientations, symmetry });

it.each([
  ['rock@0', 'rock'],
  ['rock@0+1,0', 'rock'],
  ['well@2', 'well'],
  ['bend', 'bend'],
  ['bend@0', 'bend (as drawn)'],
  ['bend@3', 'bend (turned left)'],
  ['bend@4', 'bend (mirrored)'],
  ['rock@1', 'rock@1'],
  ['gone@0', 'gone@0'],
])('%s reads as %s', (name, label) => {
  const tiles = [tile('rock', 'fixed'), tile('well', 'all', 'full'), tile('bend', 'all')];
  expect(labelOfName({ tiles }, name)).toBe(label);
});

it.each(GRID_NAMES)('no two variants read alike on the %s grid', (grid) => {
  const edges = cellTypeOf({ grid }).bySide(() => [null]);
  const { list } = new Variants({ grid, sockets: [], tiles: [{ ...tile('a', 'all'), edges }] });
  expect(new Set(list.map(labelOf)).size).toBe(cellTypeOf({ grid }).orientations.length);
});
