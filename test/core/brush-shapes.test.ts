import { describe, expect, it } from 'vitest';
import { cellsIn } from '../../src/core/document/areas';
import { gridOf } from '../../src/core/grid/grids';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { seamsAlong, stopsBetween } from '../../src/renderer/features/map/tools/drags';
import { fillFrom } from '../../src/renderer/features/map/tools/fill';
import { grid, rulesOf, tile } from '../support/tilesets';

const at = (x, y) => ({ x, y });

describe('the seams of a drag', () => {
  const along = (tool, stops) =>
    seamsAlong(tool, gridOf({ width: 3, height: 3 }).geometry, stops).map(
      ({ x, y, side }) => `${x},${y} ${side}`,
    );

  it('are those that a road crosses, with no diagonal step, even from outside the map', () => {
    const stops = [at(-1, 0), at(0, 0), at(1, 1)];
    expect(along('road', stops)).toEqual(['0,0 west', '0,0 south', '0,1 east']);
  });

  it('are those that a wall follows', () => {
    const loop = stopsBetween(SQUARE, 'rectangle', at(0, 0), at(1, 1));
    expect(along('wall', loop)).toEqual(['0,0 north', '0,0 east', '0,0 south', '0,0 west']);
  });
});

describe('a fill along a row', () => {
  function filled(tiles, row, pouring, settings = {}) {
    const rules = rulesOf(tiles);
    const { map, cells } = grid(rules, [row], settings);
    const shown = { layout: { ...map, cells }, variants: rules.variants.list };
    return cellsIn(fillFrom(map, shown, at(0, 0), pouring)).map(({ x }) => x);
  }
  const tiles = [tile('sea', 'water'), tile('boat', 'water'), tile('sand', 'land')];
  const row = 'sea boat sand sea sea';

  it('spreads over tiles with the same sockets, unless all have them', () => {
    expect(filled(tiles, row, { tool: 'preset' })).toEqual([0, 1]);
    expect(filled(tiles.slice(0, 2), 'sea sea boat', { tool: 'preset' })).toEqual([0, 1]);
  });

  it('spreads as far as other paint with Shift, and never crosses the mask', () => {
    const presets = [{ ...at(4, 0), tiles: ['sea'] }];
    expect(filled(tiles, row, { tool: 'preset', constrains: true }, { presets })).toHaveLength(4);
    const mask = [{ ...at(3, 0), width: 1, height: 1 }];
    expect(filled(tiles, row, { tool: 'zone' }, { mask })).toEqual([0, 1, 2]);
  });
});
