import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import * as edit from '../../src/core/edits/maps/maps';
import { soleLayer } from '../support/layered';
import { refusalOf } from '../support/refusal';
import { tile, tileset } from '../support/tilesets';

const at = (x, y) => ({ x, y });
const set = tileset([tile('a', 'x'), tile('b', 'x')], {
  maps: [
    {
      id: 'one',
      width: 3,
      height: 2,
      border: { north: 'x' },
      presets: [{ ...at(0, 1), tiles: ['a'] }],
      markers: [
        { kind: 'entrance', ...at(0, 0) },
        { kind: 'waypoint', ...at(2, 0) },
      ],
      kept: { variants: ['a@0'], rows: ['0 0 0', '0 0 0'] },
    },
    { id: 'two' },
  ],
});
const [map] = allLayers(set);

const ids = ({ maps }) => maps.map(({ id }) => id);
const markers = (changed) => changed.markers.map(({ kind, x, y }) => `${kind} ${x},${y}`);

describe('the list of maps', () => {
  it('grows, shrinks and is renamed', () => {
    expect(ids(edit.addMap(set, { ...set.maps[0], id: 'new' }, 'one'))).toEqual([
      'one',
      'new',
      'two',
    ]);
    expect(ids(edit.deleteMap(set, 'one'))).toEqual(['two']);
    expect(ids(edit.renameMap(set, 'two', 'new'))).toEqual(['one', 'new']);
  });

  it('refuses a taken name', () => {
    const message = 'There is already a map named “one”.';
    expect(refusalOf(() => edit.addMap(set, set.maps[0]))).toBe(message);
    expect(refusalOf(() => edit.renameMap(set, 'two', 'one'))).toBe(message);
  });

  it('is never empty in the editor', () => {
    const single = edit.withSomeMap(tileset([]));
    expect(ids(single)).toEqual(['map']);
    expect(refusalOf(() => edit.deleteMap(single, 'map'))).toBe('The last map cannot be deleted.');
  });
});

it('drops the kept cells, and what lies outside, at a new size', () => {
  const size = { width: 2, height: 1 };
  expect(edit.anchorsOutside(set.maps[0], size)).toBe(2);
  expect(soleLayer(edit.resized(set.maps[0], size))).toEqual({
    ...map,
    ...size,
    presets: [],
    markers: [map.markers[0]],
    kept: undefined,
  });
});

it('sets and opens borders', () => {
  expect(edit.withBorder(map, ['east'], 'x').border).toEqual({ north: 'x', east: 'x' });
  expect(edit.withBorder(map, ['north', 'east']).border).toStrictEqual({});
});

it('paints presets in the order of rows, and only inside the map', () => {
  const painted = edit.withPresets(map, [at(2, 1), at(3, 0), at(1, 0), at(1, 0)], 'b');
  expect(painted.presets).toEqual([
    { ...at(1, 0), tiles: ['b'] },
    { ...at(0, 1), tiles: ['a'] },
    { ...at(2, 1), tiles: ['b'] },
  ]);
  expect(edit.withoutPresets(painted, [at(1, 0), at(2, 1)])).toEqual(map);
  expect(edit.withPresets(map, [at(0, 1)], 'b').presets).toEqual([{ ...at(0, 1), tiles: ['b'] }]);
});

it.each([
  ['entrance', at(1, 1), ['waypoint 2,0', 'entrance 1,1']],
  ['waypoint', at(1, 1), ['entrance 0,0', 'waypoint 2,0', 'waypoint 1,1']],
  ['exit', at(1, 0), ['entrance 0,0', 'waypoint 2,0', 'exit 1,0']],
])('places a marker of kind %s at %j', (kind, point, expected) => {
  expect(markers(edit.withMarker(map, kind, point))).toEqual(expected);
});

it('removes a marker', () => {
  expect(markers(edit.withoutMarkers(map, [at(0, 0)]))).toEqual(['waypoint 2,0']);
});

it.each([
  ['the same size', () => soleLayer(edit.resized(set.maps[0], { width: 3, height: 2 }))],
  ['the same border', () => edit.withBorder(map, ['north'], 'x')],
  ['the same preset', () => edit.withPresets(map, [at(0, 1), at(-1, 0)], 'a')],
  ['a cell without a preset', () => edit.withoutPresets(map, [at(1, 1)])],
  ['the same marker', () => edit.withMarker(map, 'entrance', at(0, 0))],
  ['an exit on the entrance', () => edit.withMarker(map, 'exit', at(0, 0))],
  ['an entrance on a waypoint', () => edit.withMarker(map, 'entrance', at(2, 0))],
  ['a marker outside', () => edit.withMarker(map, 'entrance', at(3, 0))],
  ['a cell without a marker', () => edit.withoutMarkers(map, [at(1, 1)])],
])('returns the very same map for %s', (_, change) => {
  expect(change()).toBe(map);
});
