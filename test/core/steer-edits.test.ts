import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as areas from '../../src/core/document/areas';
import { allLayers, mapOfLayer } from '../../src/core/document/layers';
import * as edit from '../../src/core/edits/maps/areas';
import { anchorsOutside, reseeded, resized, withMarker } from '../../src/core/edits/maps/maps';
import { seamAt, withoutSeams, withSeams } from '../../src/core/edits/maps/seams';
import { orientStamp, possibleTurn, stamped, stampOf } from '../../src/core/edits/maps/stamps';
import * as zones from '../../src/core/edits/maps/zones';
import { Rules } from '../../src/core/rules/rules';
import { soleLayer } from '../support/layered';
import { refusalOf } from '../support/refusal';
import { grid, layerIn, tile, tileset } from '../support/tilesets';

const at = (x, y) => ({ x, y });
const rect = (x, y, width = 1, height = 1) => ({ x, y, width, height });
const side = (x, y, side) => ({ x, y, side });

const set = tileset(
  [
    tile('tree', 'grass'),
    tile('end', 'grass road grass grass', { orientations: 'rotate' }),
    tile('house', 'grass grass grass road'),
  ],
  {
    maps: [
      {
        id: 'one',
        width: 4,
        height: 3,
        presets: [{ ...at(1, 1), tiles: ['tree'] }],
        markers: [{ kind: 'exit', ...at(1, 1) }],
        seams: [{ ...side(1, 1, 'east'), socket: 'road' }],
        zones: [{ id: 'wood', area: [rect(0, 0, 2, 2)] }],
        mask: [rect(3, 2)],
      },
    ],
  },
);
const [map] = allLayers(set);
const { variants } = new Rules(set);

function layoutOf(...rows) {
  const { map, cells } = grid(new Rules(set), rows);
  return { width: map.width, height: map.height, variants: variants.names, cells };
}
const presets = (it) => it.presets.map(({ x, y, tiles, tag }) => `${x},${y} ${tag ?? tiles}`);
const seams = (it) => it.seams.map(({ x, y, side, socket }) => `${x},${y} ${side} ${socket}`);

