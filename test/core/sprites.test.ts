import { expect, it } from 'vitest';
import { convertWithSprites, findSprites } from '../../src/core/formats/import/sprites';
import { sliceSheet } from '../../src/core/formats/sheet/slice';
import { GRID, paintedSheet, VILLAGE } from '../support/big-sheet';

it('takes the sprites beside a Wang set’s terrain, and still lists other art as left out', () => {
  const well = ['#202020', { x: 42, y: 26, width: 4, height: 4 }];
  const tiles = sliceSheet(paintedSheet([...VILLAGE, well]), GRID).map(({ name, image }, id) => ({
    id,
    name,
    image,
    probability: 1,
    tags: [],
  }));
  const wangSet = {
    name: 'W',
    type: 'corner',
    colors: ['none', 'grass'].map((id) => ({ id, color: '#00ff00', probability: 1 })),
    labels: [{ tile: 0, slots: [0, 1, 0, 1, 0, 1, 0, 1] }],
    warnings: [],
  } as const;
  const source = {
    name: 'Set',
    tiles,
    columns: 6,
    orientations: 'fixed',
    wangSets: [wangSet],
    warnings: [],
  } as const;
  const { tileset, warnings } = convertWithSprites(source, wangSet, findSprites(source, wangSet));
  expect(tileset.tiles.map(({ id, size }) => `${id}: ${size?.width ?? 1}`)).toEqual([
    'grass: 1',
    'tile 3: 2',
    'tile 12: 2',
    'tile 23: 1',
  ]);
  expect(tileset.maps).toMatchObject([{ width: 20, height: 15 }]);
  expect(warnings).toEqual(['Left out 1 tile that the Wang set "W" does not label: 1.']);
});
