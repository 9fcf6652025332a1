import { expect, it } from 'vitest';
import { encodePng } from '../../src/main/files/png';
import { tilewright } from '../support/cli';
import { shapedArt } from '../support/grid-levels';
import { scratch } from '../support/scratch';
import { sheetOf } from '../support/sheets';

const CELL = { y: 14, width: 32, height: 28, side: 16 };
const ART = shapedArt('hex-flat', { width: 32, height: 48 }, { x: 0, ...CELL }, 6);

function imported(line) {
  const { folder, json } = scratch({
    'sheet.png': encodePng(sheetOf(ART, 3)),
    'sheet.tsx':
      '<tileset name="s" tilewidth="32" tileheight="48"><image source="sheet.png"/></tileset>',
    ...Object.fromEntries(ART.map((art, at) => [`tiles/${at}.png`, encodePng(art)])),
  });
  const { status, stderr } = tilewright(folder, 'import', ...line.split(' '), '--out', 'set.json');
  return { stderr, set: status === 0 ? json('set.json') : undefined };
}

it.each(['sheet.png', 'tiles', 'sheet.tsx'])(
  'guesses the grid and the cell of %s, and says so',
  (source) => {
    const { stderr, set } = imported(source);
    expect(stderr).toContain('guessed --grid hex-flat');
    expect(set).toMatchObject({ grid: 'hex-flat', cell: CELL });
  },
);

it('gives a script that names the tile size only a hint', () => {
  const { stderr, set } = imported('sheet.png --tile 32x48 --single-cells');
  expect([set.grid, stderr]).toEqual([undefined, expect.stringContaining('add --grid hex-flat')]);
});

it('takes the grid and the cell as they are given', () => {
  const { set } = imported('tiles --grid hex-pointy --cell 30x20+1+9 --side 12');
  expect(set).toMatchObject({
    grid: 'hex-pointy',
    cell: { x: 1, y: 9, width: 30, height: 20, side: 12 },
  });
});

it.each([
  ['tiles --grid square --cell 8x8', /--cell does not apply to square tiles/],
  ['tiles --grid isometric --side 4', /--side does not apply to diamonds/],
  ['tiles --side 40', /--side must be shorter than the cell/],
  ['tiles --cell 8', /must be like 64x32/],
])('refuses %s', (line, cause) => {
  expect(imported(line)).toEqual({ set: undefined, stderr: expect.stringMatching(cause) });
});