it('joins, subtracts and lists areas as it would sets of cells', () => {
  const size = { width: 6, height: 5 };
  const everywhere = areas.cellsIn([{ ...at(0, 0), ...size }]);
  const [place, length] = [fc.integer({ min: -2, max: 6 }), fc.integer({ min: 1, max: 5 })];
  const area = fc.array(fc.record({ x: place, y: place, width: length, height: length }));
  const has = (rects, { x, y }) =>
    rects.some((it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height);
  const byRows = (rects) => areas.cellsIn(rects).sort((a, b) => a.y - b.y || a.x - b.x);

  fc.assert(
    fc.property(area, area, (a, b) => {
      const first = areas.joined(size, [], a);
      const [sum, rest] = [areas.joined(size, first, b), areas.subtracted(size, first, b)];
      expect(byRows(sum)).toEqual(everywhere.filter((cell) => has(a, cell) || has(b, cell)));
      expect(byRows(rest)).toEqual(everywhere.filter((cell) => has(a, cell) && !has(b, cell)));
      expect(everywhere.filter(areas.areaPredicate(b))).toEqual(
        everywhere.filter((it) => has(b, it)),
      );
      // The file must not depend on the order of painting.
      expect(areas.joined(size, areas.joined(size, [], b), a)).toEqual(sum);
    }),
    { seed: 1 },
  );
});

describe('presets over an area', () => {
  it('replace those there, and skip masked cells and the outside', () => {
    const painted = edit.painted(map, [rect(1, 1), rect(2, 2, 9, 9)], { tiles: [], tag: 'water' });
    expect(presets(painted)).toEqual(['1,1 water', '2,2 water']);
  });

  it('pin what is shown, but for empty cells, and are unpinned alone', () => {
    const layout = layoutOf('end@1 . house tree', 'tree tree tree tree', 'tree tree tree .');
    const pinned = edit.pinned(map, layout, [rect(0, 0, 3, 1)]);
    expect(presets(pinned)).toEqual(['0,0 end@1', '2,0 house@0', '1,1 tree']);
    expect(edit.unpinned(pinned, [rect(0, 0, 4, 3)])).toEqual({ ...map, presets: [] });
  });

  it('are refused by the hundred thousand', () => {
    const size = { width: 400, height: 400 };
    const paint = () =>
      edit.painted(soleLayer(resized(set.maps[0], size)), [rect(0, 0, 400, 400)], {
        tiles: ['tree'],
      });
    expect(refusalOf(paint)).toMatch(/160,000 presets; the limit is 65,536.*A zone can/);
  });
});

it('erases presets, markers and the seams on any side of the area, but no zone', () => {
  expect(edit.erased(map, [rect(1, 1)])).toEqual({ ...map, presets: [], markers: [], seams: [] });
  expect(edit.erased(map, [rect(2, 1)])).toEqual({ ...map, seams: [] });
});

it('masks cells with all that is in them, and a seam once both of its cells are gone', () => {
  const masked = edit.masked(map, [rect(1, 1)]);
  expect(masked).toMatchObject({ presets: [], markers: [], seams: map.seams });
  expect(areas.cellsIn(masked.zones[0].area)).toEqual([at(0, 0), at(1, 0), at(0, 1)]);
  expect(edit.masked(masked, [rect(2, 1)]).seams).toEqual([]);
  expect(edit.unmasked(masked, [rect(0, 0, 2, 2)]).mask).toEqual(map.mask);
});

describe('a seam', () => {
  it('is the same from either of its cells', () => {
    const west = side(2, 1, 'west');
    expect(seamAt(map, west)).toBe(map.seams[0]);
    expect(seams(withSeams(map, [west], 'grass'))).toEqual(['1,1 east grass']);
    expect(withoutSeams(map, [west]).seams).toEqual([]);
  });

  it('at the rim is two seams, or one if the map wraps', () => {
    const rims = [side(3, 0, 'east'), side(0, 0, 'west')];
    const paint = (wrap) => seams(withSeams({ ...map, wrap, seams: [] }, rims, 'road'));
    expect(paint('none')).toEqual(['0,0 west road', '3,0 east road']);
    expect(paint('x')).toEqual(['3,0 east road']);
  });
});

describe('a stamp', () => {
  const stamp = stampOf(layoutOf('. . .', '. end@0 end@2', '. tree .'), [rect(0, 0, 3, 3)]);

  it('is trimmed to the tiles shown', () => {
    expect(stamp).toMatchObject({ width: 2, height: 2 });
    expect(presets(stamp)).toEqual(['0,0 end@0', '1,0 end@2', '0,1 tree@0']);
    expect(stampOf(layoutOf('. tree'), [rect(0, 0)])).toBeUndefined();
  });

  it('lands round the pointer, and leaves alone the cells where it has no tile', () => {
    const place = (cell) => presets(stamped(variants, map, stamp, cell));
    expect(place(at(1, 1))).toEqual(['0,0 end@0', '1,0 end@2', '0,1 tree@0', '1,1 tree']);
    expect(place(at(4, 2))).toEqual(['1,1 tree', '3,1 end@0']);
  });

  it.each([
    ['turned', 1, ['1,0 end@1', '1,1 end@3', '0,0 tree@0']],
    ['mirrored', 4, ['1,0 end@2', '0,0 end@0', '1,1 tree@0']],
  ])('is %s, by variants with the right sockets if its own cannot be', (_, turn, expected) => {
    expect(presets(orientStamp(variants, stamp, turn))).toEqual(expected);
  });

  it('lies unturned once one of its tiles can no longer turn', () => {
    const fixed = set.tiles.map((it) => ({ ...it, orientations: 'fixed' }));
    const end = stampOf(layoutOf('end@0'), [rect(0, 0, 1, 1)]);
    expect(possibleTurn(variants, end, 1)).toBe(1);
    expect(possibleTurn(new Rules({ ...set, tiles: fixed }).variants, end, 1)).toBe(0);
  });

  it('names the tiles that cannot turn, and drops those that are gone', () => {
    const street = stampOf(layoutOf('end@0 house'), [rect(0, 0, 2, 1)]);
    expect(orientStamp(variants, street, 1)).toMatchObject({ width: 1, unturnable: ['house'] });
    const fewer = new Rules({ ...set, tiles: set.tiles.slice(0, 2) }).variants;
    expect(presets(orientStamp(fewer, street, 0))).toEqual(['0,0 end@0']);
  });
});

describe('a zone', () => {
  const two = zones.addZone(map, 'town');

  it('takes cells from other zones, but not from the mask', () => {
    const covered = zones.withZoneOver(two, 'town', [rect(1, 0, 9, 9)]);
    expect(covered.zones.map(({ area }) => area)).toEqual([
      [rect(0, 0, 1, 2)],
      [rect(1, 0, 3, 2), rect(1, 2, 2, 1)],
    ]);
    expect(areas.zoneAt(covered, at(1, 0)).id).toBe('town');
    expect(areas.zoneAt(zones.withoutZones(covered, [rect(1, 0)]), at(1, 0))).toBeUndefined();
  });

  it('is renamed and deleted, and refuses a taken name or one zone too many', () => {
    expect(zones.deleteZone(zones.renameZone(two, 'town', 'city'), 'city')).toEqual(map);
    expect(refusalOf(() => zones.renameZone(two, 'town', 'wood'))).toContain('zone named “wood”');
    const addMany = () => [...Array(32).keys()].reduce((it, n) => zones.addZone(it, `${n}`), map);
    expect(refusalOf(addMany)).toBe('A map can have at most 32 zones.');
  });

  it('has weights of its own until they are cleared', () => {
    const weighed = zones.setZoneWeight(
      zones.setZoneWeight(map, 'wood', 'tree', 9),
      'wood',
      'end',
      0,
    );
    const [end, tree] = weighed.zones[0].weights;
    expect([end, tree]).toEqual([
      { tile: 'end', weight: 0 },
      { tile: 'tree', weight: 9 },
    ]);
    expect(zones.setZoneWeight(weighed, 'wood', 'end').zones[0].weights).toEqual([tree]);
  });

  it('gets a new subset under a name that is free', () => {
    const once = zones.addZoneSubset(set, layerIn('one'), 'wood', ['tree']);
    const { subsets, maps } = zones.addZoneSubset(once, layerIn('one'), 'wood', ['end']);
    expect(new Set(subsets.map(({ id }) => id)).size).toBe(2);
    expect(subsets[1]).toEqual({ id: soleLayer(maps[0]).zones[0].subset, tiles: ['end'] });
  });
});

it('cuts seams, zones and the mask to a new size', () => {
  const size = { width: 1, height: 3 };
  expect(anchorsOutside(set.maps[0], size)).toBe(3);
  expect(soleLayer(resized(set.maps[0], size))).toMatchObject({
    seams: [],
    mask: [],
    zones: [{ area: [rect(0, 0, 1, 2)] }],
  });
});

it('forgets local edits when a seed is picked, even the same one', () => {
  const edited = { ...map, base: { variants: [], rows: ['. . . .', '. . . .', '. . . .'] } };
  expect(soleLayer(reseeded(mapOfLayer(edited), map.seed))).toEqual(map);
});

it.each([
  ['the same preset', () => edit.painted(map, [rect(1, 1)], { tiles: ['tree'] })],
  ['nothing to erase', () => edit.erased(map, [rect(0, 0)])],
  ['a masked cell', () => edit.masked(map, [rect(3, 2)])],
  ['a cell that is not masked', () => edit.unmasked(map, [rect(0, 0)])],
  ['a marker on the mask', () => withMarker(map, 'entrance', at(3, 2))],
  ['the same seam', () => withSeams(map, [side(2, 1, 'west')], 'road')],
  ['a seam with no cell', () => withSeams(map, [side(3, 2, 'east'), side(4, 0, 'west')], 'road')],
  ['a bare seam', () => withoutSeams(map, [side(0, 0, 'east'), side(5, 0, 'east')])],
  ['cells that the zone has', () => zones.withZoneOver(map, 'wood', [rect(0, 0)])],
  ['a weight that the zone lacks', () => zones.setZoneWeight(map, 'wood', 'tree')],
])('returns the very same map for %s', (_, change) => {
  expect(change()).toBe(map);
});
