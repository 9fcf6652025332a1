import { describe, expect, it } from 'vitest';
import { flagsOf } from '../../src/core/document/areas';
import { newMap } from '../../src/core/document/defaults';
import { layersOf, reviseLayers } from '../../src/core/document/layers';
import { anchoredArea } from '../../src/core/document/maps/anchored-area';
import { describeCropped, resizedInPlace, withBase } from '../../src/core/edits/maps/base';
import { withEndless } from '../../src/core/edits/maps/maps';
import { stackedSize } from '../../src/core/grid/grids';
import { firstMap, FORT, inferred } from '../support/kits';

describe('an anchored zone', () => {
  it.each([
    ['edges', 9, '010111010'],
    ['edges', 4, '0110'],
    ['middle', 9, '001010100'],
    ['middle', 6, '101101'],
  ])('keeps its distance from the %s at a width of %i', (anchor, width, cells) => {
    const area = [1, 3, 5].map((x) => ({ x, y: 0, width: 1, height: 1 }));
    const size = { width, height: 1 };
    expect(flagsOf(size, anchoredArea(area, anchor, { width: 7, height: 1 }, size)).join('')).toBe(
      cells,
    );
  });

  it('loses what lay beyond the edge that an endless map is given, and gains no other cell', () => {
    const inside = { x: 1, y: 1, width: 1, height: 1 };
    const area = [inside, { ...inside, x: 6 }, { ...inside, x: -2 }];
    const zones = [{ id: 'yard', anchor: 'edges', weights: [], area }];
    const map = newMap({ width: 4, height: 4, endless: true, zones });
    expect(withEndless(map, false).layers[0].zones[0].area).toEqual([inside]);
  });

  it('takes an inferred fort’s wall round a map of another size', () => {
    const set = inferred(FORT);
    const shown = reviseLayers(set.maps[0], (it) => withBase(it, firstMap(set).layout));
    const size = stackedSize({ width: 24, height: 15 }, 9);
    const map = resizedInPlace(shown, size);
    expect([layersOf(map)[0].base, describeCropped(shown, size)]).toEqual([undefined, '']);
    const { outcome, ids } = firstMap({ ...set, maps: [map] });
    const onGround = (x, y) => ids[x + (y + 15) * 24];
    expect(outcome).toBe('solved');
    expect([onGround(21, 7), onGround(12, 12), onGround(23, 7)]).toEqual([
      expect.not.stringMatching('empty'),
      expect.not.stringMatching('empty'),
      'empty',
    ]);
  });
});
